/** Runs the game on the table at a human pace: deals, plays for BriscolAI, gathers, and stops for the player. */

import { tabNumber } from "../game/chance.js";
import { solveEndgame } from "../game/endgame.js";
import * as rules from "../game/rules.js";
import { fetchMove, sendResult } from "../net/api.js";
import { sleep } from "../net/http.js";
import { counted } from "./match.js";
import { counts, resultOf } from "./round.js";
import { PACES } from "./settings.js";

/** @import { Card } from "../game/cards.js" */
/** @import { Store } from "./store.js" */

/** Lets the second half of a double tap on a button pass before any card is live. */
const OPENING_MS = 400;

export class Dealer {
  #store;
  #tab = tabNumber();
  #stopper = new AbortController();
  #resultsSent = 0;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** Aborts when the game moves on from where it now stands waiting, or leaves the table. */
  get signal() {
    return this.#stopper.signal;
  }

  stop() {
    this.#stopper.abort();
    this.#stopper = new AbortController();
  }

  /** Takes up the game that is now on the table. */
  resume(delay = OPENING_MS) {
    this.stop();
    const over = rules.due(this.#store.state.round.position) === "end";
    this.#store.update({ phase: over ? "over" : "busy", trouble: null, hint: null });
    if (over) return;
    const { signal } = this;
    this.#run(delay, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
  }

  /**
   * Plays the card in one of the player's three places, if it is their turn.
   * @param {number} place
   */
  playFrom(place) {
    const { phase, screen, round } = this.#store.state;
    const card = round.position.hands[round.seat][place];
    if (phase !== "turn" || screen !== "table" || !card) return;
    this.resume(0);
    this.#lay(card);
  }

  /**
   * @param {number} delay
   * @param {AbortSignal} signal
   */
  async #run(delay, signal) {
    const store = this.#store;
    await sleep(delay, signal);
    for (;;) {
      const { position, seat } = store.state.round;
      const { flight, hold } = PACES[store.state.settings.pace];
      const step = rules.due(position);
      if (step === "draw") {
        store.updateRound({ position: rules.draw(position) });
        await sleep(flight * (position.drawn < rules.DEALT ? 0.4 : 0.7), signal);
      } else if (step === "gather") {
        await sleep(hold, signal);
        store.updateRound({ position: rules.gather(position) });
        await sleep(flight, signal);
      } else if (step === "end") {
        return this.#finish();
      } else if (rules.moverOf(position) === seat) {
        return store.update({ phase: "turn" });
      } else {
        this.#lay(await this.#opponentsCard(signal));
      }
    }
  }

  /** @param {AbortSignal} signal */
  async #opponentsCard(signal) {
    const store = this.#store;
    const { round, settings } = store.state;
    const view = rules.viewOf(round.position);
    const deckEmpty = round.position.drawn === rules.CARDS;
    if (!deckEmpty && settings.level !== "champion") store.unrate("level");
    const [card] = await Promise.all([
      deckEmpty
        ? solveEndgame(view).card
        : fetchMove(view, settings.level, signal, (trouble) => store.update({ trouble })),
      sleep(PACES[settings.pace].think, signal),
    ]);
    signal.throwIfAborted();
    if (store.state.trouble) store.update({ trouble: null });
    return card;
  }

  /** @param {Card} card */
  #lay(card) {
    const position = rules.play(this.#store.state.round.position, card);
    this.#store.updateRound({ position });
    if (position.moves.length === rules.CARDS && !this.#store.state.round.unrated) this.#report();
  }

  async #report() {
    const mine = ++this.#resultsSent;
    this.#store.update({ report: "sending" });
    const sent = await sendResult(resultOf(this.#store.state.round, this.#tab)).then(
      () => true,
      () => false,
    );
    if (mine === this.#resultsSent) this.#store.update({ report: sent ? "sent" : "failed" });
  }

  #finish() {
    const { round, match, tally } = this.#store.state;
    const outcome = rules.outcomeOf(rules.scoreOf(round.position, round.seat));
    const totals = counts(round) ? { match: counted(match, outcome), tally: counted(tally, outcome) } : {};
    this.#store.update({ phase: "over", ...totals });
  }
}
