/** Every API request that the page can make. */

import { persist, RequestError, request } from "./http.js";

/** @import { Card } from "../game/cards.js" */
/** @import { View } from "../game/rules.js" */
/** @import { Review } from "../state/review.js" */

/** @typedef {{ kind: "slow" | "down" | "busy", seconds: number }} Trouble */
/** @typedef {{ best: Card, exact: boolean, cards: { card: Card, chance: number }[] }} Advice */
/**
 * @typedef {object} Result
 * @property {number} player_points
 * @property {number} ai_points
 * @property {"player" | "ai"} first_leader
 * @property {boolean} show_hand
 * @property {number} tab
 */
/**
 * @typedef {object} Tally
 * @property {number} games
 * @property {number} ai_wins
 * @property {number} draws
 * @property {number} ai_losses
 * @property {number} tabs
 * @property {number | null} score
 * @property {[number, number] | null} interval
 */
/**
 * @typedef {Tally & { by_leader: { player: Tally, ai: Tally }, show_hand: Tally, by_opponent: Record<string, Tally> }}
 *   PublicRecord
 */

const SLOW_MS = 3000;
const REVIEW_TIMEOUT_MS = 60_000;

/**
 * Repeats only what the server says it didn't handle, so nothing is ever done twice.
 * @param {number} tries
 * @returns {(error: RequestError, failures: number) => boolean}
 */
const whileBusy = (tries) => (error, failures) => error.busy && failures < tries;

/**
 * BriscolAI's card. Asks until the server gives one, however long that takes: there is no stand-in.
 * @param {View} view BriscolAI's own.
 * @param {string} level
 * @param {AbortSignal} signal
 * @param {(trouble: Trouble) => void} onTrouble
 * @returns {Promise<Card>}
 */
export function fetchMove(view, level, signal, onTrouble) {
  const attempt = async () => {
    const slow = setTimeout(() => signal.aborted || onTrouble({ kind: "slow", seconds: 0 }), SLOW_MS);
    const answer = await request("/api/move", JSON.stringify({ ...view, level })).finally(() => clearTimeout(slow));
    if (!view.hand.includes(answer?.card)) throw new RequestError(0);
    return answer.card;
  };
  return persist(attempt, {
    signal,
    again: () => true,
    onWait: (error, seconds) => onTrouble({ kind: error.busy ? "busy" : "down", seconds }),
  });
}

/**
 * @param {View} view The player's own.
 * @param {AbortSignal} signal
 * @returns {Promise<Advice>}
 */
export const fetchAdvice = (view, signal) =>
  persist(() => request("/api/advice", JSON.stringify(view)), { signal, again: whileBusy(3) });

/**
 * @param {string | Uint8Array<ArrayBuffer>} record
 * @param {AbortSignal} signal
 * @returns {Promise<Review>}
 */
export const fetchReview = (record, signal) =>
  persist(() => request("/api/review", record, REVIEW_TIMEOUT_MS), { signal, again: whileBusy(3) });

/** @param {Result} result */
export const sendResult = (result) =>
  persist(() => request("/api/results", JSON.stringify(result)), { again: whileBusy(10) });

/** @returns {Promise<{ analysis: boolean }>} */
export const fetchConfig = () => persist(() => request("/api/config"), { again: whileBusy(3) });

/** @returns {Promise<PublicRecord>} */
export const fetchRecord = () => persist(() => request("/api/record"), { again: whileBusy(3) });
