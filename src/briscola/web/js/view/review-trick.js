/** One step of the review: the deal, or a trick with both hands, the grades and the draw. */

import { suitOf } from "../game/cards.js";
import { briscolaOf, handOf, replay } from "../game/rules.js";
import { capitalised, cardName, percent, signedPercent, theCard } from "../lang/index.js";
import { isKey, t } from "../lang/review/index.js";
import { isSlip, luckFor } from "../state/review.js";
import { cardPicture, suitSign } from "./card.js";
import { html } from "./dom.js";
import { gradeMark, luckMark } from "./marks.js";

/** @import { Card } from "../game/cards.js" */
/** @import { Draw, Review, ReviewedMove } from "../state/review.js" */

/**
 * @param {number} yours The reader's seat.
 * @param {number} seat
 */
const heading = (yours, seat) => html("h3", {}, seat === yours ? t("you") : "BriscolAI");

/**
 * @param {Card} card
 * @param {ReviewedMove} move
 */
function option(card, move) {
  const role = card === move.card ? "played" : card === move.best && move.grade !== "best" && "better";
  const chance = move.chances[card];
  const caption = html(
    "span",
    { class: "caption" },
    chance !== undefined && html("strong", {}, percent(chance)),
    role && t(`review.${role}`),
  );
  return html("li", { class: role || "" }, cardPicture(card), caption);
}

/** @param {ReviewedMove} move */
function comment(move) {
  const { reason, chances } = move;
  const key = `reason.${reason?.code}`;
  const figures = { chance: percent(chances[move.best]), before: percent(chances[move.card]) };
  const sentences = [
    reason && isKey(key) && t(key, { card: reason.card ? theCard(reason.card) : "", points: reason.points }),
    isSlip(move) &&
      t(reason?.card === move.best ? "review.chances" : "review.loss", { best: theCard(move.best), ...figures }),
    move.exact && move.grade && t("review.exact"),
  ];
  return sentences.flatMap((sentence) => (sentence ? [capitalised(sentence)] : [])).join(" ");
}

/**
 * @param {number} yours The reader's seat.
 * @param {ReviewedMove} move
 * @param {Card[]} hand
 */
function moveRow(yours, move, hand) {
  const grade = html(
    "p",
    { class: "grade" },
    move.grade && gradeMark(move.grade, move.seat === yours),
    t(`grade.${move.grade ?? "forced"}`),
  );
  const words = html("div", {}, heading(yours, move.seat), grade, html("p", { class: "comment" }, comment(move)));
  return html("div", { class: "turn" }, html("ul", {}, ...hand.map((card) => option(card, move))), words);
}

/**
 * @param {Draw} draw
 * @param {number} seat
 */
function luckLine(draw, seat) {
  const luck = luckFor(seat, draw.luck);
  const [yours, theirs] = [draw.cards[seat][0], draw.cards[1 - seat][0]].map(theCard);
  const drew = draw.trick > 0 && `${t("review.drew", { yours, theirs })} `;
  const words = html("span", {}, drew, html("strong", {}, t("review.draw_luck", { luck: signedPercent(luck) })));
  return html("p", { class: "aside" }, luckMark(luck), words);
}

/** @param {Card} card */
function trumpLine(card) {
  return html("p", { class: "aside" }, suitSign(suitOf(card)), t("review.face_up", { card: cardName(card) }));
}

/**
 * @param {Review} review
 * @param {number} yours The reader's seat.
 * @param {number} number The trick's, from 1; 0 is the deal.
 */
export function reviewStep(review, yours, number) {
  const { deal, moves } = review.game;
  const { tricks } = replay(deal, moves);
  const position = replay(deal, moves.slice(0, Math.max(0, 2 * (number - 1))));
  const dealt = [yours, 1 - yours].map((seat) => {
    const cards = handOf(position, seat).map((card) => html("li", {}, cardPicture(card)));
    return html("div", { class: "turn" }, html("ul", {}, ...cards), heading(yours, seat));
  });
  const played = review.moves
    .filter((move) => move.trick === number)
    .map((move) => moveRow(yours, move, handOf(position, move.seat)));
  const trick = tricks[number - 1];
  const taken =
    trick && `${t(`last.took.${trick.winner === yours ? "you" : "ai"}`)} · ${t("points", { points: trick.points })}`;
  const draw = review.draws.find((candidate) => candidate.trick === number);
  return [
    ...(number === 0 ? dealt : played),
    taken ? html("p", { class: "taken" }, taken) : null,
    trumpLine(briscolaOf(position)),
    draw ? luckLine(draw, yours) : null,
  ];
}
