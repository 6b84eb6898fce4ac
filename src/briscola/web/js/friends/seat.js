/** A seat at a friends' table, as a source of scenes. The server deals and judges; this follows it and sends moves. */

import { t } from "../lang/friends/index.js";
import { troubleOf } from "../net/api.js";
import { persist, RequestError, sleep } from "../net/http.js";
import { TableApi } from "./api.js";
import { gameOf } from "./games.js";
import { rememberSeat } from "./keys.js";
import { emptyScene, playerOf } from "./scenes.js";
import { dropKey, FRAGMENT } from "./ticket.js";

/** @import { Move } from "../game/rules.js" */
/** @import { Trouble } from "../net/api.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Session } from "../state/session.js" */
/** @import { TableState } from "./api.js" */
/** @import { Showing } from "./games.js" */
/** @import { Ticket } from "./ticket.js" */

/** Between two streams, so that one which ends at once isn't reopened in a tight loop. */
const REOPEN_MS = 200;
/** A browser has six connections to a server, so a hidden tab holds none: it asks for the state this often. */
const HIDDEN_POLL_MS = 2000;

/** Tells the browser's other tabs the key of a seat that has been left, or their next request would take it back. */
export const departures = new BroadcastChannel("briscola.departures");

export class Seat {
  /** @type {TableState | null} The latest. */
  table = null;
  /** @type {Showing | null} The game on show, once this seat is playing. */
  showing = null;
  /** @type {RequestError | null} Why the latest action failed. */
  failure = null;

  #onLost;
  /** Ends the stream and every request that is being repeated. */
  #link = new AbortController();
  #closed = false;
  #acting = false;
  /** @type {Record<"stream" | "move", Trouble | null>} Why each is waiting to be tried again. */
  #trouble = { stream: null, move: null };
  /** @type {{ step: number, move: Move } | null} Shown on the table, but not yet known to be stored. */
  #unsent = null;

  /**
   * @param {Session} session
   * @param {Ticket} ticket With a key.
   * @param {(error: RequestError) => void} onLost The server has no seat for that key.
   */
  constructor(session, ticket, onLost) {
    this.session = session;
    this.api = new TableApi(ticket.table, ticket.key);
    this.#onLost = onLost;
    this.ticket = ticket;
    this.fragment = FRAGMENT + ticket.table;
    this.#connect();
  }

  /** @returns {Scene["phase"]} */
  get phase() {
    if (!this.table || !this.showing?.settled) return "busy";
    if (this.table.finished) return "over";
    return this.table.turn === this.table.seat && !this.chair?.stand_in ? "turn" : "busy";
  }

  get chair() {
    return this.table?.players[this.table.seat];
  }

  /** Why the table can't be reached, while that is being tried again. */
  get trouble() {
    return this.#trouble.move ?? this.#trouble.stream;
  }

  get review() {
    return this.showing?.review;
  }

  get save() {
    return this.phase === "over" ? this.showing?.save : undefined;
  }

  /** @returns {Scene} */
  scene() {
    const { table, phase } = this;
    const empty = emptyScene(this.ticket, gameOf(table).undealt(table), this.trouble);
    if (!table || !this.showing) return empty;
    const shown = this.showing.scene(phase === "over");
    return {
      ...empty,
      players: table.players.map(playerOf),
      ...shown,
      id: `${this.ticket.table} ${table.number}`,
      seat: table.seat,
      phase,
      words: { help: empty.words?.help, ...shown.words },
    };
  }

  /** @param {Move} move */
  play(move) {
    if (!this.table) return;
    this.showing?.play(move);
    this.#unsent = { step: this.table.step, move };
    this.session.update();
    this.#sendMove();
  }

  next() {
    if (this.table && !this.chair?.ready) this.act("/next", { number: this.table.number });
  }

  /**
   * Asks the server for one thing at a time, and once. A failure is kept, for the page to explain.
   * @param {"/seat" | "/start" | "/next" | "/reactions" | "/stand-in" | "/free" | "/back"} route
   * @param {object} body
   */
  async act(route, body) {
    if (this.#acting) return;
    [this.#acting, this.failure] = [true, null];
    try {
      this.#receive(await this.api.post(route, body));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.failure = error;
      this.session.update();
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
    const body = t(this.table.playing ? "friends.leave.playing" : "friends.leave.waiting");
    return { title: t("friends.leave.title"), body, yes: t("friends.leave.confirm") };
  }

  close() {
    if (!this.#closed) this.#leave();
    this.stop();
  }

  /** If this fails, the others see that we are away. */
  async #leave() {
    departures.postMessage(this.ticket.key);
    const endsKey = this.table && !this.table.playing && (!this.table.started || this.chair?.successor);
    if (endsKey) dropKey(this.ticket);
    await this.api.post("/leave").catch(() => {});
  }

  /** Stops following the table, and keeps the seat. */
  stop() {
    this.#closed = true;
    this.#link.abort();
    this.showing?.stop();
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
      this.session.update();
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
    const hear = async () => {
      if (!document.hidden) return this.api.watch(onState, signal);
      onState(await this.api.get(""));
      await sleep(HIDDEN_POLL_MS, signal);
    };
    try {
      for (;;) {
        await this.#persist("stream", hear, signal);
        await sleep(REOPEN_MS, signal);
      }
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof RequestError)) throw error;
      this.stop();
      this.#onLost(error);
    }
  }

  /** Sending a move twice does no harm, so it is repeated until it is answered. */
  async #sendMove() {
    const [unsent, { signal }] = [this.#unsent, this.#link];
    if (!unsent) return;
    try {
      this.#receive(await this.#persist("move", () => this.api.post("/moves", unsent), signal));
      if (this.#trouble.stream) this.retry();
    } catch (error) {
      if (signal.aborted || unsent !== this.#unsent) return;
      if (!(error instanceof RequestError)) throw error;
      [this.#unsent, this.#trouble.move, this.failure] = [null, null, error];
      this.showing?.jump();
      this.session.update();
    }
  }

  /** @param {TableState} state */
  #receive(state) {
    if (this.#closed) return;
    if (!this.table || state.version >= this.table.version) this.#adopt(state);
    this.session.update();
  }

  /** @param {TableState} state */
  #adopt(state) {
    const before = this.table;
    this.table = state;
    if (this.#unsent && state.step > this.#unsent.step) [this.#unsent, this.#trouble.move] = [null, null];
    const { table, key } = this.ticket;
    if (key && state.place !== before?.place) rememberSeat(table, { place: state.place, key });
    if (!state.playing) return;
    // Opening the link is coming back, though the server doesn't take a new stream from an idle player for that.
    if (!before && !document.hidden && (this.chair?.stand_in || this.chair?.open)) this.act("/back", {});
    if (!this.showing || state.number !== before?.number) {
      this.showing?.stop();
      this.showing = gameOf(state).show(state, this);
    }
    this.showing.follow(state);
  }
}
