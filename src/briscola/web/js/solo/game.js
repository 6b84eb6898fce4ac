/** Playing against BriscolAI: one game after another, the match that they make, and the results that they send. */

import { shuffledDeck } from "../game/chance.js";
import { isPlayedOut, outcomeOf, seatInNextGame } from "../game/rules.js";
import { Dealer } from "../state/dealer.js";
import { afterGame, carriesOver, counted, isDecided, NO_GAMES, newMatch, stageOf, withTarget } from "../state/match.js";
import { finalPoints, isTouched, newRound } from "../state/round.js";
import { choicesFor, rulesOf } from "../state/settings.js";
import { Outbox } from "./outbox.js";
import { soloWords } from "./words.js";

/** @import { SavedGame } from "../game/check.js" */
/** @import { Outcome, Rules } from "../game/rules.js" */
/** @import { Match } from "../state/match.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Settings } from "../state/settings.js" */
/** @import { State } from "../state/store.js" */

/** @typedef {"game" | "forfeit" | "match" | null} Cost What an action would lose: the player is asked first. */

/**
 * @param {Settings} settings
 * @param {number} seat
 */
const freshRound = (settings, seat) =>
  newRound({ rules: rulesOf(settings), deal: shuffledDeck(), moves: [], seat }, "fresh");

export class Solo extends Dealer {
  /** The player's seat in the next fresh game. They lead the first, and then the lead goes round. */
  nextSeat = 0;
  tally = NO_GAMES;
  /** The link that the game on the table was opened from. */
  fragment = "";

  /**
   * @param {Session} session
   * @param {Settings} settings
   */
  constructor(session, settings) {
    super(session, freshRound(settings, 0));
    this.match = newMatch(Number(settings.match));
    this.outbox = new Outbox(() => session.update());
  }

  /**
   * @param {State} state
   * @returns {Scene}
   */
  scene(state) {
    const scene = super.scene(state);
    return {
      ...scene,
      match: this.round.origin === "fresh" ? this.match : null,
      tally: this.tally,
      unsent: this.outbox.waiting,
      words: soloWords(this, scene.phase === "turn"),
    };
  }

  /** Whether a reload would lose a game, a match or a result. */
  get unsaved() {
    return this.#inMidGame || stageOf(this.match) === "under_way" || this.outbox.waiting > 0;
  }

  get #inMidGame() {
    return isTouched(this.round) && !isPlayedOut(this.round.position);
  }

  /**
   * What dealing again would cost. In a match that is a forfeit even before the first move, since the hand was seen.
   * @returns {Cost}
   */
  get costOfNewGame() {
    const { origin, position } = this.round;
    if (origin === "fresh" && !isPlayedOut(position) && stageOf(this.match) !== "none") return "forfeit";
    return this.#inMidGame ? "game" : null;
  }

  /**
   * What it would cost to put another game on the table. Other rules end the match.
   * @param {Rules} rules
   * @returns {Cost}
   */
  costOfOpening(rules) {
    const underWay = stageOf(this.match) === "under_way";
    if (rules === this.round.position.rules) return underWay || this.#inMidGame ? this.costOfNewGame : null;
    if (underWay) return "match";
    return this.#inMidGame ? "game" : null;
  }

  /**
   * @param {Settings} settings
   * @returns {Cost}
   */
  costOfSettings(settings) {
    const before = this.session.state.settings;
    if (rulesOf(settings) !== rulesOf(before)) return this.costOfOpening(rulesOf(settings));
    const cutShort = settings.match !== before.match && !carriesOver(this.match, Number(settings.match));
    return cutShort && stageOf(this.match) === "under_way" ? "match" : null;
  }

  /** @param {Settings} settings */
  configure(settings) {
    const before = this.session.state.settings;
    if (rulesOf(settings) !== rulesOf(before)) {
      this.#startAfresh(settings);
      return this.#dealFresh(settings);
    }
    if (settings.match !== before.match) this.match = withTarget(this.match, Number(settings.match));
    this.session.update({ settings });
    if (settings.level !== before.level) this.session.source.retry?.();
  }

  onPlayedOut() {
    const { round } = this;
    if (round.origin === "fresh") this.#score(outcomeOf(finalPoints(round)));
    if (!round.unrated) this.outbox.post(round);
    this.session.update();
  }

  /** Deals the next game. Returns the match, if leaving the last game ended it unseen. */
  next() {
    const ended = this.#leaveGame(this.costOfNewGame);
    const { settings } = this.session.state;
    if (isDecided(this.match)) this.match = newMatch(Number(settings.match));
    this.#dealFresh(settings);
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
    const before = this.session.state.settings;
    const settings = { ...before, ...choicesFor(game.rules), level: game.level ?? before.level };
    if (game.rules !== rulesOf(before)) this.#startAfresh(settings);
    const played = fragment ? "link" : "file";
    this.deal(newRound(game, game.moves.length > 0 ? played : "deal"));
    this.fragment = fragment;
    this.session.host(this, { settings });
    return ended;
  }

  /** @param {Settings} settings */
  #startAfresh(settings) {
    [this.nextSeat, this.match] = [0, newMatch(Number(settings.match))];
  }

  /** @param {Settings} settings */
  #dealFresh(settings) {
    this.deal(freshRound(settings, this.nextSeat));
    this.fragment = "";
    this.session.host(this, { settings });
  }

  #passLead() {
    this.nextSeat = seatInNextGame(this.round.position, this.round.seat);
  }

  /** @param {Outcome} outcome */
  #score(outcome) {
    const game = isPlayedOut(this.round.position) ? this.game(this.session.state) : null;
    [this.match, this.tally] = [afterGame(this.match, outcome, game), counted(this.tally, outcome)];
    this.#passLead();
  }

  /**
   * Gives up the game on the table. Returns the match if this game decided it and the player hasn't seen that.
   * @param {Cost} cost
   * @returns {Match | null}
   */
  #leaveGame(cost) {
    if (this.round.origin !== "fresh") return null;
    if (cost === "forfeit") this.#score("loss");
    else if (cost === "game") this.#passLead();
    const resultSeen = this.scene(this.session.state).phase === "over";
    return isDecided(this.match) && !resultSeen ? this.match : null;
  }
}
