/** A look at the last trick. */

import { lastTrickOf, playsOf } from "../game/tableau.js";
import { t } from "../lang/index.js";
import { cardPicture } from "./card.js";
import { byId, fill, html } from "./dom.js";
import { about, nameOf } from "./names.js";

/** @import { Trick } from "../game/rules.js" */
/** @import { State } from "../state/store.js" */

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
  const trick = lastTrickOf(scene.tableau);
  if (!trick) return fill(byId("last-body"));
  const figures = playsOf(scene.tableau, trick).map(({ card, seat }, order) => {
    const caption = html("figcaption", {}, html("strong", {}, nameOf(scene, seat)), order === 0 && t("last.led"));
    const style = `${scene.tableau.seats[seat].side ?? ""} ${seat === trick.winner ? "winner" : ""}`;
    return html("figure", { class: style }, cardPicture(card), caption);
  });
  const outcome = withPoints(about(scene, trick.winner, "took"), trick, state);
  fill(byId("last-body"), html("div", {}, ...figures), html("p", {}, outcome));
}
