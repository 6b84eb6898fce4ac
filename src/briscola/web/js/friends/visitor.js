/** Someone who has opened a table's link and has no seat yet. They may take an empty one, or knock for their own. */

import { RequestError, sleep } from "../net/http.js";
import { TableApi } from "./api.js";
import { emptyScene } from "./scenes.js";
import { FRAGMENT } from "./ticket.js";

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
   * @param {Ticket} ticket It has a key only while a knock waits for its answer.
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

  get knocking() {
    return Boolean(this.ticket.key);
  }

  scene() {
    return emptyScene(this.ticket, this.table, null);
  }

  play() {}

  next() {}

  close() {
    this.#stopper.abort();
  }

  /**
   * @param {string | undefined} name
   * @param {number} seat
   */
  async join(name, seat) {
    if (await this.#ask("/join", { name, seat })) this.#onSeated();
  }

  /** @param {number} place */
  knock(place) {
    return this.#ask("/knock", { place });
  }

  /**
   * Resolves to whether a key came.
   * @param {"/join" | "/knock"} route
   * @param {object} body
   */
  async #ask(route, body) {
    if (this.asking) return false;
    [this.asking, this.failure] = [true, null];
    this.#session.update();
    try {
      this.ticket.key = (await this.#api.post(route, body)).key;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.failure = error;
    }
    this.asking = false;
    if (route === "/knock" || this.failure) this.#session.update();
    return !this.failure && !this.#stopper.signal.aborted;
  }

  async #keepLooking() {
    const { signal } = this.#stopper;
    while (!signal.aborted && !this.outage?.refused) {
      const admitted = this.knocking && (await this.#isAdmitted());
      if (admitted) return signal.aborted || this.#onSeated();
      if (!this.table || !document.hidden) await this.#look();
      await sleep(Math.max(LOOK_MS, 1000 * (this.outage?.retryAfter ?? 0)));
    }
  }

  async #look() {
    try {
      [this.table, this.outage] = [await this.#api.get("/invitation"), null];
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.outage = error;
    }
    this.#session.update();
  }

  async #isAdmitted() {
    try {
      return Boolean(await new TableApi(this.ticket.table, this.ticket.key).get(""));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (error.code === "wrong_key")
        [this.ticket.key, this.failure] = [undefined, new RequestError(403, "", null, "refused")];
      return false;
    }
  }
}
