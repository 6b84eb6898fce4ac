/** Which source has the table, and which screen is on show. */

import { shownCardsOf } from "../game/tableau.js";
import { setLanguage } from "../lang/index.js";
import { fetchConfig } from "../net/api.js";
import { sleep } from "../net/http.js";
import { Analyst } from "./analyst.js";
import { rulesOf } from "./settings.js";
import { isRetry, isReview, Store } from "./store.js";

/** @import { Move } from "../game/rules.js" */
/** @import { Solo } from "../solo/game.js" */
/** @import { Scene, Source } from "./scene.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Screen, State } from "./store.js" */

const READY_POLL_MS = 1500;

/**
 * The moves so far and the player's cards, which a real game's Undo can change with no move made.
 * @param {Scene} scene
 */
const momentOf = ({ tableau, seat }) => `${tableau.moves} ${shownCardsOf(tableau, seat)}`;

export class Session {
  /** @type {Source} */
  #hosted;
  /** @type {Source | null} A second try at a move of the reviewed game. */
  #retry = null;
  /** @type {Source | null} The one whose table is on the screen. */
  #running = null;

  /**
   * @param {Settings} settings
   * @param {() => Promise<void>} prepareReview Loads what a review needs before it can be shown.
   * @param {(session: Session) => Solo} makeHome Makes the source that has the table when no other has.
   */
  constructor(settings, prepareReview, makeHome) {
    setLanguage(settings.lang);
    this.analyst = new Analyst(this, prepareReview);
    this.home = this.#hosted = makeHome(this);
    /** @type {Omit<State, "scene">} */
    const state = {
      settings,
      // Until the server has answered, its buttons show and report their own failure, and it plays every card.
      config: { ready: true, analysis: true, local_ending: false, rules: [rulesOf(settings)], tables: false },
      deck: null,
      screen: "table",
      away: false,
      showHand: false,
      hint: null,
      reviewing: false,
      review: null,
      retryReview: null,
    };
    this.store = new Store({ ...state, scene: this.home.scene(/** @type {State} */ (state)) });
  }

  /** @returns {State} */
  get state() {
    return this.store.state;
  }

  /** The source of the scene. */
  get source() {
    return this.#sourceOn(this.state.screen);
  }

  /** The source that has the table, even while a second try is on the screen. */
  get hosted() {
    return this.#hosted;
  }

  /**
   * @param {Screen} screen
   * @returns {Source}
   */
  #sourceOn(screen) {
    return (isRetry(screen) && this.#retry) || this.#hosted;
  }

  /**
   * Changes the state, and takes a new scene from its source. A hint lasts only as long as its position.
   * @param {Partial<State>} changes
   */
  update(changes = {}) {
    const before = this.state;
    const state = { ...before, ...changes, away: this.#hosted !== this.home };
    setLanguage(state.settings.lang);
    const scene = this.#sourceOn(state.screen).scene(state);
    const movedOn =
      state.screen !== before.screen || scene.id !== before.scene.id || momentOf(scene) !== momentOf(before.scene);
    if (movedOn) this.analyst.cancel();
    this.store.set({ ...state, scene, ...(movedOn && { hint: null, reviewing: false }) });
  }

  /** Asks what the server offers, and goes on asking for as long as it is getting ready. */
  async loadConfig() {
    // A server that has stopped answering isn't getting ready, and the table should say what is wrong.
    const onWait = () => this.update({ config: { ...this.state.config, ready: true } });
    for (;;) {
      const config = await fetchConfig(onWait).catch(() => ({ ...this.state.config, ready: true }));
      this.update({ config });
      if (config.ready) return;
      await sleep(READY_POLL_MS);
    }
  }

  /** @param {Screen} screen */
  canGo(screen) {
    const { review, retryReview } = this.state;
    const there = { table: true, review, retry: this.#retry, "retry-review": retryReview };
    return Boolean(there[screen]);
  }

  /**
   * Shows a screen, or the table if that screen is no longer there. Only a table that is on show plays on.
   * @param {Screen} screen
   */
  go(screen) {
    this.#show(this.canGo(screen) ? screen : "table");
  }

  /**
   * @param {Screen} screen
   * @param {Partial<State>} changes
   */
  #show(screen, changes = {}) {
    const [before, running] = [this.#running, isReview(screen) ? null : this.#sourceOn(screen)];
    this.#running = running;
    if (running !== before) before?.pause?.();
    this.update({ ...changes, screen });
    if (running !== before) running?.resume?.();
  }

  /**
   * Shows the table with another source, or another game, on it. The last one's review and second try go.
   * @param {Source} source
   * @param {Partial<State>} changes
   */
  host(source, changes = {}) {
    const leaving = this.#hosted;
    this.#running?.pause?.();
    [this.#hosted, this.#retry, this.#running] = [source, null, null];
    if (leaving !== source) leaving.close?.();
    this.#show("table", { ...changes, review: null, retryReview: null });
  }

  goHome() {
    this.host(this.home);
  }

  /**
   * Shows a second try. The game that it comes from stays, and so does its review.
   * @param {Source} source
   */
  tryAgain(source) {
    this.#retry = source;
    this.#show("retry", { retryReview: null });
  }

  /**
   * Shows a review. A new one of the hosted game drops the second try that came from the last.
   * @param {Screen} screen
   * @param {State["review"]} review
   */
  showReview(screen, review) {
    if (isRetry(screen)) return this.#show(screen, { retryReview: review });
    if (review?.data === this.state.review?.data) return this.#show(screen, { review });
    this.#retry = null;
    this.#show(screen, { review, retryReview: null });
  }

  /**
   * Reviews a scoresheet, and leaves the table as it is. Rejects if the server can't.
   * @param {string | Uint8Array<ArrayBuffer>} sheet
   * @param {{ seat: number, onlooker: boolean, names?: (string | null)[] }} reader
   * @param {number} [game] Which one, from 1, of a file that holds several.
   */
  reviewSheet(sheet, reader, game) {
    return this.analyst.reviewSheet(sheet, reader, game);
  }

  /**
   * Makes a move for the player, if it is theirs to make.
   * @param {Move | null | undefined} move
   */
  play(move) {
    const { scene, screen } = this.state;
    if (move && scene.phase === "turn" && !isReview(screen) && scene.tableau.legal.includes(move)) {
      this.source.play(move);
    }
  }

  toggleShowHand() {
    this.source.onShowHand?.();
    this.update({ showHand: !this.state.showHand });
  }
}
