/** Which game has the table, which screen is on show, and what each of the player's actions does to them. */

import { shuffledDeck } from "../game/chance.js";
import { isPlayedOut, outcomeOf, seatInNextGame } from "../game/rules.js";
import { setLanguage } from "../lang/index.js";
import { fetchConfig } from "../net/api.js";
import { Analyst } from "./analyst.js";
import { Dealer } from "./dealer.js";
import { afterGame, carriesOver, counted, isDecided, NO_GAMES, newMatch, stageOf, withTarget } from "./match.js";
import { Outbox } from "./outbox.js";
import { finalPoints, isTouched, newRound } from "./round.js";
import { choicesFor, rulesOf } from "./settings.js";
import { isRetry, isReview, Store } from "./store.js";

/** @import { SavedGame } from "../game/check.js" */
/** @import { Move, Rules } from "../game/rules.js" */
/** @import { Count, Match } from "./match.js" */
/** @import { Round, Slip } from "./round.js" */
/** @import { Source } from "./scene.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Screen, State } from "./store.js" */

/** @typedef {"game" | "forfeit" | "match" | null} Cost What an action would lose: the player is asked first. */

export class Session {
  /** The game against BriscolAI. */
  #dealer;
  /** @type {Source | null} A source that has the table in its place. */
  #guest = null;
  /** @type {Dealer | null} A second try at a move of the reviewed game. */
  #retry = null;
  /** @type {Source | null} The one whose table is on the screen. */
  #running = null;
  /** The player's seat in the next fresh game. They lead the first, and then the lead goes round. */
  #nextSeat = 0;

  /**
   * @param {Settings} settings
   * @param {() => Promise<void>} prepareReview Loads what a review needs before it can be shown.
   */
  constructor(settings, prepareReview) {
    setLanguage(settings.lang);
    this.outbox = new Outbox(() => this.update());
    this.analyst = new Analyst(this, prepareReview);
    this.#dealer = this.#freshGame(rulesOf(settings));
    /** @type {Omit<State, "scene">} */
    const state = {
      settings,
      // Until the server has answered, its buttons show and report their own failure, and it plays every card.
      config: { analysis: true, local_ending: false, rules: [rulesOf(settings)], tables: false },
      screen: "table",
      away: false,
      showHand: false,
      hint: null,
      match: newMatch(Number(settings.match)),
      tally: NO_GAMES,
      report: null,
      unsent: 0,
      reviewing: false,
      review: null,
      retryReview: null,
    };
    this.store = new Store({ ...state, scene: this.#dealer.scene(/** @type {State} */ (state)) });
  }

  /** @returns {State} */
  get state() {
    return this.store.state;
  }

  /** The source of the scene. */
  get source() {
    return this.#sourceOn(this.state.screen);
  }

  /** The source that has the table, even while a second try is on the screen. */
  get hosted() {
    return this.#sourceOn("table");
  }

  /** Whether a reload would lose a game, a match or a result. */
  get unsaved() {
    const { match, unsent } = this.state;
    return this.#inMidGame || stageOf(match) === "under_way" || unsent > 0 || Boolean(this.#guest?.unsaved?.());
  }

  get #inMidGame() {
    return isTouched(this.#dealer.round) && !isPlayedOut(this.#dealer.round.position);
  }

  /**
   * @param {Screen} screen
   * @returns {Source}
   */
  #sourceOn(screen) {
    return (isRetry(screen) && this.#retry) || this.#guest || this.#dealer;
  }

  /**
   * Changes the state, and takes a new scene from its source. A hint lasts only as long as its position.
   * @param {Partial<State>} changes
   */
  update(changes = {}) {
    const before = this.state;
    const { report, waiting: unsent } = this.outbox;
    const state = { ...before, ...changes, report, unsent, away: this.#guest !== null };
    const scene = this.#sourceOn(state.screen).scene(state);
    const movedOn =
      state.screen !== before.screen ||
      scene.id !== before.scene.id ||
      scene.tableau.moves.length !== before.scene.tableau.moves.length;
    if (movedOn) this.analyst.cancel();
    this.store.set({ ...state, scene, ...(movedOn && { hint: null, reviewing: false }) });
  }

  async loadConfig() {
    const config = await fetchConfig().catch(() => null);
    if (config) this.update({ config });
  }

  /** @param {Screen} screen */
  canGo(screen) {
    const { review, retryReview } = this.state;
    const there = { table: true, review, retry: this.#retry, "retry-review": retryReview };
    return Boolean(there[screen]);
  }

  /**
   * Shows a screen, or the table if that screen is no longer there. Only a table that is on show plays on.
   * @param {Screen} screen
   */
  go(screen) {
    this.#show(this.canGo(screen) ? screen : "table");
  }

  /**
   * @param {Screen} screen
   * @param {Partial<State>} changes
   */
  #show(screen, changes = {}) {
    const [before, running] = [this.#running, isReview(screen) ? null : this.#sourceOn(screen)];
    this.#running = running;
    if (running !== before) before?.pause?.();
    this.update({ ...changes, screen });
    if (running !== before) running?.resume?.();
  }

  /**
   * Shows the table with another game on it. The last one's review and second try go.
   * @param {Source | null} guest
   * @param {Partial<State>} changes
   */
  #changeGame(guest, changes = {}) {
    const leaving = this.#guest;
    [this.#guest, this.#retry] = [guest, null];
    if (leaving !== guest) leaving?.close?.();
    this.#show("table", { ...changes, review: null, retryReview: null });
  }

  /**
   * Gives the table to another source. The game against BriscolAI waits.
   * @param {Source} source
   */
  host(source) {
    this.#changeGame(source);
  }

  /** Gives the table back to the game against BriscolAI. */
  goHome() {
    this.#changeGame(null);
  }

  /**
   * What dealing again would cost. In a match that is a forfeit even before the first move, since the hand was seen.
   * @returns {Cost}
   */
  get costOfNewGame() {
    const { origin, position } = this.#dealer.round;
    if (origin === "fresh" && !isPlayedOut(position) && stageOf(this.state.match) !== "none") return "forfeit";
    return this.#inMidGame ? "game" : null;
  }

  /**
   * What it would cost to put another game on the table. Other rules end the match.
   * @param {Rules} rules
   * @returns {Cost}
   */
  costOfOpening(rules) {
    const underWay = stageOf(this.state.match) === "under_way";
    if (rules === rulesOf(this.state.settings)) return underWay || this.#inMidGame ? this.costOfNewGame : null;
    if (underWay) return "match";
    return this.#inMidGame ? "game" : null;
  }

  /**
   * @param {Settings} settings
   * @returns {Cost}
   */
  costOfSettings(settings) {
    const { match, settings: before } = this.state;
    if (rulesOf(settings) !== rulesOf(before)) return this.costOfOpening(rulesOf(settings));
    const cutShort = settings.match !== before.match && !carriesOver(match, Number(settings.match));
    return cutShort && stageOf(match) === "under_way" ? "match" : null;
  }

  /** @param {Settings} settings */
  configure(settings) {
    const before = this.state.settings;
    setLanguage(settings.lang);
    if (rulesOf(settings) !== rulesOf(before)) {
      this.#nextSeat = 0;
      this.#dealer = this.#freshGame(rulesOf(settings));
      return this.#changeGame(null, { settings, match: newMatch(Number(settings.match)) });
    }
    const { match } = this.state;
    this.update({
      settings,
      match: settings.match === before.match ? match : withTarget(match, Number(settings.match)),
    });
    if (settings.level !== before.level) this.source.retry?.();
  }

  /** @param {Rules} rules */
  #freshGame(rules) {
    return new Dealer(this, newRound({ rules, deal: shuffledDeck(), moves: [], seat: this.#nextSeat }, "fresh"));
  }

  /** @param {Round} round */
  #passLead({ position, seat }) {
    this.#nextSeat = seatInNextGame(position, seat);
  }

  /**
   * @param {Round} round
   * @param {keyof Count} outcome
   */
  #score(round, outcome) {
    const { match, tally } = this.state;
    this.#passLead(round);
    const game = isPlayedOut(round.position) ? this.#dealer.game(this.state) : null;
    this.update({ match: afterGame(match, outcome, game), tally: counted(tally, outcome) });
  }

  /**
   * Counts a game whose last card has just been played, and sends its result if it has one to send.
   * @param {Round} round
   */
  count(round) {
    if (!round.unrated) this.outbox.post(round);
    if (round.origin === "fresh") this.#score(round, outcomeOf(finalPoints(round)));
  }

  /**
   * Gives up the game against BriscolAI. Returns the match if this game decided it and the player hasn't seen that.
   * @param {Cost} cost
   * @returns {Match | null}
   */
  #leaveGame(cost) {
    const { round } = this.#dealer;
    if (round.origin !== "fresh") return null;
    if (cost === "forfeit") this.#score(round, "loss");
    else if (cost === "game") this.#passLead(round);
    const resultSeen = this.#dealer.scene(this.state).phase === "over";
    return isDecided(this.state.match) && !resultSeen ? this.state.match : null;
  }

  /** Deals the next game. Returns the match, if leaving the last game ended it unseen. */
  newGame() {
    const ended = this.#leaveGame(this.costOfNewGame);
    const { settings, match } = this.state;
    this.#dealer = this.#freshGame(rulesOf(settings));
    this.#changeGame(null, { match: isDecided(match) ? newMatch(Number(settings.match)) : match });
    return ended;
  }

  /**
   * Puts a known deal, a game to go on with, or a finished game on the table, with its rules and its level. It stays
   * outside the match. Returns the match, if leaving the last game ended it unseen.
   * @param {SavedGame} game
   * @param {string} fragment The link, if it came from one.
   */
  open(game, fragment = "") {
    const ended = this.#leaveGame(this.costOfOpening(game.rules));
    const { settings: before, match } = this.state;
    const settings = { ...before, ...choicesFor(game.rules), level: game.level ?? before.level };
    const sameRules = game.rules === rulesOf(before);
    if (!sameRules) this.#nextSeat = 0;
    const played = fragment ? "link" : "file";
    this.#dealer = new Dealer(this, newRound(game, game.moves.length > 0 ? played : "deal"), fragment);
    this.#changeGame(null, { settings, match: sameRules ? match : newMatch(Number(settings.match)) });
    return ended;
  }

  /**
   * Goes back to just before a reviewed move, to play on from there. The real game and its review stay.
   * @param {SavedGame} game
   * @param {Slip} slip
   */
  tryAgain(game, slip) {
    const moves = game.moves.slice(0, game.moves.indexOf(slip.card));
    this.#retry = new Dealer(this, newRound({ ...game, moves, friends: false }, "retry", slip));
    this.#show("retry", { retryReview: null });
  }

  /**
   * Shows a review. A new one of the real game drops the second try that came from the last.
   * @param {Screen} screen
   * @param {State["review"]} review
   */
  showReview(screen, review) {
    if (isRetry(screen)) return this.#show(screen, { retryReview: review });
    if (review?.data === this.state.review?.data) return this.#show(screen, { review });
    this.#retry = null;
    this.#show(screen, { review, retryReview: null });
  }

  /**
   * Reviews a scoresheet, and leaves the table as it is. Rejects if the server can't.
   * @param {string | Uint8Array<ArrayBuffer>} sheet
   * @param {{ seat: number, onlooker: boolean, names?: (string | null)[] }} reader
   */
  reviewSheet(sheet, reader) {
    return this.analyst.reviewSheet(sheet, reader);
  }

  /**
   * Makes a move for the player, if it is theirs to make.
   * @param {Move | null | undefined} move
   */
  play(move) {
    const { scene, screen } = this.state;
    if (move && scene.phase === "turn" && !isReview(screen) && scene.tableau.legal.includes(move)) {
      this.source.play(move);
    }
  }

  toggleShowHand() {
    if (this.source instanceof Dealer) this.source.notePeek();
    this.update({ showHand: !this.state.showHand });
  }

  /** The game on the table, to be saved. The file shows the deck, so a game saved before its end sends no result. */
  gameToSave() {
    const { source } = this;
    if (!(source instanceof Dealer)) return this.state.scene.game ?? null;
    source.unrate("known");
    return source.game(this.state);
  }
}
