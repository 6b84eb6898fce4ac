/** Briscola for two or in pairs, as a friends' table shows it. */

import { due, moverOf, RULE_SETS, sideOf, start } from "../../game/rules.js";
import { tableauOf } from "../../game/tableau.js";
import { t } from "../../lang/friends/index.js";
import { resultWords, waitingWords } from "../scenes.js";
import { check, noted } from "../seal.js";
import { Playback } from "./playback.js";

/** @import { SavedGame } from "../../game/check.js" */
/** @import { Move } from "../../game/rules.js" */
/** @import { Match } from "../../state/match.js" */
/** @import { GameRecord, TableState } from "../api.js" */
/** @import { Showing, TableGame } from "../games.js" */
/** @import { Finding } from "../seal.js" */
/** @import { Seat } from "../seat.js" */

/** @type {TableGame} */
export const briscola = {
  undealt(table) {
    const position = start(table?.rules ?? "briscola");
    return { position, tableau: tableauOf(position, 0) };
  },

  describe: ({ rules, match, players }) => [
    t(players.length === 2 ? "friends.rules.two" : "friends.rules.pairs"),
    ...(RULE_SETS[rules].exchange ? [t("friends.rules.exchange")] : []),
    match.target === 1 ? t("setting.match.1") : t("friends.rules.match", { target: match.target }),
  ],

  seating: ({ players }) =>
    (players.length === 2 ? [] : [0, 1]).map((side) => ({
      title: t("friends.pair", { number: side + 1 }),
      seats: [...players.keys()].filter((seat) => sideOf(seat) === side),
    })),

  show: (state, seat) => new BriscolaShowing(state, seat),
};

/** @implements {Showing} */
class BriscolaShowing {
  #seat;
  #state;
  #playback;
  /** The latest state before the game's end, whose score stays up until the last trick is seen. */
  #unfinished;
  /** @type {Finding | null} What the check of the finished game's commitment found. */
  #finding = null;
  /** @type {SavedGame[] | undefined} The match's finished games, once this one is over. */
  #games;

  /**
   * @param {TableState} state
   * @param {Seat} seat
   */
  constructor(state, seat) {
    const { session } = seat;
    this.#seat = seat;
    this.#state = state;
    this.#unfinished = state;
    this.#playback = new Playback(
      state,
      () => session.state.settings.pace,
      () => session.update(),
    );
  }

  get settled() {
    return this.#playback.settled;
  }

  get suspect() {
    return this.#finding === "broken";
  }

  /** @param {TableState} state */
  follow(state) {
    const { ticket } = this.#seat;
    this.#state = state;
    if (!state.finished) {
      this.#unfinished = state;
      ticket.seal = noted(ticket.seal, state);
    } else if (!this.#finding) {
      this.#finding = check(ticket.seal, state);
      if (state.match.target > 1) this.#fetchGames();
    }
    this.#playback.follow(state);
  }

  /** @param {Move} move */
  play(move) {
    this.#playback.play(move);
  }

  jump() {
    this.#playback.jump();
  }

  stop() {
    this.#playback.stop();
  }

  /** @param {boolean} over */
  scene(over) {
    const [state, { position }] = [this.#state, this.#playback];
    const rematch = state.match.target === 1 || state.match.winner !== null;
    const mover = due(position) === "play" ? moverOf(position) : null;
    return {
      position,
      tableau: tableauOf(position, state.seat),
      match: { ...matchOf(over ? state : this.#unfinished), games: this.#games },
      game: over && state.game ? savedGame(state.game, state.seat) : null,
      words: over ? resultWords(state, rematch, this.#finding) : waitingWords(state, mover),
    };
  }

  /** Without them, the review offers only this game, and not the whole match. */
  async #fetchGames() {
    /** @type {{ games: (GameRecord & { player_seat: number })[] } | null} */
    const answer = await this.#seat.api.get("/games").catch(() => null);
    this.#games = answer?.games.map((record) => savedGame(record, record.player_seat));
    this.#seat.session.update();
  }
}

/**
 * @param {TableState} state
 * @returns {Match}
 */
function matchOf({ match, seat }) {
  return { target: match.target, win: match.wins[sideOf(seat)], loss: match.wins[sideOf(seat + 1)], draw: match.draws };
}

/**
 * @param {GameRecord} record
 * @param {number} seat
 * @returns {SavedGame}
 */
const savedGame = ({ rules, deal, moves, players, stand_in }, seat) => ({
  rules,
  deal,
  moves,
  seat,
  friends: true,
  players,
  stand_in,
});
