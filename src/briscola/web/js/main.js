/** The game page: joins the state, the drawing and the input. */

import { settingsFromAddress, setUpAddress } from "./input/address.js";
import { setUpButtons } from "./input/buttons.js";
import { setUpDrag } from "./input/drag.js";
import { setUpKeys } from "./input/keys.js";
import { explainDamage } from "./input/prompts.js";
import { setUpTaps } from "./input/taps.js";
import { t } from "./lang/index.js";
import { Solo } from "./solo/game.js";
import { restore, save } from "./solo/saved.js";
import { Session } from "./state/session.js";
import { followDeck } from "./view/deck.js";
import { setUpDialogs } from "./view/dialogs.js";
import { byId, fill, html, onPress, setText } from "./view/dom.js";
import { drawPage } from "./view/page.js";
import { loadReviewScreen } from "./view/screens.js";
import { setUpTable } from "./view/table.js";

/** @param {number} seconds */
function explainWait(seconds) {
  byId("loading").classList.add("late");
  fill(byId("loading-words"), html("h1", {}, t("trouble.down")), html("p", {}, t("trouble.loading", { seconds })));
  setText("loading-retry", t("action.try_now"));
  byId("loading-retry").hidden = false;
}

const settings = settingsFromAddress();
export const session = new Session(settings, loadReviewScreen, (host) => new Solo(host, settings));
session.loadConfig();
onPress(byId("loading-retry"), () => location.reload());
await followDeck(session, (seconds) => session.state.deck || explainWait(seconds));
byId("loading").remove();

setUpTable();
setUpTaps();
setUpDrag();
setUpDialogs();
setUpButtons(session);
setUpKeys(session);
try {
  restore(session);
} catch (error) {
  explainDamage(error);
}
drawPage(session, null);
session.store.listen((_, before) => drawPage(session, before));
session.store.listen(() => save(session));
await setUpAddress(session);

try {
  // The keys of seats at friends' tables are all that is ever stored, and each goes once its table has.
  if (localStorage.length > 0) await (await import("./friends/keys.js")).forgetDeletedTables();
} catch {
  // A browser that refuses storage holds none, and after any other failure the next visit tries again.
}
