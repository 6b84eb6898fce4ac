/** The review's marks for slips and for luck. They differ in shape and sign, not only in colour. */

import { html } from "../../view/dom.js";
import { changeFor, isOurs, slipOf } from "../state.js";

/** @import { Grade, Reader, Review, Step } from "../state.js" */

const SIGNS = { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @type {(kind: string, sign?: string) => HTMLElement} */
const mark = (kind, sign = "") => html("span", { class: `mark ${kind}`, "aria-hidden": "true" }, sign);

/**
 * @param {Grade} grade
 * @param {boolean} ours
 */
export const gradeMark = (grade, ours) => mark(`${grade} ${ours ? "yours" : "theirs"}`, SIGNS[grade]);

/** @param {number} luck The reader's. */
export const luckMark = (luck) => mark(`luck ${luck >= 0 ? "lucky" : "unlucky"}`);

/**
 * @param {Review} review
 * @param {Reader} reader
 * @param {Step} step
 */
export function stepMark(review, reader, step) {
  const move = step.move === null ? null : review.moves[step.move];
  const slip = move && slipOf(move);
  return slip ? gradeMark(slip, isOurs(reader, move.seat)) : luckMark(changeFor(reader.seat, step.change));
}
