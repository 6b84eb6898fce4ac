/** Groups of choices: a row for a setting, and tiles for the game. */

import { RULE_NAMES } from "../game/rules.js";
import { html } from "./dom.js";

/** @import { Key } from "../lang/index.js" */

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

/**
 * @param {Key} name
 * @param {Key} line
 */
export const nameAndLine = (name, line) =>
  html("span", { class: "named" }, html("strong", { "data-text": name }), html("small", { "data-text": line }));

/**
 * A form's choice of game, as the radio buttons `rules`. Each game has the words `game.NAME` and `game.NAME.line`.
 * @param {readonly string[]} games
 */
export function gameChoice(games = RULE_NAMES) {
  const tiles = games.map((value) => {
    const words = nameAndLine(/** @type {Key} */ (`game.${value}`), /** @type {Key} */ (`game.${value}.line`));
    return html("label", {}, html("input", { type: "radio", name: "rules", value }), html("span", {}, words));
  });
  return html("fieldset", {}, html("legend", { "data-text": "menu.game" }), html("div", { class: "tiles" }, ...tiles));
}
