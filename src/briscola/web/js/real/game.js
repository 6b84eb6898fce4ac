/** A real game as a source of scenes for the table. */

import * as rules from "../game/rules.js";
import { tableauOf } from "../game/tableau.js";
import { explainNoReview } from "../input/prompts.js";
import { t } from "../lang/real/index.js";
import { slot } from "../state/entry.js";
import { download, timestamp } from "../view/download.js";
import { withPoints } from "../view/last-trick.js";
import { about, nameOf } from "../view/names.js";
import { after, awaited, begin, possible, writeSheet } from "./log.js";

/** @import { Position } from "../game/rules.js" */
/** @import { Company, Scene, Source } from "../state/scene.js" */
/** @import { Session } from "../state/session.js" */
/** @import { State } from "../state/store.js" */
/** @import { Entry, Progress, Setup } from "./log.js" */

/** How long a finished trick lies on the table, unless the next card is tapped sooner. */
const TRICK_SHOWN_MS = 900;

/** The game lives in the tab's history entry, and the address only says that there is one. */
export const FRAGMENT = "#real";
export const kept = slot("real", 1);

/**
 * @param {Setup} setup
 * @returns {Company}
 */
export function companyOf({ names, me }) {
  // Four players with no names go by the compass, which is shorter and says where each sits.
  const numbered = names.length === 2 || names.some(Boolean);
  const players = names.map((name, seat) => ({
    name: name || (numbered ? t("real.player", { number: seat + 1 }) : null),
  }));
  return { seat: me ?? 0, players, onlooker: me === null };
}

/** @implements {Source} */
export class RealGame {
  fragment = FRAGMENT;
  #session;
  #onNext;
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Progress[]} Before the first entry, and after each. */
  #steps;
  /** @type {Position | null} The last trick, while it is still on show. */
  #lingering = null;
  #timer = 0;
  /** Whether a scoresheet has all of it. */
  #saved;

  /**
   * @param {Session} session
   * @param {{ setup: Setup, entries?: Entry[], saved?: boolean }} log It goes on for as far as the entries make a game.
   * @param {(setup: Setup) => unknown} onNext Asked to start the next game.
   */
  constructor(session, { setup, entries = [], saved = false }, onNext) {
    this.#saved = saved;
    this.#session = session;
    this.#onNext = onNext;
    this.setup = setup;
    this.#steps = [begin(setup)];
    for (const entry of entries) if (!this.#add(entry)) break;
  }

  get progress() {
    return this.#steps[this.#steps.length - 1];
  }

  get awaited() {
    return awaited(this.setup, this.progress);
  }

  get possible() {
    return possible(this.setup, this.progress);
  }

  /** Whether the player is to move from a hand that is all known. They tap it there, and not in the picker. */
  get ownTurn() {
    const { position } = this.progress;
    const mover = rules.moverOf(position);
    return this.awaited === "move" && mover === this.setup.me && !position.hands[mover].includes(rules.HIDDEN);
  }

  get entryCount() {
    return this.#entries.length;
  }

  /** @param {Entry} entry */
  #add(entry) {
    if (!this.possible.includes(entry)) return false;
    this.#steps.push(after(this.setup, this.progress, entry));
    this.#entries.push(entry);
    return true;
  }

  /** @param {boolean} saved */
  #keep(saved) {
    this.#saved = saved;
    kept.save({ setup: this.setup, entries: [...this.#entries], saved });
  }

  /** @param {Position | null} position */
  #linger(position) {
    clearTimeout(this.#timer);
    this.#lingering = position;
    if (position) this.#timer = setTimeout(() => this.#linger(null), TRICK_SHOWN_MS);
    this.#session.update();
  }

  /** @param {Entry} entry */
  play(entry) {
    const before = this.progress.position;
    if (!this.#add(entry)) return;
    this.#keep(false);
    this.#linger(this.progress.position.tricks.length > before.tricks.length ? rules.play(before, entry) : null);
  }

  undo() {
    if (this.#entries.pop() !== undefined) this.#steps.pop();
    this.#keep(false);
    this.#linger(null);
  }

  resume() {
    this.#keep(this.#saved);
  }

  close() {
    clearTimeout(this.#timer);
    kept.clear();
  }

  next() {
    this.#onNext(this.setup);
  }

  /** Saves the scoresheet. There is none before the face-up card. */
  save() {
    if (this.#entries.length === 0) return;
    download(`scoresheet-${timestamp()}.json`, writeSheet(this.setup, this.progress));
    this.#keep(true);
  }

  review() {
    const { seat, players, onlooker = false } = companyOf(this.setup);
    const names = players.map(({ name }) => name ?? null);
    return this.#session
      .reviewSheet(writeSheet(this.setup, this.progress), { seat, onlooker, names })
      .catch(explainNoReview);
  }

  leaving() {
    if (this.progress.position.moves.length === 0 || this.#saved) return null;
    return { title: t("real.leave.title"), body: t("real.leave.body"), yes: t("real.leave.confirm") };
  }

  /** What to tap next. */
  #prompt() {
    const { position, drawn } = this.progress;
    const next = this.awaited;
    if (next === "own") return t(drawn.length < position.hands[0].length ? "real.ask.dealt" : "real.ask.drawn");
    if (next === "briscola" || next === "partner") return t(`real.ask.${next}`);
    if (next === "nothing") return "";
    const [mover, verb] = [rules.moverOf(position), position.table.length === 0 ? "lead" : "play"];
    const who = mover === this.setup.me ? "you" : "other";
    return t(`real.ask.${/** @type {"lead" | "play"} */ (verb)}.${who}`, {
      name: nameOf(companyOf(this.setup), mover),
    });
  }

  /**
   * @param {State} state
   * @returns {Scene}
   */
  scene(state) {
    const { position, skipped } = this.progress;
    const company = companyOf(this.setup);
    const shown = this.#lingering ?? position;
    const trick = position.table.length === 0 && position.tricks.at(-1);
    const note = trick ? `${withPoints(about(company, trick.winner, "takes"), trick, state)}.` : undefined;
    /** @type {Scene["phase"]} */
    let phase = this.ownTurn ? "turn" : "busy";
    if (this.awaited === "nothing") phase = "over";
    return {
      ...company,
      id: this,
      kind: "real",
      layout: "real",
      position: shown,
      tableau: tableauOf(shown, company.seat),
      phase: this.#lingering ? "busy" : phase,
      hints: this.setup.me !== null && !skipped,
      words: {
        status: this.#prompt(),
        note,
        kicker: t("action.real"),
        next: t("action.next"),
        fine: t("real.fine"),
        help: { title: t("action.real"), text: t("real.help") },
      },
    };
  }
}
