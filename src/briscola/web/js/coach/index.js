/** The coach: lessons, puzzles, the chart, and what a player's own games can teach. */

import { explainDamage, mayLeaveSource } from "../input/prompts.js";
import { t } from "../lang/coach/index.js";
import { RequestError } from "../net/http.js";
import { fetchMatch } from "../review/view/match.js";
import { rulesOf } from "../state/settings.js";
import { isReview } from "../state/store.js";
import { copyAddress } from "../view/clipboard.js";
import { ask, closeDialogs, dialog } from "../view/dialogs.js";
import { byId, onPress, paragraphs } from "../view/dom.js";
import { loadPart } from "../view/parts.js";
import { drawChart, otherSeating } from "./chart.js";
import { ofTheDay } from "./choice.js";
import { Lesson } from "./course.js";
import { fetchCharts, fetchPuzzles } from "./data.js";
import { drawHabits, drawNoHabits, FEWEST_GAMES } from "./habits.js";
import { drawHub, select, THEMES } from "./hub.js";
import { drawPanel } from "./panel.js";
import { keep, progress, restore } from "./progress.js";
import { anotherPuzzle, linkedPuzzle, PuzzleQuestion } from "./puzzle.js";
import { SlipQuestion } from "./slips.js";

/** @import { SavedGame } from "../game/check.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Habit } from "../review/state.js" */
/** @import { Source } from "../state/scene.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Puzzle } from "./data.js" */
/** @import { Slip } from "./slips.js" */

let isSetUp = false;
/** @type {Rules} */
let chartOnShow = "briscola";

/**
 * Does something once the coach's files are here, or says that they didn't come.
 * @param {Session} session
 * @param {() => unknown} action
 */
async function withCoach(session, action) {
  try {
    await loadPart("coach");
    if (!isSetUp) setUp(session);
    await action();
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    ask({ title: t("action.learn"), body: paragraphs(t("error.feature")) });
  }
}

/**
 * Puts an exercise on the table, if the player agrees to leave what is there. A game against BriscolAI waits.
 * @param {Session} session
 * @param {() => Source} make
 */
async function begin(session, make) {
  closeDialogs();
  if (await mayLeaveSource(session)) session.host(make());
}

/**
 * @param {Session} session
 * @param {(puzzles: Puzzle[]) => Puzzle} choose
 */
async function beginPuzzles(session, choose = (puzzles) => anotherPuzzle(session, puzzles)) {
  const puzzles = await fetchPuzzles();
  await begin(session, () => new PuzzleQuestion(session, puzzles, choose(puzzles)));
}

/** @param {string} id */
function showOnly(id) {
  if (dialog(id).open) return;
  closeDialogs();
  dialog(id).showModal();
}

/** @param {Rules} rules */
async function showChart(rules) {
  drawChart(rules, (await fetchCharts())[rules]);
  chartOnShow = rules;
  showOnly("chart");
}

/** @param {Session} session */
function showHub(session) {
  const { settings, config } = session.state;
  drawHub(Number(settings.players), (step) => begin(session, () => new Lesson(session, step)));
  byId("open-habits").hidden = !config.analysis || session.home.recent.length < FEWEST_GAMES;
  showOnly("learn");
}

/**
 * @param {Session} session
 * @param {SavedGame[]} games
 * @param {Habit[]} [known] Without them, the server is asked.
 */
async function showHabits(session, games, known) {
  drawNoHabits(t("action.reviewing"));
  showOnly("habits");
  const [habits, charts] = await Promise.all([
    known ?? fetchMatch(games).then((match) => match.habits),
    fetchCharts(),
  ]).catch((error) => {
    dialog("habits").close();
    throw error;
  });
  /** @param {Slip} slip */
  const replay = (slip) => {
    if (!isReview(session.state.screen)) return begin(session, () => new SlipQuestion(session, [slip]));
    closeDialogs();
    session.tryAgain(new SlipQuestion(session, [slip]));
  };
  /** @param {string} theme */
  const practise = (theme) => {
    keep({ theme });
    return withCoach(session, () => beginPuzzles(session));
  };
  drawHabits({ habits, games, charts, themes: new Set(THEMES) }, replay, practise);
}

/** @param {Session} session */
function setUp(session) {
  isSetUp = true;
  byId("table").append(byId("coach"));
  const actions = {
    "coach-hub": () => showHub(session),
    "coach-link": () => copyAddress(byId("coach").dataset.link ?? "", byId("coach-link")),
    "start-puzzles": () => {
      keep({ seats: Number(select("puzzle-seats").value), theme: select("puzzle-theme").value });
      return beginPuzzles(session);
    },
    "start-daily": () => beginPuzzles(session, ofTheDay),
    "open-chart": () => showChart(session.state.scene.position?.rules ?? rulesOf(session.state.settings)),
    "chart-other": () => showChart(otherSeating(chartOnShow)),
    "print-chart": () => print(),
    "open-habits": () => showHabits(session, session.home.recent),
  };
  for (const [id, action] of Object.entries(actions)) onPress(byId(id), () => withCoach(session, action));
  onPress(byId("coach-next"), () => session.source.next());
  // The focus comes here from the card just played, where Enter may still be held down.
  byId("coach-next").addEventListener("keydown", (event) => event.repeat && event.preventDefault());
  session.store.listen(() => drawPanel(session));
  try {
    restore();
  } catch (error) {
    explainDamage(error);
  }
}

/** @param {Session} session */
export const start = (session) => withCoach(session, () => showHub(session));

/**
 * @param {Session} session
 * @param {string} fragment
 */
export const open = (session, fragment) =>
  withCoach(session, async () => {
    if (fragment.startsWith("#lessons")) return session.host(new Lesson(session, progress().step));
    if (fragment.startsWith("#chart")) return showChart(rulesOf(session.state.settings));
    const puzzles = await fetchPuzzles();
    const isLink = fragment !== "#puzzles";
    const named = isLink ? linkedPuzzle(puzzles, fragment) : puzzles.find(({ id }) => id === progress().puzzle);
    const notice = isLink && !named ? "bad_link" : undefined;
    session.host(new PuzzleQuestion(session, puzzles, named ?? anotherPuzzle(session, puzzles), notice));
  });

/**
 * From a review.
 * @param {Session} session
 * @param {Slip[]} slips
 */
export const replaySlips = (session, slips) =>
  withCoach(session, () => session.tryAgain(new SlipQuestion(session, slips)));

/**
 * From the review of a match.
 * @param {Session} session
 * @param {SavedGame[]} games
 * @param {Habit[]} habits
 */
export const nameHabits = (session, games, habits) => withCoach(session, () => showHabits(session, games, habits));
