/** Results on their way to the server. Each is tried for as long as the tab lives, under one key, so it counts once. */

import { tabNumber } from "../game/chance.js";
import { sendResult } from "../net/api.js";

/** @import { Result } from "../net/api.js" */

/** @typedef {"sending" | "waiting" | "sent" | "refused"} Report */
/** @typedef {{ result: Omit<Result, "tab">, key: string, report: Report }} Letter */

/** @param {Letter} letter */
const isUnsent = ({ report }) => report === "waiting" || report === "sending";

export class Outbox {
  /** Made at each load of the page, and never kept. */
  #tab = tabNumber();
  /** @type {Letter[]} The latest, and any before it that are still to be sent. */
  letters = [];
  #stopper = new AbortController();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** What became of the latest result. */
  get report() {
    return this.letters.at(-1)?.report ?? null;
  }

  /** How many results are waiting for the server to come back. */
  get waiting() {
    return this.letters.filter(({ report }) => report === "waiting").length;
  }

  /**
   * @param {Letter["result"]} result
   * @param {string} key
   */
  post(result, key) {
    /** @type {Letter} */
    const letter = { result, key, report: "sending" };
    this.letters = [...this.letters.filter(isUnsent), letter];
    this.#send(letter);
  }

  /** Tries at once, instead of at the end of the wait. */
  sendNow() {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    for (const letter of this.letters.filter(isUnsent)) this.#send(letter);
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
    await sendResult({ ...letter.result, tab: this.#tab }, letter.key, signal, () => note("waiting")).then(
      () => note("sent"),
      () => note("refused"),
    );
  }
}
