/** The settings dialog. */

import { t } from "../lang/index.js";
import { CHOICES, readSettings } from "../state/settings.js";
import { byId, fill, html, setText } from "./dom.js";

/** @import { Session } from "../state/session.js" */
/** @import { State } from "../state/store.js" */

const form = /** @type {HTMLFormElement} */ (byId("settings"));

/**
 * @param {string} name
 * @param {readonly string[]} choices
 */
function choiceGroup(name, choices) {
  const options = choices.map((value) => {
    const label = html("span", { "data-text": `setting.${name}.${value}`, ...(name === "lang" && { lang: value }) });
    return html("label", {}, html("input", { type: "radio", name, value }), label);
  });
  return html(
    "fieldset",
    {},
    html("legend", { "data-text": `setting.${name}` }),
    html("div", { class: "segments" }, ...options),
    name === "level" && html("p", { id: "level-note", class: "fine", "aria-live": "polite" }),
  );
}

/** @param {Session} session */
export function setUpMenu(session) {
  fill(form, ...Object.entries(CHOICES).map(([name, choices]) => choiceGroup(name, choices)));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    session.configure(readSettings(`${target.name}=${target.value}`, session.state.settings));
  });
}

/** @param {State} state */
export function drawMenu({ settings, tally }) {
  for (const [name, value] of Object.entries(settings)) {
    /** @type {RadioNodeList} */ (form.elements.namedItem(name)).value = value;
  }
  setText("level-note", t(`level.${settings.level}`));
  setText("menu-tally", t("tally.long", tally));
}
