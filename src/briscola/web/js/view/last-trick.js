/** A look at the last trick. */

import { t } from "../lang/index.js";
import { cardPicture } from "./card.js";
import { byId, fill, html } from "./dom.js";
import { sideOf, withPoints } from "./status.js";

/** @import { State } from "../state/store.js" */

/** @param {State} state */
export function drawLastTrick(state) {
  const { round } = state;
  const trick = round.position.tricks.at(-1);
  if (!trick) return;
  const figures = [trick.lead, trick.answer].map((card, order) => {
    const seat = (trick.leader + order) % 2;
    const name = html("strong", {}, seat === round.seat ? t("you") : "BriscolAI");
    const caption = html("figcaption", {}, name, t(order === 0 ? "last.led" : "last.answered"));
    return html("figure", { class: seat === trick.winner ? "winner" : "" }, cardPicture(card), caption);
  });
  const outcome = withPoints(t(`last.took.${sideOf(round, trick.winner)}`), trick, state);
  fill(byId("last-body"), ...figures, html("p", {}, outcome));
}
