/** The review screen. */

import { percent } from "../../lang/index.js";
import { t } from "../../lang/review/index.js";
import { RequestError } from "../../net/http.js";
import { byId, fill, html, onPress, setEnabled, setText, withVariables } from "../../view/dom.js";
import { loadPart } from "../../view/parts.js";
import { chanceFor, lastTrick, otherSeat, ownFirst, slipOf } from "../state.js";
import { drawGraph, trickAt } from "./graph.js";
import { drawGames, drawTabs, fetchTab } from "./match.js";
import { drawMoments } from "./moments.js";
import { drawGameSummary, drawMatchSummary } from "./summary.js";
import { reviewStep } from "./trick.js";
import { sideName, stepName } from "./words.js";

/** @import { SavedGame } from "../../game/check.js" */
/** @import { Session } from "../../state/session.js" */
/** @import { MatchReview, Reader, Review, ReviewedMove } from "../state.js" */
/** @import { Tab } from "./match.js" */
/**
 * @typedef {object} Subject What the screen shows, and as a `Reader`, to whom.
 * @property {Review} data
 * @property {number} seat
 * @property {string[]} names
 * @property {boolean} onlooker
 * @property {SavedGame[] | null} [match] The finished games of its match, of which it is the last.
 * @property {boolean} [wholeMatch] Whether to open on the match, not on the game.
 * @property {((move: ReviewedMove, game?: SavedGame) => void) | null} tryAgain Null when it can't be played on.
 * @property {(use: (coach: typeof import("../../coach/index.js"), session: Session) => unknown) => unknown} withCoach
 */

/** @type {Subject} */
let subject;
/** @type {Map<Tab, Review | MatchReview | "asking" | "failed">} */
let reviews = new Map();
/** @type {Tab} */
let shownTab = 0;
/** @type {{ review: Review, reader: Reader } | null} The game on show, if one is. */
let shown = null;
/** From 1; 0 is the deal. */
let shownTrick = 0;

/** The subject's match, unless the subject is something else, such as a second try. */
function matchGames() {
  const { match, data } = subject;
  return match?.at(-1)?.moves.join() === data.game.moves.join() ? (match ?? []) : [];
}

/**
 * The nearest trick with a slip in it, before the one on show or after it.
 * @param {-1 | 1} direction
 */
function slipBeside(direction) {
  const slips = shown?.review.moves.filter((move) => slipOf(move) && direction * (move.trick - shownTrick) > 0);
  return slips?.at(direction > 0 ? 0 : -1)?.trick;
}

/** @param {number | undefined} trick */
function showTrick(trick) {
  if (!shown || trick === undefined || trick < 0 || trick > lastTrick(shown.review)) return;
  const { review, reader } = shown;
  shownTrick = trick;
  const graph = withVariables(byId("graph"), { trick });
  const chance = review.steps.findLast((step) => step.trick === trick)?.chance ?? 0;
  graph.setAttribute("aria-valuemax", String(lastTrick(review)));
  graph.setAttribute("aria-valuenow", String(trick));
  graph.setAttribute("aria-valuetext", `${stepName(trick)}: ${percent(chanceFor(reader.seat, chance))}`);
  setText("step-title", stepName(trick));
  setEnabled(byId("previous-trick"), trick > 0);
  setEnabled(byId("next-trick"), trick < lastTrick(review));
  setEnabled(byId("previous-slip"), slipBeside(-1) !== undefined);
  setEnabled(byId("next-slip"), slipBeside(1) !== undefined);
  fill(byId("step"), ...reviewStep(review, reader, trick));
}

/** @param {number} trick */
function jumpTo(trick) {
  showTrick(trick);
  byId("step").parentElement?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Reader} reader
 * @param {(number | string)[]} score The reader's side's, then the other's.
 */
function drawScore(reader, [own, other]) {
  const [ours, theirs] = [reader.seat, otherSeat(reader)].map((seat) => sideName(reader, seat));
  fill(byId("review-score"), `${ours} `, html("b", { class: "review-points" }, `${own} – ${other}`), ` ${theirs}`);
}

/**
 * Offers what the coach can make of the review on show, if anything.
 * @param {string | false} label
 * @param {Parameters<Subject["withCoach"]>[0]} [use]
 */
function offerCoach(label, use) {
  setText("to-coach", label || "");
  byId("to-coach").hidden = !label;
  byId("to-coach").onclick = () => use && subject.withCoach(use);
}

/**
 * @param {Review} review
 * @param {SavedGame | undefined} game One of the match's, in which the reader may have had another seat.
 */
function drawGame(review, game) {
  const { names, onlooker, tryAgain } = subject;
  const seat = game?.seat ?? subject.seat;
  const turned = names.map((_, other) => names[(other - seat + subject.seat + names.length) % names.length]);
  const reader = { seat, names: turned, onlooker };
  /** @param {ReviewedMove} move */
  const retry = (move) => {
    showTrick(move.trick);
    tryAgain?.(move, game);
  };
  shown = { review, reader };
  drawScore(reader, ownFirst(seat, review.points));
  drawGameSummary(review, reader);
  drawGraph(review, reader);
  drawMoments(review, reader, jumpTo, tryAgain && retry);
  showTrick(shownTrick);
  const slips = review.moves
    .map((move, step) => ({ game: review.game, step, move }))
    .filter(({ move }) => move.seat === seat && move.certain && slipOf(move));
  offerCoach(!onlooker && slips.length > 0 && t("review.learn"), (coach, session) => coach.replaySlips(session, slips));
}

/** @param {MatchReview} match */
function drawMatch(match) {
  const wins = (/** @type {number} */ result) => match.games.filter((game) => game.result === result).length;
  drawScore(subject, [wins(1), wins(0)]);
  drawMatchSummary(match, subject);
  drawGames(match, subject, chooseTab);
  const { habits } = match;
  offerCoach(habits.length > 0 && t("review.habits"), (coach, session) =>
    coach.nameHabits(session, matchGames(), habits),
  );
}

function draw() {
  const games = matchGames();
  const data = reviews.get(shownTab) ?? "asking";
  shown = null;
  if (typeof data === "string") offerCoach(false);
  drawTabs(games, shownTab, chooseTab);
  byId("review").dataset.shows = typeof data === "string" ? "wait" : "games" in data ? "match" : "game";
  if (typeof data === "string") {
    setText("review-title", t(shownTab === "match" ? "review.question.match" : "review.question"));
    setText("verdict", t(data === "asking" ? "action.reviewing" : "review.failed"));
  } else if ("games" in data) drawMatch(data);
  else drawGame(data, shownTab === "match" ? undefined : games[shownTab]);
}

/**
 * Shows a game of the match, or the whole of it, asking the server if it must.
 * @param {Tab} tab
 */
async function chooseTab(tab) {
  const known = reviews;
  if (tab !== shownTab) shownTrick = 0;
  shownTab = tab;
  if ((known.get(tab) ?? "failed") !== "failed") return draw();
  known.set(tab, "asking");
  draw();
  try {
    known.set(tab, await fetchTab(matchGames(), tab));
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    known.set(tab, "failed");
  }
  if (known === reviews && tab === shownTab) draw();
}

/**
 * The arrows step through the tricks.
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was ours.
 */
export function reviewKey({ key, target }) {
  if (!shown) return false;
  /** @type {Partial<Record<string, number>>} */
  const anywhere = { ArrowLeft: shownTrick - 1, ArrowRight: shownTrick + 1 };
  /** @type {Partial<Record<string, number>>} */
  const onGraph = { ArrowDown: shownTrick - 1, ArrowUp: shownTrick + 1, Home: 0, End: lastTrick(shown.review) };
  const trick = anywhere[key] ?? (target instanceof Element && target.id === "graph" ? onGraph[key] : undefined);
  showTrick(trick);
  return trick !== undefined;
}

/** Fetches the screen's markup and styles. Called until it has succeeded once. */
export async function setUpReview() {
  await loadPart("review", byId("review"));
  onPress(byId("previous-trick"), () => showTrick(shownTrick - 1));
  onPress(byId("next-trick"), () => showTrick(shownTrick + 1));
  onPress(byId("previous-slip"), () => showTrick(slipBeside(-1)));
  onPress(byId("next-slip"), () => showTrick(slipBeside(1)));
  byId("graph").addEventListener("click", (event) => shown && showTrick(trickAt(shown.review, event)));
}

/**
 * Draws a review. The same one again stays on the same game and trick.
 * @param {Subject} next
 */
export function drawSubject(next) {
  const isNew = next.data !== subject?.data;
  const asksForMatch = next.wholeMatch && (isNew || !subject.wholeMatch);
  subject = next;
  if (isNew) {
    [shownTab, shownTrick] = [Math.max(0, matchGames().length - 1), 0];
    reviews = new Map([[shownTab, next.data]]);
  }
  if (asksForMatch && matchGames().length > 1) chooseTab("match");
  else draw();
}
