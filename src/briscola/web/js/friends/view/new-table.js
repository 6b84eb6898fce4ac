/** The dialog that makes a table. */

import { RULES as CHIAMATA, SEATS, SERIES_LENGTHS } from "../../chiamata/rules.js";
import { seriesChoice } from "../../chiamata/view/setup.js";
import { RULE_NAMES, seatsOf } from "../../game/rules.js";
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

/** The choice that sets how long the table plays for. */
const lengthChoice = () => (radios(FORM, "rules").value === CHIAMATA ? "series" : "match");

function showLengthChoice() {
  for (const name of ["match", "series"]) {
    radios(FORM, name)[0]
      .closest("fieldset")
      ?.toggleAttribute("hidden", name !== lengthChoice());
  }
}

/** @param {(made: Awaited<ReturnType<typeof makeTable>>) => void} onMade */
async function make(onMade) {
  const rules = radios(FORM, "rules").value;
  const count = rules === CHIAMATA ? SEATS.length : seatsOf({ rules: /** @type {Rules} */ (rules) });
  const seats = Array(count).fill("person");
  making = true;
  setEnabled(byId("friends-make"), false);
  try {
    const made = await makeTable({
      rules,
      seats,
      [lengthChoice()]: Number(radios(FORM, lengthChoice()).value),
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
  fill(
    byId("friends-choices"),
    gameChoice([...RULE_NAMES, CHIAMATA]),
    choiceGroup("match", CHOICES.match),
    seriesChoice(),
  );
  translateMarkup();
  radios(FORM, "series").value = String(SERIES_LENGTHS[0]);
  byId(FORM).addEventListener("change", showLengthChoice);
  byId(FORM).addEventListener("submit", (event) => {
    event.preventDefault();
    if (!making) make(onMade);
  });
}

/** @param {State} state */
export function askForTable({ settings, scene }) {
  radios(FORM, "rules").value = scene.chiamata ? CHIAMATA : rulesOf(settings);
  radios(FORM, "match").value = settings.match;
  showLengthChoice();
  setText("friends-new-error", "");
  dialog("friends-new").showModal();
}
