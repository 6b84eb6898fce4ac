/** The top of the review: the verdict, the ledger as one small picture, and accuracy. It serves a game or a match. */

import { sideOf } from "../../game/rules.js";
import { capitalised, number, percent, signedPercent } from "../../lang/index.js";
import { t } from "../../lang/review/index.js";
import { byId, fill, html, setText, withVariables } from "../../view/dom.js";
import { cardsMark, gradeMark, guessMark } from "../../view/marks.js";
import { changeFor, ledgerFor, wholePercents } from "../state.js";
import { rangeWords, sideName, verdictWords, whose } from "./words.js";

/** @import { Ledger, Marks, MatchReview, Range, Reader, Review, Verdict } from "../state.js" */

/** A term of this size fills its half of the picture, unless another is larger. */
const FULL_BAR = 0.5;

/**
 * @param {Verdict} verdict
 * @param {Reader} reader
 */
function drawVerdict(verdict, reader) {
  const { headline, remarks } = verdictWords(verdict, reader);
  fill(byId("verdict"), headline, remarks !== "" && html("span", { class: "remarks" }, ` ${remarks}`));
}

/**
 * What each term adds to the reader's score, in the order of the picture's rows.
 * @param {Ledger} ledger The reader's.
 */
const termsOf = ({ cards, guesses, slips }) => [cards, guesses, -slips[0], slips[1]];

/**
 * A bar for each term: to the right if it helped the reader's side, and to the left if it helped the other.
 * @param {Reader} reader
 * @param {number[]} terms
 * @param {string[]} figures Each term's, in words.
 * @param {(Range | null)[]} ranges What a scoresheet leaves open of each.
 */
function drawBars(reader, terms, figures, ranges = []) {
  const rows = [
    { kind: "luck", mark: cardsMark(terms[0]), name: t("ledger.cards") },
    { kind: "luck", mark: guessMark(terms[1]), name: t("ledger.guesses") },
    { kind: "play", mark: gradeMark("mistake", true), name: whose(reader, reader.seat, "slips") },
    { kind: "play", mark: gradeMark("mistake", false), name: whose(reader, reader.seat + 1, "slips") },
  ];
  const scale = Math.max(FULL_BAR, ...[...terms, ...ranges.flatMap((range) => range ?? [])].map(Math.abs));
  /** @type {(kind: string, ...ends: number[]) => HTMLElement} */
  const span = (kind, ...ends) =>
    withVariables(html("span", { class: kind }), { from: Math.min(...ends) / scale, to: Math.max(...ends) / scale });
  const drawn = rows.map(({ kind, mark, name }, row) => {
    const range = ranges[row];
    const bars = [span("length", 0, terms[row]), range ? span("whisker", ...range) : null];
    const doubt = range ? html("small", {}, rangeWords(Math.min(...range), Math.max(...range), signedPercent)) : null;
    return html(
      "div",
      { class: `term ${kind} ${terms[row] < 0 ? "against" : "for"}` },
      html("dt", {}, mark, html("span", {}, capitalised(name), doubt)),
      html("dd", {}, html("span", { class: "track", "aria-hidden": "true" }, ...bars), html("b", {}, figures[row])),
    );
  });
  fill(byId("ledger"), ...drawn);
  const [against, inFavour] = reader.onlooker
    ? [reader.seat + 1, reader.seat].map((seat) => t("ledger.helped", { name: sideName(reader, seat) }))
    : [t("ledger.against"), t("ledger.for")];
  fill(byId("ledger-ends"), html("span", {}, against), html("span", {}, inFavour));
}

/**
 * @param {string} name
 * @param {Marks} marks
 * @param {Range | null} range
 */
function accuracyTile(name, { accuracy, choices }, range = null) {
  const share = (/** @type {number} */ figure) => percent(figure / 100);
  const figure = accuracy === null ? "–" : range ? `${Math.round(range[0])}–${share(range[1])}` : share(accuracy);
  const count = t(accuracy === null ? "review.few_choices" : "review.choices", { count: choices });
  return html("div", {}, html("dt", {}, name), html("dd", {}, html("b", {}, figure), count));
}

/**
 * @param {Review} review
 * @param {Reader} reader
 */
export function drawGameSummary(review, reader) {
  const { seat, names, onlooker } = reader;
  const { doubt } = review;
  const ledger = ledgerFor(seat, review.ledger);
  const terms = termsOf(ledger);
  const start = Math.round(100 * ledger.start);
  const end = Math.abs(Math.round(100 * terms.reduce((sum, term) => sum + term, ledger.start)));
  const figures = wholePercents(terms, end - start).map((whole) => signedPercent(whole / 100));
  /** @type {(range: Range, sign: number) => Range} */
  const signed = ([low, high], sign) => [sign * low, sign * high];
  const [own, other] = [sideOf(seat), 1 - sideOf(seat)];
  const ranges = doubt
    ? [signed(doubt.luck, changeFor(seat, 1)), null, signed(doubt.slips[own], -1), doubt.slips[other]]
    : [];

  setText("review-title", t(onlooker ? "review.question.onlooker" : "review.question"));
  drawVerdict(review.verdict[own], reader);
  drawBars(reader, terms, figures, ranges);
  const outcome = !review.finished ? "now" : end === 50 ? "draw" : end > 50 ? "win" : "loss";
  const sum = t(`ledger.sum.${outcome}`, { start: percent(start / 100), end: percent(end / 100) });
  setText("ledger-sum", onlooker ? `${sideName(reader, seat)} · ${sum}` : sum);
  const order = (names.length === 2 ? [0, 1] : [0, 2, 1, 3]).map((place) => (seat + place) % names.length);
  const accuracyRange = (/** @type {number} */ one) => (names.length === 2 && doubt?.accuracy[one]) || null;
  fill(byId("accuracy"), ...order.map((one) => accuracyTile(names[one], review.seats[one], accuracyRange(one))));
}

/**
 * A match's figures are in games, not percents.
 * @param {MatchReview} match
 * @param {Reader} reader
 */
export function drawMatchSummary(match, reader) {
  const terms = termsOf(match.ledger);
  const start = Math.round(100 * match.ledger.start);
  /** @type {(whole: number) => string} */
  const games = (whole) =>
    number(whole / 100, { minimumFractionDigits: 2, signDisplay: "exceptZero" }).replace("-", "−");
  setText("review-title", t("review.question.match"));
  drawVerdict(match.verdict[0], reader);
  drawBars(reader, terms, wholePercents(terms, 100 * match.result - start).map(games));
  const sum = { start: number(start / 100, { minimumFractionDigits: 2 }), end: number(match.result) };
  setText("ledger-sum", t("ledger.sum.match", { ...sum, games: match.games.length }));
  const tiles = [0, 1].map((side) =>
    accuracyTile(sideName(reader, reader.seat + side), {
      accuracy: match.accuracy[side],
      choices: match.choices[side],
    }),
  );
  fill(byId("accuracy"), ...tiles);
}
