/** A player's own slips, set again as puzzles. */

import { replay } from "../game/rules.js";
import { seenFrom } from "../game/views.js";
import { t } from "../lang/coach/index.js";
import { capitalised, moveName } from "../lang/index.js";
import { reasonWords } from "../review/view/words.js";
import { isRetry } from "../state/store.js";
import { Question } from "./question.js";

/** @import { Review, ReviewedMove } from "../review/state.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Panel } from "./exercise.js" */

/** @typedef {{ game: Review["game"], step: number, move: ReviewedMove }} Slip */

/** The review calls no move a slip that gives up less than this. */
const CLOSE_ENOUGH = 0.02;

export class SlipQuestion extends Question {
  #slips;
  #place;

  /**
   * @param {Session} session
   * @param {Slip[]} slips
   * @param {number} place
   */
  constructor(session, slips, place = 0) {
    const { game, step, move } = slips[place];
    const position = replay(game.deal, game.moves.slice(0, step), game.rules);
    super(session, seenFrom(position, move.seat), move.chances, move.best);
    this.#slips = slips;
    this.#place = place;
  }

  get #fromReview() {
    return isRetry(this.session.state.screen);
  }

  next() {
    const { session } = this;
    if (this.#place + 1 < this.#slips.length) session.tryAgain(new SlipQuestion(session, this.#slips, this.#place + 1));
    else if (this.#fromReview) session.go("review");
    else session.goHome();
  }

  /** @returns {Panel} */
  panel() {
    const [number, count, { move }] = [this.#place + 1, this.#slips.length, this.#slips[this.#place]];
    const kicker = `${t("slip.place", { number, count })} · ${this.standing}`;
    if (!this.picked) return { kicker, title: t("question.find"), ...this.about([]) };
    const right = this.picked !== move.card && this.chances[this.answer] - this.chances[this.picked] < CLOSE_ENOUGH;
    const played = capitalised(t("slip.played", { move: moveName(move.card) }));
    const done = this.#fromReview ? "slip.review" : "action.home";
    return {
      kicker,
      title: t(right ? (this.picked === this.answer ? "coach.right" : "slip.as_good") : "question.wrong"),
      verdict: right ? "right" : "wrong",
      next: t(number < count ? "coach.next" : done),
      ...this.about([`${played} ${reasonWords(move)}`]),
    };
  }
}
