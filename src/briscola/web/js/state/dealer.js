/** A game against the bots, at a human pace: deals, moves for them, gathers, and stops for the player. */

import { solveEndgame } from "../game/endgame.js";
import * as rules from "../game/rules.js";
import { tableauOf } from "../game/tableau.js";
import { seenFrom } from "../game/views.js";
import { en } from "../lang/en.js";
import { fetchMove } from "../net/api.js";
import { sleep } from "../net/http.js";
import { showStep, thinkingTime } from "./pace.js";
import { CHOICES } from "./settings.js";

/** @import { SavedGame } from "../game/check.js" */
/** @import { Move, Position } from "../game/rules.js" */
/** @import { Trouble } from "../net/api.js" */
/** @import { Round } from "./round.js" */
/** @import { Scene, Source } from "./scene.js" */
/** @import { Session } from "./session.js" */
/** @import { Level } from "./settings.js" */
/** @import { State } from "./store.js" */

/** A moment to take in a table that has just come on the screen. */
const OPENING_MS = 400;

/** @implements {Source} */
export class Dealer {
  /** The scene's, which differs from one deal to the next. */
  #id = {};
  #stopper = new AbortController();
  #playersTurn = false;
  /** @type {Trouble | null} */
  #trouble = null;

  /**
   * @param {Session} session
   * @param {Round} round
   */
  constructor(session, round) {
    this.session = session;
    this.round = round;
  }

  /**
   * Starts on another game. It is played once this source is hosted again.
   * @param {Round} round
   */
  deal(round) {
    this.pause();
    [this.round, this.#id] = [round, {}];
  }

  /**
   * @param {State} state
   * @returns {Scene}
   */
  scene(state) {
    const { position, seat, origin, finished } = this.round;
    const over = rules.due(position) === "end";
    const waiting = this.#playersTurn ? "turn" : "busy";
    const seen = state.showHand ? position : seenFrom(position, seat);
    const level = (over && this.round.level) || state.settings.level;
    const amongPeople = finished !== null && !finished.level;
    const players = position.hands.map((_, other) => {
      if (amongPeople) return { name: finished.players?.[other] };
      return other === seat ? {} : { level: this.#levelOf(other, level) };
    });
    return {
      id: this.#id,
      kind: "dealer",
      position: seen,
      tableau: tableauOf(seen, seat),
      seat,
      players,
      phase: over ? "over" : waiting,
      onlooker: origin === "link",
      hints: true,
      exact: this.#solvesEnding(state),
      trouble: this.#trouble,
      game: over ? this.game(state) : null,
    };
  }

  /**
   * The game so far, deck and all.
   * @param {State} state
   * @returns {SavedGame}
   */
  game({ settings }) {
    const { deal, position, seat, finished, name } = this.round;
    if (finished) return finished;
    const level = this.round.level ?? settings.level;
    // A record is the same in every language.
    const botName = (/** @type {number} */ other) =>
      `BriscolAI (${en[`setting.level.${this.#levelOf(other, level)}`]})`;
    const players = position.hands.map((_, other) => (other === seat ? name : botName(other)));
    return { rules: position.rules, deal, moves: position.moves, seat, level, players };
  }

  /** The file shows the deck, so a game saved before its end sends no result. */
  gameToSave() {
    this.unrate("known");
    this.session.update();
    return this.game(this.session.state);
  }

  /** @param {Move} move */
  play(move) {
    this.#start(async (signal) => this.#make(move, signal));
  }

  next() {
    this.session.goHome();
  }

  resume() {
    if (this.session.state.showHand) this.onShowHand();
    this.#start((signal) => sleep(OPENING_MS, signal));
  }

  pause() {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    this.#playersTurn = false;
    this.#trouble = null;
  }

  retry() {
    if (this.#trouble) this.#start(async () => this.session.update());
  }

  onHint() {
    this.unrate("hint");
  }

  onShowHand() {
    if (!rules.isPlayedOut(this.round.position)) this.round = { ...this.round, peeked: true };
  }

  /** Told as soon as the last card is down, whatever the player does while it is gathered. */
  onPlayedOut() {}

  /**
   * Keeps this game's result from being sent. The first reason given stands, and none counts after the last card.
   * @param {Round["unrated"]} reason
   */
  unrate(reason) {
    const { unrated, position } = this.round;
    if (!unrated && !rules.isPlayedOut(position)) this.round = { ...this.round, unrated: reason };
  }

  /**
   * Only the opponents get weaker: the player's partner is never below Expert.
   * @param {number} seat
   * @param {Level} level The opponents'.
   * @returns {Level}
   */
  #levelOf(seat, level) {
    const isPartner = rules.sameSide(seat, this.round.seat);
    return isPartner && level !== "champion" ? "expert" : level;
  }

  /** @param {State} state */
  #solvesEnding({ config }) {
    return rules.seatsOf(this.round.position) === 2 && config.local_ending;
  }

  /**
   * Drops whatever it was waiting for, does one thing, and then plays on until the player's turn or the end.
   * @param {(signal: AbortSignal) => Promise<void>} first
   */
  #start(first) {
    this.pause();
    const { signal } = this.#stopper;
    first(signal)
      .then(() => this.#run(signal))
      .catch((error) => {
        if (!signal.aborted) throw error;
      });
  }

  /** @param {AbortSignal} signal */
  async #run(signal) {
    for (;;) {
      signal.throwIfAborted();
      const { deal, position, seat } = this.round;
      const step = rules.due(position);
      if (step === "end") return;
      if (step === "draw") await this.#show(rules.draw(position, deal[position.drawn]), signal);
      else if (step === "gather") await this.#show(rules.gather(position), signal);
      else if (rules.moverOf(position) !== seat) await this.#make(await this.#botsMove(signal), signal);
      else break;
    }
    this.#playersTurn = true;
    this.session.update();
  }

  /** @param {AbortSignal} signal */
  async #botsMove(signal) {
    const { position } = this.round;
    const { state } = this.session;
    const solved = rules.isDeckEmpty(position) && this.#solvesEnding(state);
    const [move] = await Promise.all([
      solved ? solveEndgame(rules.viewOf(position)).card : this.#askServer(signal),
      sleep(thinkingTime(position, state.settings.pace), signal),
    ]);
    signal.throwIfAborted();
    return move;
  }

  /** @param {AbortSignal} signal */
  async #askServer(signal) {
    const { position } = this.round;
    const levelNow = () => this.#levelOf(rules.moverOf(position), this.session.state.settings.level);
    const [view, legal] = [rules.viewOf(position), rules.legalMoves(position)];
    const { move, level } = await fetchMove(view, legal, levelNow, signal, (trouble) => {
      this.#trouble = trouble;
      this.session.update();
    });
    if (!rules.sameSide(rules.moverOf(position), this.round.seat)) {
      const weakest = CHOICES.level.find((known) => known === level || known === this.round.level);
      this.round = { ...this.round, level: weakest ?? level };
    }
    if (level !== "champion") this.unrate("level");
    this.#trouble = null;
    return move;
  }

  /**
   * @param {Move} move
   * @param {AbortSignal} signal
   */
  #make(move, signal) {
    const shown = this.#show(rules.play(this.round.position, move), signal);
    if (rules.isPlayedOut(this.round.position)) this.onPlayedOut();
    return shown;
  }

  /**
   * @param {Position} next
   * @param {AbortSignal} signal
   */
  #show(next, signal) {
    /** @param {Position} position */
    const show = (position) => {
      this.round = { ...this.round, position };
      this.session.update();
    };
    return showStep(this.round.position, next, show, this.session.state.settings.pace, signal);
  }
}
