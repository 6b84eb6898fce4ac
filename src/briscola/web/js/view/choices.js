/** A row of choices for one setting. */

import { html } from "./dom.js";

/**
 * @param {string} name
 * @param {readonly string[]} choices
 */
export function choiceGroup(name, choices) {
  const options = choices.map((value) => {
    const label = html("span", { "data-text": `setting.${name}.${value}`, ...(name === "lang" && { lang: value }) });
    return html("label", {}, html("input", { type: "radio", name, value }), label);
  });
  return html(
    "fieldset",
    {},
    html("legend", { "data-text": `setting.${name}` }),
    html("div", { class: "segments" }, ...options),
  );
}
