/** A seat at a friends' table, as a source of scenes. The server deals and judges; this follows it and sends moves. */

import { tableauOf } from "../game/tableau.js";
import { t } from "../lang/friends/index.js";
import { troubleOf } from "../net/api.js";
import { persist, RequestError, sleep } from "../net/http.js";
import { TableApi } from "./api.js";
import { Playback } from "./playback.js";
import { emptyScene, matchOf, playerOf, resultWords, waitingWords } from "./scenes.js";
import { check, noted } from "./seal.js";
import { FRAGMENT } from "./ticket.js";

/** @import { SavedGame } from "../game/check.js" */
/** @import { Move } from "../game/rules.js" */
/** @import { Trouble } from "../net/api.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Session } from "../state/session.js" */
/** @import { GameRecord, TableState } from "./api.js" */
/** @import { Finding } from "./seal.js" */
/** @import { Ticket } from "./ticket.js" */

/** Between two streams, so that one which ends at once isn't reopened in a tight loop. */
const REOPEN_MS = 200;

export class Seat {
  /** @type {TableState | null} The latest. */
  table = null;
  /** @type {Finding | null} What the check of the finished game's commitment found. */
  finding = null;
  /** @type {RequestError | null} Why the latest action failed. */
  failure = null;

  #session;
  #api;
  #onLost;
  /** Ends the stream and every request that is being repeated. */
  #link = new AbortController();
  #closed = false;
  #acting = false;
  /** @type {Record<"stream" | "move", Trouble | null>} Why each is waiting to be tried again. */
  #trouble = { stream: null, move: null };
  /** @type {Playback | null} */
  #playback = null;
  /** @type {{ step: number, move: Move } | null} Shown on the table, but not yet known to be stored. */
  #unsent = null;
  /** @type {TableState | null} The latest before the game's end, whose score stays up until the last trick is seen. */
  #unfinished = null;
  /** @type {SavedGame[] | undefined} The match's finished games, once this one is over. */
  #games;

  /**
   * @param {Session} session
   * @param {Ticket} ticket With a key.
   * @param {(error: RequestError) => void} onLost The server has no seat for that key.
   */
  constructor(session, ticket, onLost) {
    this.#session = session;
    this.#api = new TableApi(ticket.table, ticket.key);
    this.#onLost = onLost;
    this.ticket = ticket;
    this.fragment = FRAGMENT + ticket.table;
    this.#connect();
  }

  /** @returns {Scene["phase"]} */
  get phase() {
    if (!this.table || !this.#playback?.settled) return "busy";
    if (this.table.finished) return "over";
    return this.table.turn === this.table.seat ? "turn" : "busy";
  }

  /** @returns {Scene} */
  scene() {
    const { table, phase } = this;
    const empty = emptyScene(this.ticket, table, this.#trouble.move ?? this.#trouble.stream);
    if (!table || !this.#playback) return empty;
    const { seat, game } = table;
    const over = phase === "over";
    const { position } = this.#playback;
    return {
      ...empty,
      id: `${this.ticket.table} ${table.number}`,
      position,
      tableau: tableauOf(position, seat),
      seat,
      phase,
      players: table.players.map(playerOf),
      match: { ...matchOf((!over && this.#unfinished) || table), games: this.#games },
      game: over && game ? savedGame(game, seat) : null,
      words: { help: empty.words?.help, ...(over ? resultWords(table, this.finding) : waitingWords(table, position)) },
    };
  }

  /** @param {Move} move */
  play(move) {
    if (!this.table) return;
    this.#playback?.play(move);
    this.#unsent = { step: this.table.step, move };
    this.#session.update();
    this.#sendMove();
  }

  next() {
    if (this.table?.players[this.table.seat].ready === false) this.act("/next", { number: this.table.number });
  }

  /**
   * Asks the server for one thing at a time, and once. A failure is kept, for the page to explain.
   * @param {"/seat" | "/start" | "/next" | "/reactions" | "/stand-in"} route
   * @param {object} body
   */
  async act(route, body) {
    if (this.#acting) return;
    [this.#acting, this.failure] = [true, null];
    try {
      this.#receive(await this.#api.post(route, body));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.failure = error;
      this.#session.update();
    } finally {
      this.#acting = false;
    }
  }

  /** Connects afresh, without waiting for the next try. */
  retry() {
    if (this.#closed) return;
    this.#link.abort();
    this.#link = new AbortController();
    this.#connect();
    this.#sendMove();
  }

  leaving() {
    if (!this.table) return null;
    const body = t(this.table.started ? "friends.leave.playing" : "friends.leave.waiting");
    return { title: t("friends.leave.title"), body, yes: t("friends.leave.confirm") };
  }

  close() {
    if (!this.#closed) this.#api.post("/leave").catch(() => {}); // If it fails, the others see that we are away.
    this.#stop();
  }

  #stop() {
    this.#closed = true;
    this.#link.abort();
    this.#playback?.stop();
  }

  /**
   * Repeats a request until the server answers or refuses it, showing the wait as trouble.
   * @template T
   * @param {"stream" | "move"} kind
   * @param {() => Promise<T>} attempt
   * @param {AbortSignal} signal
   */
  #persist(kind, attempt, signal) {
    /** @type {(error: RequestError, seconds: number) => void} */
    const onWait = (error, seconds) => {
      this.#trouble[kind] = kind === "move" && !this.#unsent ? null : troubleOf(error, seconds);
      this.#session.update();
    };
    return persist(attempt, { again: (error) => !error.refused, onWait, signal });
  }

  async #connect() {
    const { signal } = this.#link;
    /** @param {TableState} state */
    const onState = (state) => {
      const serverIsBack = this.#trouble.stream !== null;
      this.#trouble.stream = null;
      this.#receive(state);
      if (serverIsBack && this.#trouble.move) this.retry(); // The move need not sit out its own wait.
    };
    try {
      for (;;) {
        await this.#persist("stream", () => this.#api.watch(onState, signal), signal);
        await sleep(REOPEN_MS, signal);
      }
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof RequestError)) throw error;
      this.#stop();
      this.#onLost(error);
    }
  }

  /** Sending a move twice does no harm, so it is repeated until it is answered. */
  async #sendMove() {
    const [unsent, { signal }] = [this.#unsent, this.#link];
    if (!unsent) return;
    try {
      this.#receive(await this.#persist("move", () => this.#api.post("/moves", unsent), signal));
      if (this.#trouble.stream) this.retry();
    } catch (error) {
      if (signal.aborted || unsent !== this.#unsent) return;
      if (!(error instanceof RequestError)) throw error;
      [this.#unsent, this.#trouble.move, this.failure] = [null, null, error];
      this.#playback?.jump();
      this.#session.update();
    }
  }

  /** @param {TableState} state */
  #receive(state) {
    if (this.#closed) return;
    if (!this.table || state.version >= this.table.version) this.#adopt(state);
    this.#session.update();
  }

  /** @param {TableState} state */
  #adopt(state) {
    const newGame = !this.#playback || state.number !== this.table?.number;
    this.table = state;
    if (this.#unsent && state.step > this.#unsent.step) [this.#unsent, this.#trouble.move] = [null, null];
    if (!state.started) return;
    if (newGame) {
      this.#playback?.stop();
      const session = this.#session;
      this.#playback = new Playback(
        state,
        () => session.state.settings.pace,
        () => session.update(),
      );
      [this.#unfinished, this.#games, this.finding] = [null, undefined, null];
    }
    if (!state.finished) {
      this.#unfinished = state;
      this.ticket.seal = noted(this.ticket.seal, state);
    } else if (!this.finding) {
      this.finding = check(this.ticket.seal, state);
      if (state.match.target > 1) this.#fetchGames(state.number);
    }
    this.#playback?.follow(state);
  }

  /**
   * Without them, the review offers only this game, and not the whole match.
   * @param {number} number
   */
  async #fetchGames(number) {
    /** @type {{ games: (GameRecord & { player_seat: number })[] } | null} */
    const answer = await this.#api.get("/games").catch(() => null);
    if (!answer || this.#closed || number !== this.table?.number) return;
    this.#games = answer.games.map((record) => savedGame(record, record.player_seat));
    this.#session.update();
  }
}

/**
 * @param {GameRecord} record
 * @param {number} seat
 * @returns {SavedGame}
 */
const savedGame = ({ rules, deal, moves }, seat) => ({ rules, deal, moves, seat, friends: true });
