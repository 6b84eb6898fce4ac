/** The page's whole state. It is never changed in place, so a listener can compare it with the one before. */

/** @import { Advice, Trouble } from "../net/api.js" */
/** @import { Count } from "./match.js" */
/** @import { Review } from "./review.js" */
/** @import { Round } from "./round.js" */
/** @import { Settings } from "./settings.js" */

/**
 * @typedef {object} State
 * @property {Settings} settings
 * @property {boolean} analysis Whether the server gives hints and reviews.
 * @property {boolean} showHand
 * @property {Round} round
 * @property {"busy" | "turn" | "over"} phase The player's cards are live only in "turn".
 * @property {Trouble | null} trouble Why BriscolAI's card is late.
 * @property {Advice | "asking" | "failed" | null} hint
 * @property {"sending" | "sent" | "failed" | null} report What became of the latest result.
 * @property {Count} match
 * @property {Count} tally
 * @property {"table" | "review"} screen
 * @property {boolean} reviewing Whether a review is on its way.
 * @property {{ data: Review, round: Round } | null} review With its game.
 */

export class Store {
  /** @type {((state: State, before: State) => void)[]} */
  #listeners = [];

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /** @param {(state: State, before: State) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Partial<State>} changes */
  update(changes) {
    const before = this.state;
    this.state = { ...before, ...changes };
    for (const listener of this.#listeners) listener(this.state, before);
  }

  /** @param {Partial<Round>} changes */
  updateRound(changes) {
    this.update({ round: { ...this.state.round, ...changes } });
  }

  /**
   * Keeps this game's result from being sent. The first reason given stands.
   * @param {Round["unrated"]} reason
   */
  unrate(reason) {
    this.updateRound({ unrated: this.state.round.unrated ?? reason });
  }
}
