/** The routes of live tables. docs/tables.md describes them. */

import { RequestError, request } from "../net/http.js";

/** @import { Series } from "../chiamata/scene.js" */
/** @import { Card } from "../game/cards.js" */
/** @import { Move, Rules } from "../game/rules.js" */
/** @import { Level } from "../state/settings.js" */

export const REACTIONS = /** @type {const} */ (["hello", "well_played", "lucky", "oops", "thanks", "good_game"]);

/**
 * @typedef {object} Chair Who sits in one place. Places stay put, while seats move on with the lead.
 * @property {number} place
 * @property {boolean} taken
 * @property {boolean} open Empty, or freed for a newcomer.
 * @property {string | null} name
 * @property {Level | null} level A bot's.
 * @property {boolean} away
 * @property {boolean} replaceable Away or idle for so long that BriscolAI may be asked to stand in.
 * @property {boolean} freeable The same, for offering the seat to a newcomer.
 * @property {{ name: string | null } | null} successor Who has this place from the next game.
 * @property {boolean} stand_in
 * @property {boolean} ready For the next game.
 * @property {{ id: number, name: (typeof REACTIONS)[number] } | null} reaction The latest.
 */
/** @typedef {{ target: number, wins: number[], draws: number, winner: number | null }} Standing By side. */
/**
 * @typedef {object} Invitation
 * @property {Rules} rules Or "chiamata", which has a `series` and no `match`.
 * @property {Standing} match
 * @property {Series} [series]
 * @property {boolean} started
 * @property {Chair[]} players By seat.
 */
/** @typedef {{ rules: Rules, deal: Card[], moves: Move[], players: string[], stand_in: number[] }} GameRecord */
/**
 * @typedef {object} OwnView
 * @property {number} number The game's, at this table.
 * @property {number} step
 * @property {number} version
 * @property {number} place
 * @property {number} seat
 * @property {boolean} playing False before the start, and for a newcomer until the next game.
 * @property {number | null} turn
 * @property {Card[]} hand
 * @property {Card} briscola Null before the start.
 * @property {Move[]} moves
 * @property {Card[] | null} partner
 * @property {boolean} finished
 * @property {string} commitment
 * @property {string} [salt]
 * @property {GameRecord} [game]
 */
/** @typedef {Invitation & OwnView} TableState */

/** The server ends a stream after 30 s, so one that lasts longer has died unnoticed. */
const STREAM_MS = 36_000;

/**
 * @param {{ rules: string, seats: string[], match?: number, series?: number, name?: string }} settings
 * @returns {Promise<{ table: string, seat: number, key: string }>}
 */
export const makeTable = (settings) => request("/api/tables", JSON.stringify(settings));

/** One table's routes, as a visitor or with a seat's key. Each call rejects with a RequestError. */
export class TableApi {
  #path;
  /** @type {Record<string, string>} */
  #headers;

  /**
   * @param {string} table
   * @param {string} [key]
   */
  constructor(table, key) {
    this.#path = `/api/tables/${table}`;
    this.#headers = key ? { Authorization: `Bearer ${key}` } : {};
  }

  /** @param {"" | "/invitation" | "/games"} route */
  get(route) {
    return request(this.#path + route, undefined, { headers: this.#headers });
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  post(route, body = {}) {
    return request(this.#path + route, JSON.stringify(body), { headers: this.#headers });
  }

  /**
   * Reads one stream of states to its end, however that comes. It rejects only if no state came at all.
   * @param {(state: TableState) => void} onState
   * @param {AbortSignal} stop
   */
  async watch(onState, stop) {
    // AbortSignal.any would do this, but iOS before 17.4 lacks it.
    const either = new AbortController();
    const timer = setTimeout(() => either.abort(), STREAM_MS);
    stop.addEventListener("abort", () => either.abort(), { signal: either.signal });
    try {
      await this.#read(onState, either.signal);
    } finally {
      clearTimeout(timer);
      either.abort();
    }
  }

  /**
   * @param {(state: TableState) => void} onState
   * @param {AbortSignal} signal
   */
  async #read(onState, signal) {
    const options = { headers: this.#headers, signal, cache: /** @type {const} */ ("no-store") };
    const response = await fetch(`${this.#path}/events`, options).catch(() => null);
    if (!response?.body) throw new RequestError(0);
    if (!response.ok) throw await refusalOf(response);
    let heard = false;
    for await (const line of linesOf(response.body)) {
      if (!line.startsWith("data:") || signal.aborted) continue;
      heard = true;
      onState(JSON.parse(line.slice("data:".length)));
    }
    if (!heard) throw new RequestError(0);
  }
}

/** @param {Response} response */
async function refusalOf(response) {
  const answer = await response.json().catch(() => null);
  return new RequestError(response.status, "", null, String(answer?.code ?? ""));
}

/**
 * A stream's whole lines, until it ends or breaks.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 */
async function* linesOf(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const chunk = await reader.read().catch(() => null);
    if (!chunk || chunk.done) return;
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}
