/** What each button does. */

import { savedGame } from "../state/round.js";
import { dialog } from "../view/dialogs.js";
import { byId, onPress } from "../view/dom.js";
import { drawHelp } from "../view/help.js";
import { drawLastTrick } from "../view/last-trick.js";
import { handPlaces } from "../view/table.js";
import { copyLink } from "./address.js";
import { openFile, saveFile } from "./files.js";
import { explainNoReview, mayLeave } from "./prompts.js";

/** @import { Session } from "../state/session.js" */

/** @param {Session} session */
export function setUpButtons(session) {
  const picker = /** @type {HTMLInputElement} */ (byId("file"));
  const actions = {
    "new-game": async () => (await mayLeave(session)) && session.newGame(),
    "open-menu": () => dialog("menu").showModal(),
    level: () => dialog("menu").showModal(),
    "open-help": () => {
      drawHelp();
      dialog("help").showModal();
    },
    "open-last": () => {
      drawLastTrick(session.state);
      dialog("last").showModal();
    },
    hint: () => session.askForHint(),
    "show-hand": () => session.toggleShowHand(),
    "save-game": () => saveFile(session),
    "open-game": () => picker.click(),
    "next-game": () => session.newGame(),
    "same-deal": () => session.open({ ...savedGame(session.state.round), moves: [] }),
    "save-result": () => saveFile(session),
    "link-game": () => copyLink(session, "game"),
    "link-deal": () => copyLink(session, "deal"),
    "ask-review": () => session.review().catch(explainNoReview),
    "to-review": () => session.backToReview(),
    "to-table": () => session.backToTable(),
  };
  for (const [id, action] of Object.entries(actions)) onPress(byId(id), action);
  for (const [index, place] of handPlaces.entries()) onPress(place, () => session.play(index));

  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    dialog("menu").close();
    if (file) await openFile(session, file);
    picker.value = "";
  });
}
