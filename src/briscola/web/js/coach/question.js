/** A position in which to find the best move. Once one is chosen, every card shows its chance, and can be asked about. */

import { isDeckEmpty, lastDrawerOf, scoresOf, tricksIn } from "../game/rules.js";
import { t } from "../lang/coach/index.js";
import { percent, theCard } from "../lang/index.js";
import { nameOf } from "../view/names.js";
import { isExact, lineWords, withBothHands } from "./ending.js";
import { Exercise } from "./exercise.js";
import { stillOut, tracker } from "./tracker.js";

/** @import { Move, Position } from "../game/rules.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Panel } from "./exercise.js" */

export class Question extends Exercise {
  /** @type {Move | null} The move that the panel speaks of. */
  shown = null;

  /**
   * @param {Session} session
   * @param {Position} position
   * @param {Record<Move, number>} chances
   * @param {Move} answer
   */
  constructor(session, position, chances, answer) {
    super(session, position);
    this.asked = position;
    this.chances = chances;
    this.answer = answer;
  }

  /** @returns {Scene} */
  scene() {
    return { ...super.scene(), ...(this.picked && { words: { status: t("question.compare") } }) };
  }

  /** @param {Move} move */
  choose(move) {
    this.picked ??= move;
    this.shown = move;
    if (isExact(this.position)) this.position = withBothHands(this.asked);
  }

  /** @param {Move} move */
  play(move) {
    this.choose(move);
    this.session.update();
  }

  /** "Trick 12 · 25 to 24". The plates may be set to hide the score, which a puzzle needs. */
  get standing() {
    const [ours, theirs] = scoresOf(this.asked, this.seat);
    return t("question.standing", { trick: this.asked.tricks.length + 1, ours, theirs });
  }

  /** Who holds the card that lay face up, if that is known to all and the table doesn't show it. */
  get #holder() {
    const { asked } = this;
    if (!isDeckEmpty(asked) || isExact(asked) || !stillOut(asked).includes(asked.faceUp)) return [];
    const atLastDraw = { ...asked, tricks: asked.tricks.slice(0, tricksIn(asked.rules) - asked.hands[0].length) };
    return [
      t("question.holder", { name: nameOf(this.scene(), lastDrawerOf(atLastDraw)), card: theCard(asked.faceUp) }),
    ];
  }

  /**
   * The parts of the panel that every question has.
   * @param {string[]} text
   * @returns {Pick<Panel, "text" | "picture" | "badges" | "answer">}
   */
  about(text) {
    const picture = tracker(this.asked);
    if (!this.shown) return { text: [...text, ...this.#holder], picture };
    const line = isExact(this.position) ? [lineWords(this.position, this.seat, this.shown)] : [];
    const badges = Object.fromEntries(Object.entries(this.chances).map(([move, chance]) => [move, percent(chance)]));
    return { text: [...text, ...line], picture, badges, answer: this.answer };
  }
}
