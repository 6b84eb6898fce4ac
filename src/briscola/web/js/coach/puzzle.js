/** One of the shipped puzzles, and the links to them: `#puzzle=1-ID`, and `#puzzle=today`. */

import { t, word } from "../lang/coach/index.js";
import "../lang/hints/index.js";
import { capitalised, percent, theCard } from "../lang/index.js";
import { levelAfter, levelOf, nextPuzzle, ofTheDay } from "./choice.js";
import { isExact } from "./ending.js";
import { positionIn } from "./exercise.js";
import { keep, progress } from "./progress.js";
import { Question } from "./question.js";

/** @import { Move } from "../game/rules.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Puzzle } from "./data.js" */
/** @import { Panel } from "./exercise.js" */

/** A link pasted from a message often brings along the punctuation that followed it. */
const LINK = /^#puzzle=(?:1-(?<id>[0-9a-f]{8})|(?<today>today))(?:\W|%[0-9a-f]{2})*$/i;
const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard"]);

/**
 * @param {Puzzle[]} puzzles
 * @param {string} fragment
 */
export function linkedPuzzle(puzzles, fragment) {
  const link = LINK.exec(fragment)?.groups;
  return link?.today ? ofTheDay(puzzles) : puzzles.find(({ id }) => id === link?.id.toLowerCase());
}

/**
 * @param {Session} session
 * @param {Puzzle[]} puzzles
 */
export const anotherPuzzle = (session, puzzles) =>
  nextPuzzle(puzzles, { ...progress(), seats: progress().seats ?? Number(session.state.settings.players) });

export class PuzzleQuestion extends Question {
  fragment = "#puzzles";
  #puzzles;
  #puzzle;
  #notice;

  /**
   * @param {Session} session
   * @param {Puzzle[]} puzzles
   * @param {Puzzle} puzzle
   * @param {"bad_link"} [notice]
   */
  constructor(session, puzzles, puzzle, notice) {
    super(session, positionIn(puzzle), puzzle.chances, puzzle.answer);
    this.#puzzles = puzzles;
    this.#puzzle = puzzle;
    this.#notice = notice;
    const picked = progress().puzzle === puzzle.id ? progress().picked : null;
    if (picked && Object.hasOwn(puzzle.chances, picked)) this.choose(picked);
    else keep({ puzzle: puzzle.id, picked: null });
  }

  /** @param {Move} card */
  play(card) {
    const [{ id, answer }, { seen, solved, level }] = [this.#puzzle, progress()];
    const right = card === answer;
    const counted = !seen.includes(id) && {
      seen: [...seen, id],
      solved: solved + Number(right),
      level: levelAfter(level, right),
    };
    if (!this.picked) keep({ picked: card, ...counted });
    super.play(card);
  }

  next() {
    this.session.host(new PuzzleQuestion(this.session, this.#puzzles, anotherPuzzle(this.session, this.#puzzles)));
  }

  /** @param {Move} shown */
  #explanation(shown) {
    const { answer, tempting, reasons } = this.#puzzle;
    const best = theCard(answer);
    if (isExact(this.position)) return shown === answer ? [] : [capitalised(t("puzzle.best", { best }))];
    const other = shown === answer ? tempting : shown;
    const { code, card, points, odds } = reasons[other];
    const why = word(`why.${code}`, { card: theCard(card), points, odds: percent(odds ?? 0) });
    return [`${capitalised(t("puzzle.better", { best, other: theCard(other) }))} ${capitalised(why)}`];
  }

  /** @returns {Panel} */
  panel() {
    const [puzzle, { seen, solved }] = [this.#puzzle, progress()];
    const name = t(puzzle === ofTheDay(this.#puzzles) ? "puzzle.daily" : "puzzle.one");
    const shared = { kicker: `${name} · ${this.standing}`, link: `#puzzle=1-${puzzle.id}` };
    if (!this.shown) {
      const notice = this.#notice ? [t(`puzzle.${this.#notice}`)] : [];
      return { ...shared, title: t("question.find"), ...this.about(notice) };
    }
    const right = this.picked === puzzle.answer;
    const difficulty = DIFFICULTIES[Math.floor(DIFFICULTIES.length * levelOf(this.#puzzles, puzzle))];
    const labels = [word(`theme.${puzzle.theme}`), t(`puzzle.${difficulty}`)];
    return {
      ...shared,
      title: t(right ? "coach.right" : "question.wrong"),
      verdict: right ? "right" : "wrong",
      next: t("coach.next"),
      fine: [...labels, t("puzzle.score", { solved, count: seen.length })].join(" · "),
      ...this.about(this.#explanation(this.shown)),
    };
  }
}
