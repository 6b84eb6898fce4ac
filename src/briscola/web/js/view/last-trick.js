/** A look at the last trick. */

import { due, judge } from "../game/rules.js";
import { t } from "../lang/index.js";
import { cardPicture } from "./card.js";
import { byId, fill, html } from "./dom.js";
import { about, isOurs, nameOf } from "./names.js";

/** @import { Position, Trick } from "../game/rules.js" */
/** @import { State } from "../state/store.js" */

/**
 * The latest trick to be finished, even if it still lies on the table.
 * @param {Position} position
 */
export const lastTrickOf = (position) => (due(position) === "gather" ? judge(position) : position.tricks.at(-1));

/**
 * @param {string} text
 * @param {Trick} trick
 * @param {State} state
 */
export const withPoints = (text, { points }, { settings }) =>
  settings.score === "show" ? `${text} · ${t("points", { points })}` : text;

/** @param {State} state */
export function drawLastTrick(state) {
  const { scene } = state;
  const trick = lastTrickOf(scene.position);
  if (!trick) return fill(byId("last-body"));
  const figures = trick.cards.map((card, order) => {
    const seat = (trick.leader + order) % trick.cards.length;
    const caption = html("figcaption", {}, html("strong", {}, nameOf(scene, seat)), order === 0 && t("last.led"));
    const style = `${isOurs(scene, seat) ? "ours" : "theirs"} ${seat === trick.winner ? "winner" : ""}`;
    return html("figure", { class: style }, cardPicture(card), caption);
  });
  const outcome = withPoints(about(scene, trick.winner, "took"), trick, state);
  fill(byId("last-body"), html("div", {}, ...figures), html("p", {}, outcome));
}
