/** The dialog that makes a table. */

import { seatsOf } from "../../game/rules.js";
import { RequestError } from "../../net/http.js";
import { CHOICES, rulesOf } from "../../state/settings.js";
import { choiceGroup, gameChoice } from "../../view/choices.js";
import { dialog } from "../../view/dialogs.js";
import { byId, fill, setEnabled, setText, translateMarkup } from "../../view/dom.js";
import { makeTable } from "../api.js";
import { explain } from "../scenes.js";
import { nameIn, radios } from "./parts.js";

/** @import { Rules } from "../../game/rules.js" */
/** @import { State } from "../../state/store.js" */

const FORM = "friends-form";

let making = false;

/** @param {(made: Awaited<ReturnType<typeof makeTable>>) => void} onMade */
async function make(onMade) {
  const rules = /** @type {Rules} */ (radios(FORM, "rules").value);
  const seats = Array(seatsOf({ rules })).fill("person");
  making = true;
  setEnabled(byId("friends-make"), false);
  try {
    const made = await makeTable({
      rules,
      seats,
      match: Number(radios(FORM, "match").value),
      name: nameIn("friends-host"),
    });
    if (dialog("friends-new").open) {
      dialog("friends-new").close();
      onMade(made);
    }
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    setText("friends-new-error", explain(error));
  } finally {
    making = false;
    setEnabled(byId("friends-make"), true);
  }
}

/** @param {(made: Awaited<ReturnType<typeof makeTable>>) => void} onMade */
export function setUpNewTable(onMade) {
  fill(byId("friends-choices"), gameChoice(), choiceGroup("match", CHOICES.match));
  translateMarkup();
  byId(FORM).addEventListener("submit", (event) => {
    event.preventDefault();
    if (!making) make(onMade);
  });
}

/** @param {State} state */
export function askForTable({ settings }) {
  radios(FORM, "rules").value = rulesOf(settings);
  radios(FORM, "match").value = settings.match;
  setText("friends-new-error", "");
  dialog("friends-new").showModal();
}
