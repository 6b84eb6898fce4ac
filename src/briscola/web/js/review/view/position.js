/** How the game stood before the trick in view: the score, and the cards that a player should be counting. */

import { DECK, rankOf, strengthOf, suitOf } from "../../game/cards.js";
import { isDeckEmpty, scoresOf } from "../../game/rules.js";
import { cardName, cornerIndex, listed } from "../../lang/index.js";
import { t } from "../../lang/review/index.js";
import { suitSign } from "../../view/card.js";
import { html } from "../../view/dom.js";
import { otherSeat } from "../state.js";
import { sideName } from "./words.js";

/** @import { Card } from "../../game/cards.js" */
/** @import { Position } from "../../game/rules.js" */
/** @import { Reader } from "../state.js" */

/**
 * @param {string} name
 * @param {Card[]} cards
 * @param {(card: Card) => Node | string} sign What tells these cards apart.
 */
function group(name, cards, sign) {
  const signs = cards.map((card) => html("span", { "data-out": card }, sign(card)));
  const label = cards.length > 0 ? listed(cards.map(cardName)) : t("review.out.none");
  const shown = html("span", { role: "img", "aria-label": label }, ...signs, cards.length === 0 && "–");
  return html("div", {}, html("dt", {}, name), html("dd", {}, shown));
}

/**
 * @param {Position} position At the start of a trick.
 * @param {Reader} reader
 */
export function positionPanel(position, reader) {
  const trump = suitOf(position.briscola);
  const out = DECK.filter((card) => !position.moves.includes(card));
  const trumps = out.filter((card) => suitOf(card) === trump).sort((one, other) => strengthOf(other) - strengthOf(one));
  const ofRank = (/** @type {string} */ rank) => out.filter((card) => rankOf(card) === rank);
  const suit = (/** @type {Card} */ card) => suitSign(suitOf(card));
  const [ours, theirs] = [reader.seat, otherSeat(reader)].map((seat) => sideName(reader, seat));
  const score = html("b", {}, scoresOf(position, reader.seat).join(" – "));
  const faceUp = isDeckEmpty(position)
    ? t("review.trumps", { suit: t(`suit.${trump}`) })
    : t("review.face_up", { card: cardName(position.faceUp) });
  return html(
    "div",
    { class: "position" },
    position.tricks.length > 0 &&
      html("p", { id: "step-score" }, `${t("review.before")} ${ours} `, score, ` ${theirs}`),
    html("p", { class: "aside" }, suitSign(trump), faceUp),
    html("p", { class: "kicker" }, t("review.out")),
    html(
      "dl",
      { id: "still-out" },
      group(t("review.out.trumps"), trumps, cornerIndex),
      group(t("review.out.aces"), ofRank("A"), suit),
      group(t("review.out.threes"), ofRank("3"), suit),
    ),
  );
}
