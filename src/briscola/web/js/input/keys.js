/** The keyboard: 1, 2, 3, the arrows and Enter at the table; the arrows in a review. */

import { reviewScreen } from "../view/screens.js";
import { handPlaces } from "../view/table.js";

/** @import { Session } from "../state/session.js" */

/** @type {Partial<Record<string, number>>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

/**
 * Moves the focus to the next card of the hand, going round at the ends.
 * @param {Session} session
 * @param {number} step
 */
function focusCard(session, step) {
  const { position, seat } = session.state.round;
  const count = handPlaces.length;
  const focused = handPlaces.findIndex((place) => place.matches(":focus"));
  const from = focused < 0 && step < 0 ? count : focused;
  const order = handPlaces.map((_, index) => (from + step * (index + 1) + count) % count);
  const next = order.find((place) => position.hands[seat][place] !== null);
  if (next !== undefined) handPlaces[next].focus();
}

/**
 * @param {Session} session
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was ours.
 */
function tableKey(session, { key, code, repeat, target }) {
  const step = STEPS[key];
  // By position too, since some keyboards need Shift for their digits.
  const digit = /^[123]$/.exec(key)?.[0] ?? /^Digit([123])$/.exec(code)?.[1];
  if (session.state.phase === "over") return false;
  if (step) focusCard(session, step);
  if (digit && !repeat) session.play(Number(digit) - 1);
  const heldOnCard = repeat && key === "Enter" && handPlaces.some((place) => place === target);
  return Boolean(step || digit) || heldOnCard;
}

/** @param {Session} session */
export function setUpKeys(session) {
  document.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
    const ours = session.state.screen === "review" ? reviewScreen?.reviewKey(event) : tableKey(session, event);
    if (ours) event.preventDefault();
  });
}
