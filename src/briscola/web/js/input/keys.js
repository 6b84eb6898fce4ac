/** The keyboard: a card's number, X, the arrows and Enter at the table. A review has keys of its own. */

import { isReview } from "../state/store.js";
import { isDialogOpen } from "../view/dialogs.js";
import { handPlaces } from "../view/ring.js";
import { reviewScreen } from "../view/screens.js";
import { openExchange } from "../view/table.js";
import { playCard } from "./play.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { Session } from "../state/session.js" */

/** @type {Partial<Record<string, number>>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

/**
 * Moves the focus to the next card of the hand, going round at the ends.
 * @param {Scene} scene
 * @param {number} step
 */
function focusCard({ tableau, seat }, step) {
  const places = handPlaces();
  const count = places.length;
  const focused = places.findIndex((place) => place.matches(":focus"));
  const from = focused < 0 && step < 0 ? count : focused;
  const order = places.map((_, index) => (from + step * (index + 1) + count) % count);
  const next = order.find((place) => tableau.seats[seat].hand[place] !== null);
  if (next !== undefined) places[next].focus();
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
  const digit = /^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1];
  const exchange = key.toLowerCase() === "x" && openExchange(scene);
  if (scene.phase === "over") return false;
  if (step) focusCard(scene, step);
  if (digit && !repeat) playCard(session, scene.tableau.seats[scene.seat].hand[Number(digit) - 1]);
  if (exchange && !repeat) session.play(exchange);
  const heldOnCard = repeat && key === "Enter" && handPlaces().some((place) => place === target);
  return Boolean(step || digit || exchange) || heldOnCard;
}

/** @param {Session} session */
export function setUpKeys(session) {
  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof HTMLInputElement;
    if (event.altKey || event.ctrlKey || event.metaKey || typing || isDialogOpen()) return;
    const ours = isReview(session.state.screen) ? reviewScreen?.reviewKey(event) : tableKey(session, event);
    if (ours) event.preventDefault();
  });
}
