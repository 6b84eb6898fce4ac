/** One page of the review: the deal, or a trick with each hand, the grades and the draw. */

import { sorted } from "../../game/cards.js";
import { cardOf, follow, isExchange } from "../../game/rules.js";
import { percent, signedPercent } from "../../lang/index.js";
import { t } from "../../lang/review/index.js";
import { cardPicture } from "../../view/card.js";
import { html } from "../../view/dom.js";
import { changeFor, isOurs, slipOf } from "../state.js";
import { gradeMark, luckMark, stepMark } from "./marks.js";
import { positionPanel } from "./position.js";
import { drawnWords, labelWords, noteWords, reasonWords, sideName, swingWords } from "./words.js";

/** @import { Card } from "../../game/cards.js" */
/** @import { Draw, Reader, Review, ReviewedMove, Step } from "../state.js" */

const HAND_SIZE = 3;

/** @param {number} count */
const faceDown = (count) => Array.from({ length: count }, () => html("li", {}, cardPicture(null)));

/**
 * A card of the hand, with the mover's chance under it. A card that was, or should have been, given in an exchange
 * stands for that exchange.
 * @param {Card} card
 * @param {ReviewedMove} move
 */
function option(card, move) {
  const better = slipOf(move) || move.label === "good" ? move.best : null;
  const shown = [move.card, better].find((one) => one && cardOf(one) === card) ?? card;
  const role = shown === move.card ? "played" : shown === better ? "better" : "";
  const chance = move.chances[shown];
  const known = chance !== undefined && move.hidden === undefined; // with the hand open, there is only a loss
  const figure = move.outcomes[shown] === "draw" ? t("review.a_draw") : known && percent(chance);
  const word = role && t(isExchange(shown) ? "review.exchange" : `review.${role}`);
  const caption = html("span", { class: "caption" }, html("strong", {}, figure), word);
  return html("li", { class: role }, cardPicture(card), caption);
}

/**
 * @param {Review} review
 * @param {Reader} reader
 * @param {ReviewedMove} move
 * @param {Step} step
 */
function moveRow(review, reader, move, step) {
  const hand = sorted([...new Set(Object.keys(move.chances).map(cardOf))]);
  const cards = html("ul", {}, ...hand.map((card) => option(card, move)), ...faceDown(move.hidden ?? 0));
  const grade = slipOf(move) ?? (move.label === "best" || move.label === "good" ? move.label : null);
  const mark = grade && gradeMark(grade, isOurs(reader, move.seat));
  const label = html("p", { class: grade ? "grade" : "grade plain" }, mark, labelWords(move));
  const why = [reasonWords(move), move.exact && slipOf(move) ? t("review.exact") : ""].join(" ").trim();
  const note = noteWords(step);
  const swing = html(
    "span",
    {},
    `${note} `,
    html("strong", { class: "swing" }, `${sideName(reader, reader.seat)}: ${swingWords(step, reader)}`),
  );
  return html(
    "div",
    { class: "turn" },
    cards,
    html("div", {}, html("h3", {}, reader.names[move.seat]), label),
    why !== "" && html("p", { class: "comment" }, why),
    step.note && html("p", { class: "aside" }, stepMark(review, reader, step), swing),
  );
}

/**
 * @param {Reader} reader
 * @param {Draw} deal
 */
function dealRows({ seat, names }, { cards }) {
  return names.map((_, place) => {
    const one = (seat + place) % names.length;
    const known = sorted(cards[one]).map((card) => html("li", {}, cardPicture(card)));
    const hand = html("ul", {}, ...known, ...faceDown(HAND_SIZE - known.length));
    return html("div", { class: "turn" }, hand, html("h3", {}, names[one]));
  });
}

/**
 * @param {Reader} reader
 * @param {Draw} draw
 */
function drawLine(reader, draw) {
  const luck = changeFor(reader.seat, draw.luck);
  const drawn = draw.trick > 0 ? drawnWords(draw, reader) : "";
  const title = html(
    "strong",
    {},
    t(draw.trick > 0 ? "review.draw_luck" : "review.deal_luck", { luck: signedPercent(luck) }),
  );
  const mark = Math.abs(luck) >= 0.005 ? luckMark(luck) : html("span", { class: "mark none" });
  return html("p", { class: "aside" }, mark, html("span", {}, title, ` ${drawn}`));
}

/**
 * @param {Review} review
 * @param {Reader} reader
 * @param {number} number The trick's, from 1; 0 is the deal.
 */
export function reviewStep(review, reader, number) {
  /** @param {number} trick */
  const before = (trick) => {
    const moves = review.moves.filter((move) => move.trick < trick).map((move) => move.card);
    return follow(review.rules, review.briscola, moves);
  };
  const rows = review.steps.flatMap((step) =>
    step.trick === number && step.move !== null ? [moveRow(review, reader, review.moves[step.move], step)] : [],
  );
  const trick = before(number + 1).tricks[number - 1];
  const youTook = !reader.onlooker && trick?.winner === reader.seat;
  const taken =
    trick &&
    t(youTook ? "review.taken.you" : "review.taken", { name: reader.names[trick.winner], points: trick.points });
  const draw = review.draws.find((candidate) => candidate.trick === number);
  return [
    ...(number === 0 ? dealRows(reader, review.draws[0]) : rows),
    taken ? html("p", { class: "taken" }, taken) : null,
    draw ? drawLine(reader, draw) : null,
    positionPanel(before(number), reader),
    number > 0 ? html("p", { class: "fine" }, t("review.under_cards")) : null,
  ];
}
