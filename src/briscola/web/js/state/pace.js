/** How long each step of a game stays in sight. */

import { due, isDealt, isExchange, moverOf, seatsOf } from "../game/rules.js";
import { stepTowards, withHands } from "../game/views.js";
import { sleep } from "../net/http.js";

/** @import { Position } from "../game/rules.js" */
/** @import { SeatView } from "../game/views.js" */
/** @import { Settings } from "./settings.js" */
/** @typedef {Settings["pace"]} Pace */

/** Milliseconds: a card's flight, the least that a bot seems to think, and how long a finished trick stays. */
export const PACES = {
  slow: { flight: 520, think: 1000, hold: 2300 },
  normal: { flight: 380, think: 600, hold: 1400 },
  fast: { flight: 240, think: 300, hold: 800 },
};

/**
 * Three bots think faster than one, so that the player's turn soon comes round.
 * @param {Position} position
 * @param {Pace} pace
 */
export const thinkingTime = (position, pace) => PACES[pace].think * (seatsOf(position) === 4 ? 0.8 : 1);

/**
 * Shows one step, with the pauses that let a person follow it.
 * @param {Position} before
 * @param {Position} after
 * @param {(position: Position) => void} show
 * @param {Pace} pace
 * @param {AbortSignal} signal
 */
export async function showStep(before, after, show, pace, signal) {
  const { flight, hold } = PACES[pace];
  const step = due(before);
  if (step === "gather") await sleep(hold, signal);
  show(after);
  if (step === "gather") await sleep(flight, signal);
  else if (step === "draw") await sleep((flight * (isDealt(before) ? 1.4 : 0.8)) / seatsOf(before), signal);
  else if (isExchange(after.moves[before.moves.length])) await sleep(hold, signal);
}

/**
 * Goes from the position on show to a later view of the same game, one step at a time. Rejects if the signal aborts.
 * @param {Position} position
 * @param {SeatView} view
 * @param {(position: Position) => void} show
 * @param {() => Pace} paceNow
 * @param {AbortSignal} signal
 */
export async function catchUp(position, view, show, paceNow, signal) {
  let shown = position;
  for (let next = stepTowards(shown, view); next; next = stepTowards(shown, view)) {
    const anotherMoves = due(shown) === "play" && moverOf(shown) !== view.seat;
    if (anotherMoves) await sleep(PACES[paceNow()].flight, signal);
    await showStep(shown, next, show, paceNow(), signal);
    shown = next;
  }
  show(withHands(shown, view));
}
