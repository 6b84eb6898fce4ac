/** The turning points: every marked step of the graph, in words. */

import { isExchange } from "../../game/rules.js";
import { cardName } from "../../lang/index.js";
import { t } from "../../lang/review/index.js";
import { byId, fill, html, onPress } from "../../view/dom.js";
import { changeFor, slipOf } from "../state.js";
import { stepMark } from "./marks.js";
import { drawnWords, labelWords, noteWords, stepName, swingWords } from "./words.js";

/** @import { Reader, Review, ReviewedMove, Step } from "../state.js" */

/**
 * It names no better card, so that a slip can still be tried again.
 * @param {Review} review
 * @param {Reader} reader
 * @param {Step} step
 */
function wordsFor(review, reader, step) {
  const { trick } = step;
  if (step.move === null) {
    const draw = review.draws.find((candidate) => candidate.trick === trick);
    return {
      title: t(changeFor(reader.seat, step.change) > 0 ? "moment.lucky_cards" : "moment.unlucky_cards"),
      place: trick === 0 ? stepName(trick) : t("moment.drawn", { trick }),
      story: draw && trick > 0 ? drawnWords(draw, reader) : "",
    };
  }
  const move = review.moves[step.move];
  const luck = t(changeFor(move.seat, step.change) > 0 ? "moment.lucky_move" : "moment.unlucky_move");
  const what = slipOf(move) ? labelWords(move) : move.certain ? luck : t("moment.turn");
  return {
    title: move.seat === reader.seat && !reader.onlooker ? what : `${reader.names[move.seat]} · ${what}`,
    place: `${stepName(trick)} · ${isExchange(move.card) ? t("review.exchange") : cardName(move.card)}`,
    story: noteWords(step),
  };
}

/**
 * @param {Review} review
 * @param {Reader} reader
 * @param {(trick: number) => void} show
 * @param {((move: ReviewedMove) => void) | null} tryAgain
 */
export function drawMoments(review, reader, show, tryAgain) {
  /** @param {ReviewedMove} move */
  const isOwnSlip = (move) => move.seat === reader.seat && slipOf(move) !== null;
  /** @param {ReviewedMove} move */
  const retryButton = (move) => {
    const label = `${t("action.retry")}: ${stepName(move.trick)}`;
    const button = html("button", { class: "button small", type: "button", "aria-label": label }, t("action.retry"));
    return onPress(button, () => tryAgain?.(move));
  };
  const rows = review.steps
    .filter((step) => step.note)
    .map((step) => {
      const { title, place, story } = wordsFor(review, reader, step);
      const swing = html("span", { class: "swing" }, swingWords(step, reader));
      const words = html(
        "span",
        {},
        html("strong", {}, title),
        html("span", { class: "when" }, `${place} · `, swing),
        story,
      );
      const jump = html("button", { class: "jump", type: "button" }, stepMark(review, reader, step), words);
      const move = step.move === null ? null : review.moves[step.move];
      const retry = move && tryAgain && isOwnSlip(move) && retryButton(move);
      return html(
        "li",
        {},
        onPress(jump, () => show(step.trick)),
        retry,
      );
    });
  fill(byId("moments"), rows.length === 0 && html("li", {}, t("review.no_moments")), ...rows);
}
