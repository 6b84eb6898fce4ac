/** Chiamata, as a friends' table shows it. */

import { checked } from "../chiamata/record.js";
import * as rules from "../chiamata/rules.js";
import { RULES, SEATS } from "../chiamata/rules.js";
import { sceneOf } from "../chiamata/scene.js";
import { Stage } from "../chiamata/stage.js";
import { setUpChiamata } from "../chiamata/view/index.js";
import { saveRecord } from "../chiamata/view/result.js";
import { showReview } from "../chiamata/view/review.js";
import { t } from "../lang/chiamata/index.js";
import { persist } from "../net/http.js";
import { playerOf, resultWords, waitingWords } from "./scenes.js";
import { check, noted } from "./seal.js";

/** @import { Recorded } from "../chiamata/record.js" */
/** @import { Card } from "../game/cards.js" */
/** @import { Move } from "../game/rules.js" */
/** @import { TableState } from "./api.js" */
/** @import { Showing, TableGame } from "./games.js" */
/** @import { Finding, Seal } from "./seal.js" */
/** @import { Seat } from "./seat.js" */

/** A page that is further behind, as after a locked phone, goes straight to the present. */
const MOST_MOVES_BEHIND = 3 * SEATS.length;

/** @type {TableGame} */
export const chiamata = {
  undealt: () => ({
    tableau: {
      seats: SEATS.map(() => ({ hand: [], side: null, points: 0 })),
      scoring: "seats",
      moves: [],
      mover: null,
      legal: [],
      trick: null,
      tricks: [],
      dealt: false,
      trump: null,
      deck: null,
    },
  }),

  describe: ({ series }) => [t("game.chiamata"), t(series?.games === 10 ? "setting.series.10" : "setting.series.5")],

  seating: () => [{ title: t("five.seats"), seats: SEATS }],

  show: (state, seat) => new ChiamataShowing(state, seat),
};

/**
 * Whether a deal gives the game that was played, and the hands that this seat was shown. Throws an InputError if the
 * game couldn't have been played.
 * @param {Card[]} deal
 * @param {Seal} seal
 * @param {TableState} state
 */
function fits(deal, { hands }, { moves, seat }) {
  checked({ rules: RULES, deal, moves, seat });
  return Object.entries(hands).every(([count, hand]) => {
    const held = rules.handOf(rules.follow(moves.slice(0, Number(count))), rules.dealtTo(deal, seat));
    return held.toSorted().join() === hand.toSorted().join();
  });
}

/** @implements {Showing} */
class ChiamataShowing {
  #seat;
  #state;
  #stage;
  #dealt;
  /** @type {Finding | null} What the check of the finished game's commitment found. */
  #finding = null;
  /** @type {AbortController | null} Set while moves are being shown. */
  #walk = null;

  /**
   * The auction is shown from its start if the seat has yet to speak.
   * @param {TableState} state
   * @param {Seat} seat
   */
  constructor(state, seat) {
    this.#seat = seat;
    this.#state = state;
    this.#stage = new Stage(seat.session, state.moves.length <= state.seat ? [] : state.moves);
    this.#dealt = [...state.hand, ...rules.movesBy(rules.follow(state.moves), state.seat).filter(rules.isCard)];
    persist(() => setUpChiamata(seat.session), { again: () => true });
  }

  get settled() {
    return !this.#walk && this.#stage.game.moves.length === this.#state.moves.length;
  }

  get suspect() {
    return this.#finding === "broken";
  }

  /** @param {TableState} state */
  follow(state) {
    const [{ ticket }, { moves }] = [this.#seat, this.#stage.game];
    this.#state = state;
    if (state.finished) this.#finding ??= check(ticket.seal, state, fits);
    else ticket.seal = noted(ticket.seal, state);
    const behind = state.moves.length - moves.length;
    if (behind < 0) return;
    const otherCourse = moves.some((move, index) => move !== state.moves[index]);
    if (otherCourse || document.hidden || behind > MOST_MOVES_BEHIND) this.jump();
    else if (!this.#walk && behind > 0) this.#walkOn();
  }

  /** @param {Move} move */
  play(move) {
    this.#walkOn(move);
  }

  jump() {
    this.stop();
    this.#stage.jump(this.#state.moves);
  }

  stop() {
    this.#walk?.abort();
    this.#walk = null;
  }

  review = () => showReview(this.#seat.session.state.scene);

  save = () => {
    const record = this.#record();
    if (record) saveRecord(record);
  };

  /** @param {boolean} over */
  scene(over) {
    const [state, stage] = [this.#state, this.#stage];
    const { games, scores } = state.series ?? { games: 0, scores: [] };
    // The game's score stays out of the table until its last trick has been seen.
    const series = { games, scores: state.finished && !over ? scores.slice(0, -1) : scores };
    const players = state.players.map((chair) => (chair.level ? { level: chair.level } : playerOf(chair)));
    const sight = {
      stage,
      dealt: this.#dealt,
      company: { seat: state.seat, players },
      phase: this.#seat.phase,
      series,
    };
    const scene = sceneOf({ ...sight, record: over ? this.#record() : null }, null);
    if (!over) return { ...scene, words: { ...scene.words, ...waitingWords(state, scene.tableau.mover) } };
    const { kicker, ...words } = resultWords(state, scores.length >= games, this.#finding);
    return { ...scene, words: { ...scene.words, ...words, ...(kicker && { kicker }) } };
  }

  /** @returns {Recorded | null} */
  #record() {
    const { game, seat } = this.#state;
    if (!game) return null;
    const { deal, moves, players, stand_in } = game;
    return { rules: RULES, deal, moves, seat, friends: true, players, stand_in };
  }

  /**
   * Shows the moves that the server has and the table hasn't shown.
   * @param {Move} [own] The seat's own, which is shown first and at once.
   */
  async #walkOn(own) {
    this.#walk = new AbortController();
    const [{ signal }, stage] = [this.#walk, this.#stage];
    try {
      if (own) await stage.show(own, signal);
      while (stage.game.moves.length < this.#state.moves.length) {
        const { level, stand_in } = this.#state.players[stage.game.mover];
        await stage.awaitBeat(Boolean(level || stand_in), signal);
        await stage.show(this.#state.moves[stage.game.moves.length], signal);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    if (signal.aborted) return;
    this.#walk = null;
    this.#seat.session.update();
  }
}
