/** The game page: joins the state, the drawing and the input. */

import { settingsFromAddress, setUpAddress } from "./input/address.js";
import { setUpButtons } from "./input/buttons.js";
import { setUpKeys } from "./input/keys.js";
import { Session } from "./state/session.js";
import { loadArt } from "./view/card.js";
import { setUpDialogs } from "./view/dialogs.js";
import { setUpMenu } from "./view/menu.js";
import { drawPage } from "./view/page.js";
import { loadReviewScreen } from "./view/screens.js";
import { setUpTable } from "./view/table.js";

const session = new Session(settingsFromAddress(), loadReviewScreen);
session.loadConfig();
await loadArt();

setUpTable();
setUpDialogs();
setUpMenu(session);
drawPage(session, null);
session.store.listen((_, before) => drawPage(session, before));

setUpButtons(session);
setUpKeys(session);
addEventListener("beforeunload", (event) => session.inMidGame && event.preventDefault());
await setUpAddress(session);
