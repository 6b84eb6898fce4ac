/** The habits that the server found in some games: each with its cost, an example, and what to do about it. */

import { t, word } from "../lang/coach/index.js";
import { capitalised, moveName, percent } from "../lang/index.js";
import { reasonWords } from "../review/view/words.js";
import { byId, fill, html, onPress, setText } from "../view/dom.js";
import { printedRules } from "./chart.js";

/** @import { SavedGame } from "../game/check.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Habit } from "../review/state.js" */
/** @import { Chart } from "./data.js" */
/** @import { Slip } from "./slips.js" */

/** The server names no habit in fewer games. */
export const FEWEST_GAMES = 3;

/** @param {string} text */
export function drawNoHabits(text) {
  setText("habits-note", text);
  fill(byId("habit-list"));
}

/**
 * @param {{ habits: Habit[], games: SavedGame[], charts: Record<Rules, Chart>, themes: Set<string> }} found
 * @param {(slip: Slip) => unknown} replay
 * @param {(theme: string) => unknown} practise
 */
export function drawHabits({ habits, games, charts, themes }, replay, practise) {
  const items = habits.map(({ theme, slips, cost, rule, example: { game, step, rules, move } }) => {
    const where = t("habits.example", { game: game + 1, trick: move.trick });
    const played = capitalised(t("slip.played", { move: moveName(move.card) }));
    const button = (/** @type {string} */ text) => html("button", { class: "button small", type: "button" }, text);
    return html(
      "li",
      {},
      html("h3", {}, word(`habit.${theme}`)),
      html("p", {}, t("habits.cost", { slips, cost: percent(cost) })),
      html("p", {}, html("b", {}, where), ` ${played} ${reasonWords(move)}`),
      rule !== null &&
        html("p", {}, html("b", {}, t("habits.rule", { rule })), ` ${printedRules(charts[rules])[rule - 1].text}`),
      html(
        "div",
        { class: "actions" },
        onPress(button(t("habits.replay")), () => replay({ game: games[game], step, move })),
        themes.has(theme) && onPress(button(t("habits.practise")), () => practise(theme)),
      ),
    );
  });
  setText("habits-note", t(items.length > 0 ? "habits.found" : "habits.none", { count: games.length }));
  fill(byId("habit-list"), ...items);
}
