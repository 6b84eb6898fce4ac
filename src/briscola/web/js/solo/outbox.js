/** Results on their way to the server. Each is tried for as long as the tab lives, under one key, so it counts once. */

import { resultKey, tabNumber } from "../game/chance.js";
import { sendResult } from "../net/api.js";
import { resultOf } from "../state/round.js";

/** @import { Result } from "../net/api.js" */
/** @import { Round } from "../state/round.js" */

/** @typedef {"sending" | "waiting" | "sent" | "refused"} Report */
/** @typedef {{ result: Result, key: string, report: Report }} Letter */

export class Outbox {
  #tab = tabNumber();
  /** @type {Letter[]} */
  #letters = [];
  #stopper = new AbortController();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** What became of the latest result. */
  get report() {
    return this.#letters.at(-1)?.report ?? null;
  }

  /** How many results are waiting for the server to come back. */
  get waiting() {
    return this.#letters.filter(({ report }) => report === "waiting").length;
  }

  /** @param {Round} round A finished game. */
  post(round) {
    /** @type {Letter} */
    const letter = { result: resultOf(round, this.#tab), key: resultKey(), report: "sending" };
    this.#letters.push(letter);
    this.#send(letter);
  }

  /** Tries at once, instead of at the end of the wait. */
  sendNow() {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    for (const letter of this.#letters) {
      if (letter.report === "waiting" || letter.report === "sending") this.#send(letter);
    }
  }

  /** @param {Letter} letter */
  async #send(letter) {
    const { signal } = this.#stopper;
    /** @param {Report} report */
    const note = (report) => {
      if (signal.aborted || letter.report === report) return;
      letter.report = report;
      this.#onChange();
    };
    letter.report = "sending";
    this.#onChange();
    await sendResult(letter.result, letter.key, signal, () => note("waiting")).then(
      () => note("sent"),
      () => note("refused"),
    );
  }
}
