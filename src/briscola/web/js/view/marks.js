/** The review's marks for slips, cards and guesses. They differ in shape and sign, not only in colour. */

import { changeFor, isOurs, slipOf } from "../review/state.js";
import { html } from "./dom.js";

/** @import { Grade, Reader, Review, Step } from "../review/state.js" */

const SIGNS = { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @type {(kind: string, sign?: string) => HTMLElement} */
const mark = (kind, sign = "") => html("span", { class: `mark ${kind}`, "aria-hidden": "true" }, sign);

/**
 * @param {Grade} grade
 * @param {boolean} ours
 */
export const gradeMark = (grade, ours) => mark(`${grade} ${ours ? "yours" : "theirs"}`, SIGNS[grade]);

/** @param {number} luck The reader's. */
export const cardsMark = (luck) => mark(`cards ${luck >= 0 ? "lucky" : "unlucky"}`);

/** @param {number} luck The reader's. */
export const guessMark = (luck) => mark(`guess ${luck >= 0 ? "lucky" : "unlucky"}`);

/**
 * @param {Review} review
 * @param {Reader} reader
 * @param {Step} step
 */
export function stepMark(review, reader, step) {
  const change = changeFor(reader.seat, step.change);
  if (step.move === null) return cardsMark(change);
  const move = review.moves[step.move];
  const slip = slipOf(move);
  return slip ? gradeMark(slip, isOurs(reader, move.seat)) : guessMark(change);
}
