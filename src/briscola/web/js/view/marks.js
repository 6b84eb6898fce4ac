/** The review's marks for slips and luck. They differ in shape and sign, not only in colour. */

import { html } from "./dom.js";

/** @import { Grade } from "../state/review.js" */

const SIGNS = { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };

/**
 * @param {Grade} grade
 * @param {boolean} yours
 */
export const gradeMark = (grade, yours) =>
  html("span", { class: `mark ${grade} ${yours ? "yours" : "theirs"}`, "aria-hidden": "true" }, SIGNS[grade]);

/** @param {number} luck The player's. */
export const luckMark = (luck) =>
  html("span", { class: `mark ${luck >= 0 ? "lucky" : "unlucky"}`, "aria-hidden": "true" });
