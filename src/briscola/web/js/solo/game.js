/** Playing against BriscolAI: one game after another, the match that they make, and the results that they send. */

import { resultKey, shuffledDeck } from "../game/chance.js";
import { isDealt, isPlayedOut, outcomeOf, seatInNextGame } from "../game/rules.js";
import { Dealer } from "../state/dealer.js";
import { afterGame, carriesOver, counted, isDecided, NO_GAMES, newMatch, stageOf, withTarget } from "../state/match.js";
import { finalPoints, isTouched, newRound, resultOf } from "../state/round.js";
import { choicesFor, rulesOf } from "../state/settings.js";
import { formAfter, NO_FORM } from "./offer.js";
import { Outbox } from "./outbox.js";
import { soloWords } from "./words.js";

/** @import { SavedGame } from "../game/check.js" */
/** @import { Outcome, Rules } from "../game/rules.js" */
/** @import { Match } from "../state/match.js" */
/** @import { Round } from "../state/round.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Level, Settings } from "../state/settings.js" */
/** @import { State } from "../state/store.js" */

/** @typedef {"game" | "forfeit" | "match" | null} Cost What an action would lose: the player is asked first. */

/** As many as the server reviews at once. */
const RECENT_GAMES = 9;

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
  form = NO_FORM;
  /** @type {SavedGame[]} The last games that were played out, in which the coach looks for habits. */
  recent = [];
  /** The link that the game on the table was opened from. */
  fragment = "";
  /** Its result's. It is made at the deal, so a duplicated tab has the same, and the server stores one result. */
  key = resultKey();
  /** Whether it was a match's first game until single games were chosen. It counts for that match all the same. */
  staked = false;
  /** @type {Level | null} The player's own, while an opened game has brought another. */
  ownLevel = null;
  /** Tells the copies of this tab the key of a game that has no result left to send. */
  #copies = new BroadcastChannel("briscola-results");

  /**
   * @param {Session} session
   * @param {Settings} settings
   */
  constructor(session, settings) {
    super(session, freshRound(settings, 0));
    this.match = newMatch(Number(settings.match));
    this.outbox = new Outbox(() => session.update());
    this.#copies.onmessage = ({ data: key }) => {
      if (key !== this.key) return;
      super.unrate("copy");
      session.update();
    };
  }

  /** @param {Round} round */
  deal(round) {
    super.deal(round);
    [this.key, this.staked, this.fragment] = [resultKey(), false, ""];
  }

  /** @param {Round["unrated"]} reason */
  unrate(reason) {
    const before = this.round.unrated;
    super.unrate(reason);
    if (this.round.unrated !== before) this.#copies.postMessage(this.key);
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
      offer: this.round.origin === "fresh" && state.settings.level === this.form.level ? this.form.offer : null,
      unsent: this.outbox.waiting,
      words: soloWords(this, scene.phase === "turn"),
    };
  }

  get #inMidGame() {
    return isTouched(this.round) && !isPlayedOut(this.round.position);
  }

  /** Whether the game on the table is one of a match's, and is still to be decided. */
  get #atStake() {
    const { origin, position } = this.round;
    return origin === "fresh" && !isPlayedOut(position) && (this.staked || stageOf(this.match) !== "none");
  }

  /**
   * What dealing again would cost. In a match that is a forfeit even before the first move, since the hand was seen.
   * @returns {Cost}
   */
  get costOfNewGame() {
    if (this.#atStake) return "forfeit";
    return this.#inMidGame ? "game" : null;
  }

  /**
   * What it would cost to put another game on the table. Other rules end the match.
   * @param {Rules} rules
   * @returns {Cost}
   */
  costOfOpening(rules) {
    const underWay = stageOf(this.match) === "under_way";
    const { position } = this.round;
    if (rules === position.rules) return underWay || isDealt(position) ? this.costOfNewGame : null;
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
    if (settings.match !== before.match) {
      this.staked = this.#atStake && stageOf(this.match) !== "under_way" && settings.match === "1";
      this.match = withTarget(this.match, Number(settings.match));
    }
    if (settings.level !== before.level) this.ownLevel = null;
    this.session.update({ settings });
    if (settings.level !== before.level) this.session.source.retry?.();
  }

  onPlayedOut() {
    const { round } = this;
    if (round.origin === "fresh") {
      this.#score(outcomeOf(finalPoints(round)));
      const inMatch = stageOf(this.match) === "under_way";
      this.form = formAfter(this.form, this.session.state.settings.level, finalPoints(round), inMatch);
    }
    if (!round.unrated) {
      this.outbox.post(resultOf(round), this.key);
      this.#copies.postMessage(this.key);
    }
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
    this.ownLevel ??= before.level;
    const level = game.level ?? this.ownLevel;
    const settings = { ...before, ...choicesFor(game.rules), level };
    if (game.rules !== rulesOf(before)) this.#startAfresh(settings);
    const played = fragment ? "link" : "file";
    const amongPeople = game.friends || (game.players && !game.level);
    this.deal(newRound(amongPeople ? game : { ...game, level }, game.moves.length > 0 ? played : "deal"));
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
    const level = this.ownLevel ?? settings.level;
    this.ownLevel = null;
    this.deal(freshRound(settings, this.nextSeat));
    this.session.host(this, { settings: { ...settings, level } });
  }

  #passLead() {
    this.nextSeat = seatInNextGame(this.round.position, this.round.seat);
  }

  /** @param {Outcome} outcome */
  #score(outcome) {
    const game = isPlayedOut(this.round.position) ? this.game(this.session.state) : null;
    const inMatch = this.staked || stageOf(this.match) !== "none";
    this.match = inMatch ? afterGame(this.match, outcome, game) : newMatch(1);
    this.tally = counted(this.tally, outcome);
    if (game) this.recent = [...this.recent, game].slice(-RECENT_GAMES);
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
