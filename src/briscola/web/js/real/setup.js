/** The dialog that asks who is playing, and by which rules. */

import { RULE_NAMES, RULE_SETS } from "../game/rules.js";
import { t } from "../lang/real/index.js";
import { gameChoice } from "../view/choices.js";
import { dialog } from "../view/dialogs.js";
import { all, byId, fill, translateMarkup } from "../view/dom.js";
import { NAME_LENGTH } from "./log.js";

/** @import { Setup } from "./log.js" */

const form = () => /** @type {HTMLFormElement} */ (byId("real-form"));
/** @param {string} name */
const choice = (name) => /** @type {RadioNodeList} */ (form().elements.namedItem(name));
const nameFields = () => /** @type {HTMLInputElement[]} */ (all("#real-names input"));

/** @returns {Setup} */
function readForm() {
  const rules = RULE_NAMES.find((name) => name === choice("rules").value) ?? "briscola";
  const { seats } = RULE_SETS[rules];
  const me = Number.parseInt(choice("me").value, 10);
  const names = nameFields().map((field) => field.value.trim());
  return { rules, names: names.slice(0, seats), me: me < seats ? me : null };
}

/** Shows as many seats as the rules have. */
function drawSeats() {
  const { names, me } = readForm();
  for (const element of all("#real-form .pairs-only")) element.hidden = names.length === 2;
  choice("me").value = String(me ?? "none");
}

/**
 * Resolves to what was chosen, or to null if the dialog was closed.
 * @param {Setup} offered
 * @returns {Promise<Setup | null>}
 */
export function askSetup({ rules, names, me }) {
  const box = dialog("real-setup");
  fill(byId("real-game"), gameChoice());
  translateMarkup();
  choice("rules").value = rules;
  choice("me").value = String(me ?? "none");
  nameFields().forEach((field, seat) => {
    const placeholder = t("real.player", { number: seat + 1 });
    Object.assign(field, { value: names[seat] ?? "", placeholder, maxLength: NAME_LENGTH });
  });
  form().onchange = drawSeats;
  drawSeats();
  box.returnValue = "";
  box.showModal();
  return new Promise((resolve) => {
    box.addEventListener("close", () => resolve(box.returnValue === "start" ? readForm() : null), { once: true });
  });
}
