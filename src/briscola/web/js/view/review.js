/** The review screen. */

import { cardName, percent, signedPercent } from "../lang/index.js";
import { t } from "../lang/review/index.js";
import { chanceFor, extremeDraws, isSlip, lastTrick, luckFor, verdictOf } from "../state/review.js";
import { byId, fill, html, onPress, setEnabled, setText, withVariables } from "./dom.js";
import { gradeMark, luckMark } from "./marks.js";
import { loadPart } from "./parts.js";
import { drawGraph, trickAt } from "./review-graph.js";
import { reviewStep } from "./review-trick.js";

/** @import { Review, ReviewedMove } from "../state/review.js" */
/**
 * @typedef {object} Subject What the screen shows.
 * @property {Review} data
 * @property {number} seat The seat that it is told from.
 * @property {string[]} names By seat, in the page's language.
 * @property {boolean} onlooker Whether the reader sat in no seat, so that nobody is "you".
 * @property {((move: ReviewedMove) => void) | null} tryAgain Null when the game can't be played on.
 */

/** @type {Subject} */
let subject;
/** The trick on show, from 1; 0 is the deal. */
let shownTrick = 0;

/** @param {number} trick */
const stepName = (trick) => (trick === 0 ? t("review.deal") : t("review.trick", { trick }));

/**
 * One game's result less its luck can fall outside 0 to 1, which would mean nothing to a player.
 * @param {number} share
 */
const clamped = (share) => Math.min(Math.max(share, 0), 1);

/**
 * @param {Review} review
 * @param {number} seat
 */
function drawSummary(review, seat) {
  /** @param {number | null} value */
  const accuracy = (value) => (value === null ? "–" : percent(value / 100));
  const figures = [
    [t("review.accuracy.you"), accuracy(review.accuracy[seat])],
    [t("review.accuracy.ai"), accuracy(review.accuracy[1 - seat])],
    [t("review.luck"), signedPercent(luckFor(seat, review.luck))],
    [t("review.adjusted"), review.adjusted === null ? "–" : percent(clamped(chanceFor(seat, review.adjusted)))],
  ];
  fill(
    byId("figures"),
    ...figures.map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value))),
  );
  setText("verdict", t(`verdict.${verdictOf(review, seat)}`));
  setText("review-score", `${t("you")} ${review.points[seat]} – ${review.points[1 - seat]} BriscolAI`);
}

/**
 * The player's slips and extremes of luck. It names no better card, so that a slip can still be tried again.
 * @param {Subject} subject
 */
function drawMoments({ data: review, seat, tryAgain }) {
  /** @type {(mark: Node, trick: number, title: string, detail: string) => HTMLElement} */
  const jump = (mark, trick, title, detail) => {
    const words = html("span", {}, html("strong", {}, title), `${stepName(trick)} · ${detail}`);
    return onPress(html("button", { class: "jump", type: "button" }, mark, words), () => {
      showTrick(trick);
      byId("step").parentElement?.scrollIntoView({ block: "nearest" });
    });
  };
  const slips = review.moves.flatMap((move) => {
    if (move.seat !== seat || !move.grade || !isSlip(move)) return [];
    const title = `${t(`grade.${move.grade}`)} ${signedPercent(-move.loss)}`;
    const label = `${t("action.retry")}: ${stepName(move.trick)}`;
    const retry = html("button", { class: "button small", type: "button", "aria-label": label }, t("action.retry"));
    onPress(retry, () => {
      showTrick(move.trick);
      tryAgain?.(move);
    });
    return [
      html("li", {}, jump(gradeMark(move.grade, true), move.trick, title, cardName(move.card)), tryAgain && retry),
    ];
  });
  const extremes = extremeDraws(review, seat);
  const draws = /** @type {const} */ (["luckiest", "unluckiest"]).map((kind) => {
    const { trick, luck, cards } = extremes[kind];
    const title = `${t(`review.${kind}`)} ${signedPercent(luckFor(seat, luck))}`;
    return html("li", {}, jump(luckMark(luckFor(seat, luck)), trick, title, cards[seat].map(cardName).join(", ")));
  });
  fill(byId("moments"), slips.length === 0 && html("li", {}, t("review.clean")), ...slips, ...draws);
}

/** @param {number} trick */
function showTrick(trick) {
  const { data, seat } = subject;
  if (trick < 0 || trick > lastTrick(data)) return;
  shownTrick = trick;
  const graph = withVariables(byId("graph"), { trick });
  const chance = data.moves.findLast((move) => move.trick === trick)?.chance ?? data.draws[0].chance;
  graph.setAttribute("aria-valuemax", String(lastTrick(data)));
  graph.setAttribute("aria-valuenow", String(trick));
  graph.setAttribute("aria-valuetext", `${stepName(trick)}: ${percent(chanceFor(seat, chance))}`);
  setText("step-title", stepName(trick));
  setEnabled(byId("previous-trick"), trick > 0);
  setEnabled(byId("next-trick"), trick < lastTrick(data));
  fill(byId("step"), ...reviewStep(data, seat, trick));
}

/**
 * The arrows step through the tricks.
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was ours.
 */
export function reviewKey({ key, target }) {
  /** @type {Partial<Record<string, number>>} */
  const anywhere = { ArrowLeft: shownTrick - 1, ArrowRight: shownTrick + 1 };
  /** @type {Partial<Record<string, number>>} */
  const onGraph = { ArrowDown: shownTrick - 1, ArrowUp: shownTrick + 1, Home: 0, End: lastTrick(subject.data) };
  const trick = anywhere[key] ?? (target instanceof Element && target.id === "graph" ? onGraph[key] : undefined);
  if (trick !== undefined) showTrick(trick);
  return trick !== undefined;
}

/** Fetches the screen's markup and styles. Called until it has succeeded once. */
export async function setUpReview() {
  await loadPart("review", byId("review"));
  onPress(byId("previous-trick"), () => showTrick(shownTrick - 1));
  onPress(byId("next-trick"), () => showTrick(shownTrick + 1));
  byId("graph").addEventListener("click", (event) => showTrick(trickAt(event)));
}

/**
 * Draws a review. The same one again stays on the same trick.
 * @param {Subject} next
 */
export function drawReview(next) {
  if (next.data !== subject?.data) shownTrick = 0;
  subject = next;
  drawSummary(next.data, next.seat);
  drawGraph(next.data, next.seat);
  drawMoments(next);
  showTrick(shownTrick);
}
