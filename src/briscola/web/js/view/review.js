/** The review screen. */

import { cardName, percent, signedPercent, t } from "../lang/index.js";
import { chanceFor, extremeDraws, isSlip, lastTrick, luckFor, verdictOf } from "../state/review.js";
import { byId, fill, html, onPress, setEnabled, setText, withVariables } from "./dom.js";
import { gradeMark, luckMark } from "./marks.js";
import { drawGraph } from "./review-graph.js";
import { reviewStep } from "./review-trick.js";

/** @import { Review } from "../state/review.js" */
/** @import { Session } from "../state/session.js" */
/** @import { State } from "../state/store.js" */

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
  setText("to-table-text", t(review.finished ? "action.table" : "action.continue"));
}

/**
 * The player's slips and extremes of luck. It names no better card, so that a slip can still be tried again.
 * @param {Session} session
 * @param {Review} review
 * @param {number} seat
 */
function drawMoments(session, review, seat) {
  /** @type {(mark: Node, trick: number, title: string, detail: string) => HTMLElement} */
  const jump = (mark, trick, title, detail) => {
    const words = html("span", {}, html("strong", {}, title), `${stepName(trick)} · ${detail}`);
    return onPress(html("button", { class: "jump", type: "button" }, mark, words), () => {
      session.showTrick(trick);
      byId("step").parentElement?.scrollIntoView({ block: "nearest" });
    });
  };
  const slips = review.moves.flatMap((move) => {
    if (move.seat !== seat || !move.grade || !isSlip(move)) return [];
    const title = `${t(`grade.${move.grade}`)} ${signedPercent(-move.loss)}`;
    const label = `${t("action.retry")}: ${stepName(move.trick)}`;
    const retry = html("button", { class: "button small", type: "button", "aria-label": label }, t("action.retry"));
    onPress(retry, () => session.tryAgain(move));
    return [html("li", {}, jump(gradeMark(move.grade, true), move.trick, title, cardName(move.card)), retry)];
  });
  const extremes = extremeDraws(review, seat);
  const draws = /** @type {const} */ (["luckiest", "unluckiest"]).map((kind) => {
    const { trick, luck, cards } = extremes[kind];
    const title = `${t(`review.${kind}`)} ${signedPercent(luckFor(seat, luck))}`;
    return html("li", {}, jump(luckMark(luckFor(seat, luck)), trick, title, cards[seat].map(cardName).join(", ")));
  });
  fill(byId("moments"), slips.length === 0 && html("li", {}, t("review.clean")), ...slips, ...draws);
}

/**
 * @param {Session} session
 * @param {State | null} before Null to draw afresh.
 */
export function drawReview(session, before) {
  const { review } = session.state;
  if (!review || review === before?.review) return;
  const { data, round, trick } = review;
  if (data !== before?.review?.data) {
    drawSummary(data, round.seat);
    drawGraph(data, round.seat);
    drawMoments(session, data, round.seat);
  }
  const graph = withVariables(byId("graph"), { trick });
  const chance = data.moves.findLast((move) => move.trick === trick)?.chance ?? data.draws[0].chance;
  graph.setAttribute("aria-valuemax", String(lastTrick(data)));
  graph.setAttribute("aria-valuenow", String(trick));
  graph.setAttribute("aria-valuetext", `${stepName(trick)}: ${percent(chanceFor(round.seat, chance))}`);
  setText("step-title", stepName(trick));
  setEnabled(byId("previous-trick"), trick > 0);
  setEnabled(byId("next-trick"), trick < lastTrick(data));
  fill(byId("step"), ...reviewStep(data, round, trick));
}
