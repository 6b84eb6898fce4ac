/** Someone with a table's link, and no seat in this tab. They may take an open one, or one that this browser remembers. */

import { RequestError, sleep } from "../net/http.js";
import { TableApi } from "./api.js";
import { gameNamed, gameOf } from "./games.js";
import { forgetTable, keptSeats, rememberSeat } from "./keys.js";
import { emptyScene } from "./scenes.js";
import { FRAGMENT, withKey } from "./ticket.js";

/** @import { Session } from "../state/session.js" */
/** @import { Invitation } from "./api.js" */
/** @import { Ticket } from "./ticket.js" */

const LOOK_MS = 2000;

export class Visitor {
  /** @type {Invitation | null} */
  table = null;
  /** @type {RequestError | null} Why the table can't be seen. */
  outage = null;
  /** Whether a request for a seat is on its way. */
  asking = false;

  #session;
  #api;
  #onSeated;
  #stopper = new AbortController();

  /**
   * @param {Session} session
   * @param {Ticket} ticket
   * @param {() => void} onSeated The ticket's key now holds a seat.
   * @param {RequestError | null} failure
   */
  constructor(session, ticket, onSeated, failure = null) {
    this.#session = session;
    this.#api = new TableApi(ticket.table);
    this.#onSeated = onSeated;
    this.ticket = ticket;
    this.fragment = FRAGMENT + ticket.table;
    /** Why the latest try for a seat failed, or the last seat was lost. */
    this.failure = failure;
    this.#keepLooking();
  }

  /** The seats that people have taken in this browser. */
  get kept() {
    return keptSeats(this.ticket.table);
  }

  scene() {
    return emptyScene(this.ticket, gameOf(this.table).undealt(this.table), null);
  }

  play() {}

  next() {}

  close() {
    this.#stopper.abort();
  }

  /**
   * @param {string | undefined} name
   * @param {number} place
   */
  async join(name, place) {
    if (this.asking) return;
    [this.asking, this.failure] = [true, null];
    this.#session.update();
    try {
      const { key } = await this.#api.post("/join", { name, seat: place });
      rememberSeat(this.ticket.table, { place, key });
      withKey(this.ticket, key);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.failure = error;
    }
    this.asking = false;
    if (this.failure) this.#session.update();
    else if (!this.#stopper.signal.aborted) this.#onSeated();
  }

  /** @param {string} key One that this browser remembers. */
  resumeAs(key) {
    withKey(this.ticket, key);
    this.#onSeated();
  }

  async #keepLooking() {
    const { signal } = this.#stopper;
    while (!signal.aborted && !this.outage?.refused) {
      if (!this.table || !document.hidden) await this.#look();
      await sleep(Math.max(LOOK_MS, 1000 * (this.outage?.retryAfter ?? 0)));
    }
  }

  async #look() {
    try {
      const table = await this.#api.get("/invitation");
      if (!gameNamed(table.rules)) throw new RequestError(422, "", null, "unknown_game");
      [this.table, this.outage] = [table, null];
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (error.code === "no_table") forgetTable(this.ticket.table);
      this.outage = error;
    }
    this.#session.update();
  }
}
