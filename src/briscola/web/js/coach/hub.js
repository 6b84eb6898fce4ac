/** The dialog that lists the lessons and the puzzles. */

import { t, word } from "../lang/coach/index.js";
import { byId, fill, html, onPress, setText } from "../view/dom.js";
import { LESSONS, STEPS } from "./lessons.js";
import { progress } from "./progress.js";

/** Those that have enough puzzles to practise. */
export const THEMES = [
  "take",
  "cash",
  "discard",
  "trumps",
  "loads",
  "suits",
  "duck",
  "strong",
  "face_up",
  "score",
  "ending",
  "partner",
];

/** @param {string} id */
export const select = (id) => /** @type {HTMLSelectElement} */ (byId(id));

/**
 * @param {number} players The game's, until the player has chosen for the puzzles.
 * @param {(step: number) => unknown} startLesson
 */
export function drawHub(players, startLesson) {
  const { lessons, seats, theme, seen, solved } = progress();
  const items = LESSONS.map((lesson, place) => {
    const done = lessons.includes(lesson);
    const button = html(
      "button",
      { type: "button", class: done ? "done" : "" },
      html("b", { "aria-hidden": "true" }, done ? "✓" : String(place + 1)),
      word(`course.${lesson}`),
      done && html("span", { class: "unseen" }, t("course.finished")),
    );
    return html(
      "li",
      {},
      onPress(button, () => startLesson(STEPS.findIndex((step) => step.lesson === lesson))),
    );
  });
  fill(byId("lesson-list"), ...items);
  const options = THEMES.map((name) => html("option", { value: name }, word(`theme.${name}`)));
  fill(select("puzzle-theme"), html("option", { value: "" }, t("theme.any")), ...options);
  select("puzzle-theme").value = THEMES.includes(theme) ? theme : "";
  select("puzzle-seats").value = String(seats ?? players);
  const score = seen.length > 0 ? `${t("puzzle.score", { solved, count: seen.length })}. ` : "";
  setText("puzzle-note", score + t("puzzle.note"));
}
