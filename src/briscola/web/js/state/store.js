/** The page's whole state. It is never changed in place, so a listener can compare it with the one before. */

/** @import { SavedGame } from "../game/check.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Advice, Config } from "../net/api.js" */
/** @import { Review } from "../review/state.js" */
/** @import { Company, Scene } from "./scene.js" */
/** @import { DeckName, Settings } from "./settings.js" */

/** The screens. Each is reached from the one before it, and the browser's Back returns there. */
export const SCREENS = /** @type {const} */ (["table", "review", "retry", "retry-review"]);

/** @typedef {(typeof SCREENS)[number]} Screen */
/**
 * @typedef {object} Reviewed A review, and what it is of.
 * @property {Review} data
 * @property {Rules} rules
 * @property {Company} company
 * @property {SavedGame | null} game Null for a scoresheet, which has no deck to play on with.
 * @property {SavedGame[] | null} match The finished games of its match, if it belongs to one.
 * @property {boolean} [wholeMatch] Whether it opens at the match's review.
 * @property {unknown} sceneId The game's on the table, or null if it isn't there.
 */
/**
 * @typedef {object} State
 * @property {Settings} settings
 * @property {Config} config
 * @property {DeckName | null} deck The one whose drawings are in the page.
 * @property {Screen} screen
 * @property {Scene} scene The second try's on its two screens, and otherwise the hosted game's.
 * @property {boolean} away Whether another source has the table, while the game against BriscolAI waits.
 * @property {boolean} showHand
 * @property {Advice | "asking" | "failed" | null} hint
 * @property {boolean} reviewing Whether a review is on its way.
 * @property {Reviewed | null} review The hosted game's.
 * @property {Reviewed | null} retryReview The second try's.
 */

/** @param {Screen} screen */
export const isReview = (screen) => screen === "review" || screen === "retry-review";

/** @param {Screen} screen */
export const isRetry = (screen) => screen === "retry" || screen === "retry-review";

/**
 * The review on the screen, if one is.
 * @param {State} state
 */
export function shownReview({ screen, review, retryReview }) {
  if (!isReview(screen)) return null;
  return isRetry(screen) ? retryReview : review;
}

export class Store {
  /** @type {Set<(state: State, before: State) => void>} */
  #listeners = new Set();

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /**
   * Returns a function that ends the listening.
   * @param {(state: State, before: State) => void} listener
   */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** @param {State} state */
  set(state) {
    const before = this.state;
    this.state = state;
    for (const listener of this.#listeners) listener(state, before);
  }
}
