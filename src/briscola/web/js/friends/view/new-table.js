/** The dialog that makes a table. */

import { seatsOf } from "../../game/rules.js";
import { t } from "../../lang/friends/index.js";
import { RequestError } from "../../net/http.js";
import { CHOICES, readSettings, rulesOf } from "../../state/settings.js";
import { choiceGroup } from "../../view/choices.js";
import { dialog } from "../../view/dialogs.js";
import { byId, fill, setEnabled, setText, translateMarkup } from "../../view/dom.js";
import { makeTable } from "../api.js";
import { explain } from "../scenes.js";
import { nameIn, radios } from "./parts.js";

/** @import { Settings } from "../../state/settings.js" */
/** @import { State } from "../../state/store.js" */

const FORM = "friends-form";
const ASKED = /** @type {const} */ (["players", "exchange", "match"]);

/** @type {Settings} The player's own when the dialog opened, which its choices start from. */
let usual;
let making = false;

const chosen = () => readSettings(ASKED.map((name) => `${name}=${radios(FORM, name).value}`).join("&"), usual);

function drawNote() {
  setText("friends-rules-note", chosen().exchange === "on" ? t("exchange.note") : "");
}

/** @param {(made: Awaited<ReturnType<typeof makeTable>>) => void} onMade */
async function make(onMade) {
  const settings = chosen();
  const rules = rulesOf(settings);
  const seats = Array(seatsOf({ rules })).fill("person");
  making = true;
  setEnabled(byId("friends-make"), false);
  try {
    const made = await makeTable({
      rules,
      seats,
      match: Number(settings.match),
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
  fill(byId("friends-choices"), ...ASKED.map((name) => choiceGroup(name, CHOICES[name])));
  translateMarkup();
  byId(FORM).addEventListener("change", drawNote);
  byId(FORM).addEventListener("submit", (event) => {
    event.preventDefault();
    if (!making) make(onMade);
  });
}

/** @param {State} state */
export function askForTable({ settings }) {
  usual = settings;
  for (const name of ASKED) radios(FORM, name).value = settings[name];
  drawNote();
  setText("friends-new-error", "");
  dialog("friends-new").showModal();
}
