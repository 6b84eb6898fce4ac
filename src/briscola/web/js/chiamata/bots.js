/** Chiamata against four bots, as a source of scenes. It holds the deal, and sends a bot only that seat's own view. */

import { shuffledDeck } from "../game/chance.js";
import { en } from "../lang/en.js";
import { t } from "../lang/index.js";
import { fetchAdvice, fetchMove } from "../net/api.js";
import { CHOICES } from "../state/settings.js";
import * as rules from "./rules.js";
import { RULES, SEATS } from "./rules.js";
import { isFinished, sceneOf } from "./scene.js";
import { Stage } from "./stage.js";
import { saveRecord } from "./view/result.js";
import { showReview } from "./view/review.js";

/** @import { Move } from "../game/rules.js" */
/** @import { Advice, Trouble } from "../net/api.js" */
/** @import { Scene, Source } from "../state/scene.js" */
/** @import { Session } from "../state/session.js" */
/** @import { State } from "../state/store.js" */
/** @import { Sitting } from "./kept.js" */
/** @import { Recorded } from "./record.js" */
/** @import { Series } from "./scene.js" */

export const FRAGMENT = "#chiamata";

/**
 * A fresh deal.
 * @param {Series} series
 * @param {number} seat The player's.
 * @returns {Sitting}
 */
export const dealIn = (series, seat) => ({ series, record: { rules: RULES, deal: shuffledDeck(), moves: [], seat } });

/**
 * The series with this game's score in it, if the game is over.
 * @param {Sitting} sitting
 */
export function seriesAfter({ series, record }) {
  const game = rules.follow(record.moves);
  return series && game.phase === "over" ? { ...series, scores: [...series.scores, rules.returnsOf(game)] } : series;
}

/**
 * The series' next game, if it has one. The first seat moves on, so everyone's number goes down by one.
 * @param {Sitting} sitting
 */
export function nextIn(sitting) {
  const series = seriesAfter(sitting);
  if (!series || isFinished(series)) return null;
  const scores = series.scores.map((row) => SEATS.map((seat) => row[rules.seatAfter(seat)]));
  return dealIn({ ...series, scores }, rules.seatAfter(sitting.record.seat, -1));
}

/** @implements {Source} */
export class BotTable {
  fragment = FRAGMENT;

  #session;
  #sitting;
  #stage;
  #hooks;
  #stopper = new AbortController();
  /** @type {Scene["phase"]} */
  #phase = "busy";
  /** @type {Trouble | null} */
  #trouble = null;

  /**
   * @param {Session} session
   * @param {Sitting} sitting
   * @param {{ onChange: (sitting: Sitting) => void, onNext: (sitting: Sitting) => void }} hooks
   */
  constructor(session, sitting, hooks) {
    this.#session = session;
    this.#sitting = sitting;
    this.#hooks = hooks;
    this.#stage = new Stage(session, sitting.record.moves);
    if (this.#stage.game.phase === "over") this.#phase = "over";
  }

  /**
   * @param {State} state
   * @returns {Scene}
   */
  scene({ settings, hint }) {
    const { record, series, origin } = this.#sitting;
    const [{ deal, seat }, over] = [record, this.#phase === "over"];
    const players = SEATS.map((other) => {
      if (over && record.friends) return { name: record.players?.[other] };
      return other === seat ? {} : { level: settings.level };
    });
    const sight = {
      stage: this.#stage,
      dealt: rules.dealtTo(deal, seat),
      company: { seat, players, onlooker: origin === "link" },
      phase: this.#phase,
      series: over ? seriesAfter(this.#sitting) : series,
      record: over ? this.#namedRecord() : null,
    };
    const scene = sceneOf(sight, hint);
    const words = origin ? { ...scene.words, kicker: t(`origin.${origin}`) } : scene.words;
    return { ...scene, id: this, kind: RULES, hints: true, trouble: this.#trouble, words };
  }

  /** @param {Move} move */
  play(move) {
    this.#start(move);
  }

  next() {
    this.#hooks.onNext(this.#sitting);
  }

  resume() {
    this.#start();
  }

  pause() {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    this.#trouble = null;
    this.#stage.jump(this.#sitting.record.moves);
  }

  retry() {
    if (this.#trouble) this.#start();
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Advice>}
   */
  async advice(signal) {
    /** @type {{ best: Move, moves: { move: Move, points: number, chance: number }[], suspicions: number[] | null }} */
    const { best, moves, suspicions } = /** @type {any} */ (await fetchAdvice(this.#moversView(), signal));
    const cards = moves.map(({ move, points, chance }) => ({ card: move, points, chance }));
    return { best, exact: false, cards, suspicions };
  }

  review() {
    return showReview(this.#session.state.scene);
  }

  save() {
    saveRecord(this.#namedRecord());
  }

  /**
   * A record is the same in every language.
   * @returns {Recorded}
   */
  #namedRecord() {
    const { record } = this.#sitting;
    if (record.players || !record.level) return record;
    const bot = `BriscolAI (${en[`setting.level.${record.level}`]})`;
    return { ...record, players: SEATS.map((seat) => (seat === record.seat ? "" : bot)) };
  }

  #moversView() {
    const { game } = this.#stage;
    const hand = rules.handOf(game, rules.dealtTo(this.#sitting.record.deal, game.mover));
    return { rules: RULES, hand, moves: game.moves };
  }

  /**
   * Drops whatever it was waiting for, and plays on until the player's turn or the end.
   * @param {Move} [first] The player's move.
   */
  async #start(first) {
    this.pause();
    const { signal } = this.#stopper;
    const { seat } = this.#sitting.record;
    this.#phase = "busy";
    try {
      if (first) await this.#make(first, signal);
      while (this.#stage.game.phase !== "over" && this.#stage.game.mover !== seat) await this.#moveBot(signal);
      signal.throwIfAborted();
      this.#phase = this.#stage.game.phase === "over" ? "over" : "turn";
      this.#session.update();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** @param {AbortSignal} signal */
  async #moveBot(signal) {
    const view = this.#moversView();
    const legal = rules.legalMoves(this.#stage.game, view.hand);
    this.#session.update();
    const { move, level } = await fetchMove(
      view,
      legal,
      () => this.#session.state.settings.level,
      signal,
      (trouble) => {
        this.#trouble = trouble;
        this.#session.update();
      },
    );
    this.#trouble = null;
    await this.#stage.awaitBeat(true, signal);
    const weakest = CHOICES.level.find((known) => known === level || known === this.#sitting.record.level);
    await this.#make(move, signal, { level: weakest });
  }

  /**
   * @param {Move} move
   * @param {AbortSignal} signal
   * @param {Partial<Recorded>} changes
   */
  #make(move, signal, changes = {}) {
    const { deal, moves, seat, level } = this.#sitting.record;
    // A file's names and stand-ins no longer hold once the bots play on from it.
    /** @type {Recorded} */
    const record = { rules: RULES, deal, seat, level, moves: [...moves, move], ...changes };
    this.#sitting = { ...this.#sitting, record };
    this.#hooks.onChange(this.#sitting);
    return this.#stage.show(move, signal);
  }
}
