/** The keyboard: 1, 2, 3, X, the arrows and Enter at the table. A review has keys of its own. */

import { isReview } from "../state/store.js";
import { reviewScreen } from "../view/screens.js";
import { handPlaces, openExchange } from "../view/table.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { Session } from "../state/session.js" */

/** @type {Partial<Record<string, number>>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

/**
 * Moves the focus to the next card of the hand, going round at the ends.
 * @param {Scene} scene
 * @param {number} step
 */
function focusCard({ position, seat }, step) {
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
  const { scene } = session.state;
  const step = STEPS[key];
  // By position too, since some keyboards need Shift for their digits.
  const digit = /^[123]$/.exec(key)?.[0] ?? /^Digit([123])$/.exec(code)?.[1];
  const exchange = key.toLowerCase() === "x" && openExchange(scene);
  if (scene.phase === "over") return false;
  if (step) focusCard(scene, step);
  if (digit && !repeat) session.play(scene.position.hands[scene.seat][Number(digit) - 1]);
  if (exchange && !repeat) session.play(exchange);
  const heldOnCard = repeat && key === "Enter" && handPlaces.some((place) => place === target);
  return Boolean(step || digit || exchange) || heldOnCard;
}

/** @param {Session} session */
export function setUpKeys(session) {
  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof HTMLInputElement;
    if (event.altKey || event.ctrlKey || event.metaKey || typing || document.querySelector("dialog[open]")) return;
    const ours = isReview(session.state.screen) ? reviewScreen?.reviewKey(event) : tableKey(session, event);
    if (ours) event.preventDefault();
  });
}
