/** Every API request that the page can make. */

import { persist, RequestError, request } from "./http.js";

/** @import { Level } from "../state/settings.js" */
/** @import { Move, Rules, View } from "../game/rules.js" */
/** @import { Review } from "../review/state.js" */

/** @typedef {{ kind: "slow" | "down" | "busy" | "refused", seconds: number }} Trouble */
/**
 * @typedef {object} Option
 * @property {Move} card
 * @property {number} chance
 * @property {"win" | "draw" | "loss" | null} [outcome] If it is certain.
 * @property {number} [points] The game points to expect, in Chiamata.
 */
/** @typedef {{ code: string, card: string, points: number, odds: number | null, recommends: boolean }} Why */
/** @typedef {{ best: Move, exact: boolean, cards: Option[], why?: Why, suspicions?: number[] | null }} Advice */
/** @typedef {View | { rules: string, hand: string[], moves: Move[] }} AnyView Of Briscola, or of Chiamata. */
/**
 * @typedef {object} Config What the server offers.
 * @property {boolean} ready False while it compiles its engine, on a first start. Moves wait until then.
 * @property {boolean} analysis Hints and reviews.
 * @property {boolean} local_ending Whether its opponent may be spared the last three tricks, which the page can solve.
 * @property {Rules[]} rules
 * @property {boolean} tables Friends' tables.
 * @property {boolean} [house_deck] The operator's own pictures of cards.
 */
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
 * @param {RequestError} error
 * @param {number} seconds Until the next try.
 * @returns {Trouble}
 */
export function troubleOf(error, seconds) {
  if (error.status === 422) return { kind: "refused", seconds };
  return { kind: error.busy ? "busy" : "down", seconds };
}

/**
 * A bot's move, and the level that chose it. Asks until the server gives one, however long that takes: there is no
 * stand-in.
 * @param {AnyView} view The mover's.
 * @param {Move[]} legal
 * @param {() => Level} levelNow Asked at every try, since the player may change it meanwhile.
 * @param {AbortSignal} signal
 * @param {(trouble: Trouble) => void} onTrouble
 * @returns {Promise<{ move: Move, level: Level }>}
 */
export function fetchMove(view, legal, levelNow, signal, onTrouble) {
  const attempt = async () => {
    const level = levelNow();
    const slow = setTimeout(() => signal.aborted || onTrouble({ kind: "slow", seconds: 0 }), SLOW_MS);
    const body = JSON.stringify({ ...view, level });
    const answer = await request("/api/move", body).finally(() => clearTimeout(slow));
    const move = answer?.exchange ? `x${answer.exchange}` : (answer?.card ?? answer?.move);
    if (!legal.includes(move)) throw new RequestError(0);
    return { move, level };
  };
  return persist(attempt, {
    signal,
    again: () => true,
    onWait: (error, seconds) => onTrouble(troubleOf(error, seconds)),
  });
}

/**
 * @param {AnyView} view The player's own.
 * @param {AbortSignal} signal
 * @returns {Promise<Advice>}
 */
export const fetchAdvice = (view, signal) =>
  persist(() => request("/api/advice", JSON.stringify(view)), { signal, again: whileBusy(3) });

/**
 * @param {string | Uint8Array<ArrayBuffer>} record
 * @param {AbortSignal} signal
 * @param {number} [game] Which one, from 1, of a file that holds several.
 * @returns {Promise<Review>}
 */
export const fetchReview = (record, signal, game) =>
  persist(() => request(game ? `/api/review?game=${game}` : "/api/review", record, { timeout: REVIEW_TIMEOUT_MS }), {
    signal,
    again: whileBusy(3),
  });

/**
 * Tries until the server has stored the result or refused it. The key lets it store only one of several copies.
 * @param {Result} result
 * @param {string} key
 * @param {AbortSignal} signal
 * @param {() => void} onWait
 */
export function sendResult(result, key, signal, onWait) {
  const options = { headers: { "Idempotency-Key": key }, keepalive: true };
  const attempt = () => request("/api/results", JSON.stringify(result), options);
  return persist(attempt, { signal, again: (error) => !error.refused, onWait });
}

/**
 * @param {() => void} onWait
 * @returns {Promise<Config>}
 */
export const fetchConfig = (onWait) =>
  persist(() => request("/api/config"), { again: (error) => !error.refused, onWait });

/** @returns {Promise<PublicRecord>} */
export const fetchRecord = () => persist(() => request("/api/record"), { again: whileBusy(3) });
