/** One step of the first course: a task, a card to play, and the coach's answer to that card. */

import { suitOf } from "../game/cards.js";
import { play } from "../game/rules.js";
import { t, word } from "../lang/coach/index.js";
import { capitalised, theCard } from "../lang/index.js";
import { sleep } from "../net/http.js";
import { PACES } from "../state/pace.js";
import { peckingOrder } from "../view/help.js";
import { Exercise, positionIn } from "./exercise.js";
import { LESSONS, STEPS } from "./lessons.js";
import { keep, progress } from "./progress.js";
import { stillOut, tracker } from "./tracker.js";

/** @import { Move } from "../game/rules.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Panel } from "./exercise.js" */

export class Lesson extends Exercise {
  fragment = "#lessons";
  #place;
  #step;
  #answered = false;

  /**
   * @param {Session} session
   * @param {number} place Among the steps.
   */
  constructor(session, place) {
    super(session, positionIn(STEPS[place]));
    this.#place = place;
    this.#step = STEPS[place];
    keep({ step: place });
  }

  /** @returns {Scene} */
  scene() {
    return { ...super.scene(), phase: this.picked ? "busy" : "turn" };
  }

  /** @param {Move} card */
  async play(card) {
    const { lesson, answer, replies } = this.#step;
    [this.picked, this.position] = [card, play(this.position, card)];
    if (replies) {
      this.session.update();
      await sleep(PACES[this.session.state.settings.pace].think);
      this.position = play(this.position, replies[card]);
    }
    this.#answered = true;
    const endsLesson = card === answer && STEPS[this.#place + 1]?.lesson !== lesson;
    if (endsLesson) keep({ lessons: [...new Set([...progress().lessons, lesson])] });
    this.session.update();
  }

  next() {
    const place = this.#place + Number(this.picked === this.#step.answer);
    if (place < STEPS.length) return this.session.host(new Lesson(this.session, place));
    keep({ step: 0 });
    this.session.goHome();
  }

  /** @returns {Panel} */
  panel() {
    const { id, lesson, answer, briscola, moves, picture } = this.#step;
    const kicker = t("course.place", { number: LESSONS.indexOf(lesson) + 1, count: LESSONS.length });
    const names = {
      led: moves && theCard(moves.slice(-2)),
      face_up: theCard(briscola),
      trump: t(`suit.${suitOf(briscola)}`),
    };
    if (!this.#answered || !this.picked) {
      const pictures = { order: peckingOrder, count: () => tracker(this.position) };
      const [first, second] = stillOut(this.position).map(theCard);
      const text = [word(`lesson.${id}`, { ...names, first, second })];
      return { kicker, title: word(`course.${lesson}`), text, picture: picture && pictures[picture]() };
    }
    const text = [capitalised(word(`lesson.${id}.${this.picked}`, { ...names, card: theCard(this.picked) }))];
    if (this.picked !== answer) {
      return { kicker, title: t("course.wrong"), verdict: "wrong", text, next: t("action.retry") };
    }
    const last = this.#place === STEPS.length - 1;
    if (last) text.push(t("course.done"));
    return { kicker, title: t("coach.right"), verdict: "right", text, next: t(last ? "course.play" : "coach.next") };
  }
}
