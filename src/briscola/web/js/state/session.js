/** Everything that the player can do, as changes to the state. */

import { shuffledDeck } from "../game/chance.js";
import { readSeat, writeRecord } from "../game/record.js";
import { viewOf } from "../game/rules.js";
import { fetchAdvice, fetchConfig, fetchReview } from "../net/api.js";
import { Dealer } from "./dealer.js";
import { matchOutcome, NO_GAMES } from "./match.js";
import { counts, newRound, savedGame } from "./round.js";
import { Store } from "./store.js";

/** @import { SavedGame } from "../game/check.js" */
/** @import { Review, ReviewedMove } from "./review.js" */
/** @import { Round } from "./round.js" */
/** @import { Settings } from "./settings.js" */

export class Session {
  #dealer;
  /** The player leads the first game, and then the lead alternates. */
  #nextSeat = 0;

  #prepareReview;

  /**
   * @param {Settings} settings
   * @param {() => Promise<void>} prepareReview Loads what a review needs before it can be shown.
   */
  constructor(settings, prepareReview) {
    this.#prepareReview = prepareReview;
    this.store = new Store({
      settings,
      analysis: true,
      showHand: false,
      round: newRound({ deal: shuffledDeck(), moves: [], seat: 0 }, "fresh"),
      phase: "busy",
      trouble: null,
      hint: null,
      report: null,
      match: NO_GAMES,
      tally: NO_GAMES,
      screen: "table",
      reviewing: false,
      review: null,
    });
    this.#dealer = new Dealer(this.store);
  }

  get state() {
    return this.store.state;
  }

  /** Whether leaving now would lose cards that the player has played. A second try at a mistake loses nothing. */
  get inMidGame() {
    const { round, phase } = this.state;
    const { position, seat, inherited } = round;
    const played = position.moves.length - inherited;
    return phase !== "over" && round.origin !== "retry" && played > (inherited === 0 ? seat : 0);
  }

  /** Without an answer the buttons stay, and report their own failure when pressed. */
  async loadConfig() {
    const config = await fetchConfig().catch(() => null);
    if (config) this.store.update({ analysis: config.analysis });
  }

  /** @param {Settings} settings */
  configure(settings) {
    const match = settings.match === this.state.settings.match ? this.state.match : NO_GAMES;
    this.store.update({ settings, match });
  }

  newGame() {
    this.#begin(newRound({ deal: shuffledDeck(), moves: [], seat: this.#nextSeat }, "fresh"));
  }

  /**
   * Puts a known deal, a game to go on with, or a finished game on the table.
   * @param {SavedGame} game
   */
  open(game) {
    this.#begin(newRound(game, game.moves.length > 0 ? "opened" : "deal"));
  }

  /** @param {Round} round */
  #begin(round) {
    const { settings, showHand, match, review } = this.state;
    if (counts(round)) this.#nextSeat = 1 - round.seat;
    this.store.update({
      round: { ...round, peeked: showHand },
      phase: "busy",
      match: matchOutcome(match, Number(settings.match)) && counts(round) ? NO_GAMES : match,
      screen: "table",
      review: round.origin === "retry" ? review : null,
    });
    this.#dealer.resume();
  }

  /** @param {number} place */
  play(place) {
    this.#dealer.playFrom(place);
  }

  toggleShowHand() {
    const { showHand, round } = this.state;
    this.store.update({ showHand: !showHand, round: { ...round, peeked: true } });
  }

  async askForHint() {
    const { phase, hint, round, analysis } = this.state;
    if (!analysis || phase !== "turn" || (hint !== null && hint !== "failed")) return;
    const { signal } = this.#dealer;
    this.store.unrate("hint");
    this.store.update({ hint: "asking" });
    const advice = await fetchAdvice(viewOf(round.position), signal).catch(() => /** @type {const} */ ("failed"));
    if (!signal.aborted) this.store.update({ hint: advice });
  }

  /** The game as a file's text. The file shows the deck, so a game saved before its end sends no result. */
  save() {
    if (this.state.phase !== "over") this.store.unrate("known");
    return writeRecord(savedGame(this.state.round));
  }

  /** Reviews the finished game on the table. Rejects if the server can't. */
  async review() {
    const { round, review } = this.state;
    if (review?.round.position === round.position) return this.backToReview();
    const data = await this.#fetchReview(writeRecord(savedGame(round)));
    if (data) this.#showReview({ data, round });
  }

  /**
   * Reviews a file whose cards only the server can read. Rejects if the server can't.
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  async reviewFile(bytes) {
    const seat = readSeat(bytes);
    const data = await this.#fetchReview(bytes);
    if (data) this.#showReview({ data, round: newRound({ ...data.game, seat }, "opened") });
  }

  /**
   * Resolves to null if a review is already on its way, or the player has moved on meanwhile.
   * @param {string | Uint8Array<ArrayBuffer>} record
   */
  async #fetchReview(record) {
    if (this.state.reviewing) return null;
    const { signal } = this.#dealer;
    this.store.update({ reviewing: true });
    try {
      const review = await fetchReview(record, signal);
      await this.#prepareReview();
      signal.throwIfAborted();
      return review;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    } finally {
      this.store.update({ reviewing: false });
    }
  }

  /** @param {{ data: Review, round: Round }} review */
  #showReview(review) {
    this.#dealer.stop();
    const phase = review.data.finished ? "over" : "busy";
    this.store.update({ review, round: review.round, screen: "review", phase, hint: null, trouble: null });
  }

  backToReview() {
    if (this.state.review) this.#showReview(this.state.review);
  }

  backToTable() {
    this.store.update({ screen: "table" });
    this.#dealer.resume();
  }

  /**
   * Goes back to just before a reviewed move, to play on from there.
   * @param {ReviewedMove} mistake
   */
  tryAgain(mistake) {
    if (!this.state.review) return;
    const game = savedGame(this.state.review.round);
    const moves = game.moves.slice(0, game.moves.indexOf(mistake.card));
    this.#begin(newRound({ ...game, moves }, "retry", mistake));
  }
}
