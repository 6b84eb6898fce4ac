/** The position on show. The server's states may leap ahead, and this follows them at a pace that a person can. */

import { play, seatsOf, start } from "../../game/rules.js";
import { positionOf, stepTowards, withHands } from "../../game/views.js";
import { catchUp } from "../../state/pace.js";

/** @import { Move, Position } from "../../game/rules.js" */
/** @import { SeatView } from "../../game/views.js" */
/** @import { Pace } from "../../state/pace.js" */

/** A page that is further behind, as after a locked phone, goes straight to the present. */
const MOST_TRICKS_BEHIND = 2;

export class Playback {
  #view;
  #paceNow;
  #onChange;
  /** @type {AbortController | null} Set while steps are being shown. */
  #walk = null;

  /**
   * One game's. The deal is shown if the seat has yet to play.
   * @param {SeatView} view
   * @param {() => Pace} paceNow
   * @param {() => void} onChange
   */
  constructor(view, paceNow, onChange) {
    this.#view = view;
    this.#paceNow = paceNow;
    this.#onChange = onChange;
    /** @type {Position} */
    this.position = view.moves.length <= view.seat ? start(view.rules, view.briscola) : positionOf(view);
  }

  /** Whether the position is that of the latest view. */
  get settled() {
    return !this.#walk && this.position.moves.length === this.#view.moves.length;
  }

  /**
   * Shows the seat's own move at once. The position then waits for a view that has it.
   * @param {Move} move
   */
  play(move) {
    this.position = play(this.position, move);
  }

  /** @param {SeatView} view */
  follow(view) {
    this.#view = view;
    const { moves } = this.position;
    const behind = view.moves.length - moves.length;
    if (behind < 0) return;
    const otherCourse = moves.some((move, index) => move !== view.moves[index]);
    if (otherCourse || document.hidden || behind > MOST_TRICKS_BEHIND * seatsOf(view)) this.jump();
    else if (!this.#walk) this.#walkOn();
  }

  /** Goes straight to the latest view, dropping any move that it lacks. */
  jump() {
    this.stop();
    this.position = positionOf(this.#view);
  }

  stop() {
    this.#walk?.abort();
    this.#walk = null;
  }

  async #walkOn() {
    if (!stepTowards(this.position, this.#view)) return;
    this.#walk = new AbortController();
    const { signal } = this.#walk;
    /** @param {Position} position */
    const show = (position) => {
      if (signal.aborted) return;
      this.position = position;
      this.#onChange();
    };
    try {
      do await catchUp(this.position, this.#view, show, this.#paceNow, signal);
      while (!signal.aborted && stepTowards(this.position, this.#view));
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    if (signal.aborted) return;
    this.#walk = null;
    show(withHands(this.position, this.#view));
  }
}
