/** Hints and reviews: asked of the server, and dropped if the player has moved on by the time that they come. */

import { readHeader, writeRecord } from "../game/record.js";
import { seatsOf, viewOf } from "../game/rules.js";
import { fetchAdvice, fetchReview } from "../net/api.js";
import { isRetry, shownReview } from "./store.js";

/** @import { SavedGame } from "../game/check.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Review } from "../review/state.js" */
/** @import { Session } from "./session.js" */
/** @import { State } from "./store.js" */

/**
 * There is no hint for a forced card, so asking for one can't cost the game its result.
 * @param {State} state
 */
export const canHint = ({ config, scene }) =>
  config.analysis && config.ready && Boolean(scene.hints) && scene.phase === "turn" && scene.tableau.legal.length > 1;

export class Analyst {
  #session;
  #prepareReview;
  #stopper = new AbortController();

  /**
   * @param {Session} session
   * @param {() => Promise<void>} prepareReview
   */
  constructor(session, prepareReview) {
    this.#session = session;
    this.#prepareReview = prepareReview;
  }

  cancel() {
    this.#stopper.abort();
    this.#stopper = new AbortController();
  }

  async hint() {
    const session = this.#session;
    const { hint, scene } = session.state;
    if (!canHint(session.state) || (hint !== null && hint !== "failed")) return;
    const { signal } = this.#stopper;
    session.source.onHint?.();
    session.update({ hint: "asking" });
    const asked = scene.position ? fetchAdvice(viewOf(scene.position), signal) : session.source.advice?.(signal);
    const words = import("../lang/hints/index.js").catch(() => null); // without them, a hint only gives no reason
    const [advice] = await Promise.all([asked?.catch(() => /** @type {const} */ ("failed")), words]);
    if (!signal.aborted) session.update({ hint: advice });
  }

  /**
   * Reviews the finished game on the table. Rejects if the server can't.
   * @param {boolean} wholeMatch Whether to open at the match that it ended.
   */
  async review(wholeMatch = false) {
    const session = this.#session;
    const { id, game, seat, players, onlooker, match } = session.state.scene;
    const screen = isRetry(session.state.screen) ? "retry-review" : "review";
    const known = shownReview({ ...session.state, screen });
    const data = known && known.sceneId === id ? known.data : game && (await this.#fetch(writeRecord(game)));
    if (!data || !game) return;
    const about = { rules: game.rules, company: { seat, players, onlooker }, match: match?.games ?? null };
    session.showReview(screen, { data, game, ...about, wholeMatch, sceneId: id });
  }

  /**
   * Opens a record whose cards only the server can read, at its review. Rejects if the server can't.
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @param {(game: SavedGame) => void} open Puts the game on the table.
   */
  async reviewRecord(bytes, open) {
    const header = readHeader(bytes);
    const data = await this.#fetch(bytes);
    if (!data?.game) return;
    /** @type {SavedGame} */
    const game = { ...header, deal: data.game.deal, moves: data.game.moves };
    open(game);
    const { id, seat, players } = this.#session.state.scene;
    const sceneId = data.finished ? id : null;
    this.#session.showReview("review", {
      data,
      rules: game.rules,
      company: { seat, players },
      game,
      match: null,
      sceneId,
    });
  }

  /**
   * @param {string | Uint8Array<ArrayBuffer>} sheet
   * @param {{ seat: number, onlooker: boolean, names?: (string | null)[] }} reader
   * @param {number} [game]
   */
  async reviewSheet(sheet, { seat, onlooker, names }, game) {
    const data = await this.#fetch(sheet, game);
    if (!data) return;
    const { players: written, rules = "briscola" } = /** @type {{ players?: string[] | null, rules?: Rules }} */ (data);
    const players = Array.from({ length: seatsOf({ rules }) }, (_, other) => ({ name: (names ?? written)?.[other] }));
    this.#session.showReview("review", {
      data,
      rules,
      company: { seat, players, onlooker },
      game: null,
      match: null,
      sceneId: null,
    });
  }

  /**
   * Resolves to null if a review is already on its way, or the player has moved on meanwhile.
   * @param {string | Uint8Array<ArrayBuffer>} body
   * @param {number} [game]
   * @returns {Promise<Review | null>}
   */
  async #fetch(body, game) {
    if (this.#session.state.reviewing) return null;
    const { signal } = this.#stopper;
    this.#session.update({ reviewing: true });
    try {
      const review = await fetchReview(body, signal, game);
      await this.#prepareReview();
      return signal.aborted ? null : review;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    } finally {
      if (!signal.aborted) this.#session.update({ reviewing: false });
    }
  }
}
