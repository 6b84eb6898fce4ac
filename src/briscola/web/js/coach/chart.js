/** The chart: the sentences of the rules that the agent `chart` plays, from the same file. */

import { SUITS } from "../game/cards.js";
import { RULE_NAMES, RULE_SETS, seatsOf } from "../game/rules.js";
import { t, word } from "../lang/coach/index.js";
import { capitalised, number, percent } from "../lang/index.js";
import { byId, fill, html, paragraphs, setText } from "../view/dom.js";

/** @import { Rules } from "../game/rules.js" */
/** @import { Chart, Rule } from "./data.js" */

/** @param {Rule} rule */
function sentence({ turn, when, end, kind, effect }) {
  const card = word(`chart.${end}.${kind}`);
  const which = effect === "any" ? card : word(`chart.effect.${effect}`, { card });
  const play = t(turn === "lead" ? "chart.lead" : "chart.play", { card: which });
  const [first, second] = when.map((condition) => word(`chart.if.${condition}`));
  return first ? t(second ? "chart.if_both" : "chart.if", { play, first, second }) : `${capitalised(play)}.`;
}

/**
 * A chart's rules in the order of their numbers.
 * @param {Chart} chart
 */
export const printedRules = ({ exchange, rules }) => [
  ...(exchange ? [{ turn: "exchange", text: t("chart.exchange"), worth: exchange.worth }] : []),
  ...rules.map((rule) => ({ ...rule, text: sentence(rule) })),
];

/**
 * The same game for the other number of seats.
 * @param {Rules} rules
 */
export const otherSeating = (rules) =>
  RULE_NAMES.find((other) => other !== rules && RULE_SETS[other].exchange === RULE_SETS[rules].exchange) ?? rules;

/**
 * @param {Rules} rules
 * @param {Chart} chart
 */
export function drawChart(rules, chart) {
  const printed = printedRules(chart);
  const parts = [...new Set(printed.map(({ turn }) => turn))].map((turn, place) => {
    const heading = html("th", { scope: "rowgroup", colspan: 2 }, word(`chart.turn.${turn}`));
    const worth = html(
      "th",
      { scope: "col", class: "worth" },
      html("span", { class: place ? "unseen" : "" }, t("chart.worth")),
    );
    const rows = printed
      .filter((rule) => rule.turn === turn)
      .map((rule) =>
        html(
          "tr",
          {},
          html("th", { scope: "row" }, String(printed.indexOf(rule) + 1)),
          html("td", {}, rule.text),
          html(
            "td",
            { class: "worth" },
            number(100 * rule.worth.mean, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
          ),
        ),
      );
    return html("tbody", {}, html("tr", {}, heading, worth), ...rows);
  });
  const key = t("chart.key", {
    courts: /** @type {const} */ (["J", "N", "K"]).map((rank) => t(`rank.${rank}`)).join(", "),
    suits: SUITS.map((suit) => t(`suit.${suit}`)).join(", "),
    expert: percent(chart.scores.network.mean),
    club: percent(chart.scores.club.mean),
  });
  setText("chart-title", t(seatsOf({ rules }) === 2 ? "chart.title" : "chart.title.pairs"));
  setText("chart-other", t(seatsOf({ rules }) === 2 ? "chart.for_pairs" : "chart.for_two"));
  fill(byId("chart-rules"), html("table", {}, ...parts));
  fill(byId("chart-key"), ...paragraphs(key));
}
