/** The top of the review: the verdict, the ledger as one small picture, and accuracy. It serves a game or a match. */

import { outcomeOf } from "../../game/rules.js";
import { capitalised, number, percent, signedPercent } from "../../lang/index.js";
import { t } from "../../lang/review/index.js";
import { byId, fill, html, setText, withVariables } from "../../view/dom.js";
import { changeFor, ledgerFor, otherSeat, ownFirst, slipOf } from "../state.js";
import { gradeMark, luckMark } from "./marks.js";
import { namesOf, rangeWords, sideName, verdictWords, whose } from "./words.js";

/** @import { Ledger, Marks, MatchReview, Range, Reader, Review, Verdict } from "../state.js" */

/** A term of this size fills its half of the picture, unless another is larger. */
const FULL_BAR = 0.5;
/** A range narrower than this is only rounding. */
const LEAST_RANGE = 0.025;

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
const termsOf = ({ luck, costs }) => [luck, -costs[0], costs[1]];

/**
 * The terms in whole hundredths. Luck is whatever the slips leave, so they still add up to the total.
 * @param {number[]} terms
 * @param {number} total In whole hundredths.
 */
function roundedTerms([, ...slips], total) {
  const [own, other] = slips.map((term) => Math.round(100 * term));
  return [total - own - other, own, other].map((whole) => whole / 100);
}

/**
 * A bar for each term: to the right if it helped the reader's side, and to the left if it helped the other.
 * @param {Reader} reader
 * @param {number[]} terms
 * @param {(term: number) => string} format
 * @param {(Range | null)[]} ranges What a scoresheet leaves open of each.
 */
function drawBars(reader, terms, format, ranges = []) {
  const rows = [
    { kind: "luck", mark: luckMark(terms[0]), name: t("ledger.luck") },
    { kind: "own-slip", mark: gradeMark("mistake", true), name: whose(reader, reader.seat, "slips") },
    { kind: "other-slip", mark: gradeMark("mistake", false), name: whose(reader, otherSeat(reader), "slips") },
  ];
  const scale = Math.max(FULL_BAR, ...[...terms, ...ranges.flatMap((range) => range ?? [])].map(Math.abs));
  /** @type {(kind: string, ...ends: number[]) => HTMLElement} */
  const span = (kind, ...ends) =>
    withVariables(html("span", { class: kind }), { from: Math.min(...ends) / scale, to: Math.max(...ends) / scale });
  const drawn = rows.map(({ kind, mark, name }, row) => {
    const ends = [terms[row], ...(ranges[row] ?? [])];
    const [low, high] = [Math.min(...ends), Math.max(...ends)];
    const open = high - low >= LEAST_RANGE;
    const bars = [span("length", 0, terms[row]), open && span("whisker", low, high)];
    const doubt = open && html("small", {}, rangeWords(low, high, format));
    return html(
      "div",
      { class: `term ${kind}` },
      html("dt", {}, mark, html("span", {}, capitalised(name), doubt)),
      html(
        "dd",
        {},
        html("span", { class: "track", "aria-hidden": "true" }, ...bars),
        html("b", {}, format(terms[row])),
      ),
    );
  });
  fill(byId("ledger"), ...drawn);
  const [against, inFavour] = reader.onlooker
    ? [otherSeat(reader), reader.seat].map((seat) => t("ledger.helped", { name: sideName(reader, seat) }))
    : [t("ledger.against"), t("ledger.for")];
  fill(byId("ledger-ends"), html("span", {}, against), html("span", {}, inFavour));
}

/**
 * @param {string} name
 * @param {Marks} marks
 * @param {Range | null} range
 * @param {boolean} estimated Whether a scoresheet leaves its hands open.
 */
function accuracyTile(name, { accuracy, choices, left_out: leftOut }, range = null, estimated = false) {
  const share = (/** @type {number} */ figure) => percent(figure / 100);
  const single = accuracy === null ? "–" : `${estimated ? "≈ " : ""}${share(accuracy)}`;
  const figure = accuracy !== null && range ? `${Math.round(range[0])}–${share(range[1])}` : single;
  const count = t(accuracy === null ? "review.few_choices" : "review.choices", { count: choices });
  const standIn = Boolean(leftOut) && html("small", {}, t("review.left_out", { count: leftOut ?? 0 }));
  return html("div", {}, html("dt", {}, name), html("dd", {}, html("b", {}, figure), count, standIn));
}

/**
 * What was assumed of a scoresheet, and how much it can't see.
 * @param {Review | null} review
 * @param {Reader} reader
 */
function drawCaveats(review, reader) {
  const [ours, theirs] = [reader.seat, otherSeat(reader)].map((seat) => namesOf(reader, seat));
  const isSheet = review !== null && !review.game.deal;
  setText("review-partners", isSheet && reader.names.length > 2 ? t("review.partners", { ours, theirs }) : "");
  const called = review?.moves.filter(slipOf).length ?? 0;
  const [first, second] = review?.doubt?.slip_counts ?? [0, 0];
  const made = Math.round(first + second);
  const unseen = called > 0 ? "review.unseen" : "review.unseen.all";
  const key = made > Math.max(1, called) ? unseen : "review.estimated";
  setText("review-doubt", review?.doubt ? t(key, { called, made }) : "");
}

/**
 * @param {Review} review
 * @param {Reader} reader
 */
export function drawGameSummary(review, reader) {
  const { seat, names, onlooker } = reader;
  const { doubt } = review;
  const ledger = ledgerFor(seat, review.ledger);
  const start = Math.round(100 * ledger.start);
  const end = Math.abs(Math.round(100 * termsOf(ledger).reduce((sum, term) => sum + term, ledger.start)));
  /** @type {(range: Range, sign: number) => Range} */
  const signed = ([low, high], sign) => [sign * low, sign * high];
  const [own, other] = ownFirst(seat, [0, 1]);
  const ranges = doubt
    ? [signed(doubt.all_luck, changeFor(seat, 1)), signed(doubt.costs[own], -1), doubt.costs[other]]
    : [];

  setText("review-title", t(onlooker ? "review.question.onlooker" : "review.question"));
  drawCaveats(review, reader);
  drawVerdict(review.verdict[own], reader);
  drawBars(reader, roundedTerms(termsOf(ledger), end - start), signedPercent, ranges);
  const outcome = review.finished ? outcomeOf(review.points[own]) : "now";
  const sum = t(`ledger.sum.${outcome}`, { start: percent(start / 100), end: percent(end / 100) });
  setText("ledger-sum", onlooker ? `${sideName(reader, seat)} · ${sum}` : sum);
  const order = (names.length === 2 ? [0, 1] : [0, 2, 1, 3]).map((place) => (seat + place) % names.length);
  const accuracyRange = (/** @type {number} */ one) => (names.length === 2 && doubt?.accuracy[one]) || null;
  const isOpen = (/** @type {number} */ one) => review.moves.some((move) => move.seat === one && !move.certain);
  const tiles = order.map((one) => accuracyTile(names[one], review.seats[one], accuracyRange(one), isOpen(one)));
  fill(byId("accuracy"), ...tiles);
}

/**
 * A match's figures are in games, not percents.
 * @param {MatchReview} match
 * @param {Reader} reader
 */
export function drawMatchSummary(match, reader) {
  const start = Math.round(100 * match.ledger.start);
  /** @type {(term: number) => string} */
  const games = (term) => number(term, { minimumFractionDigits: 2, signDisplay: "exceptZero" }).replace("-", "−");
  setText("review-title", t("review.question.match"));
  drawCaveats(null, reader);
  drawVerdict(match.verdict[0], reader);
  drawBars(reader, roundedTerms(termsOf(match.ledger), 100 * match.result - start), games);
  const sum = { start: number(start / 100, { minimumFractionDigits: 2 }), end: number(match.result) };
  setText("ledger-sum", t("ledger.sum.match", { ...sum, games: match.games.length }));
  const tiles = [0, 1].map((side) =>
    accuracyTile(sideName(reader, [reader.seat, otherSeat(reader)][side]), {
      accuracy: match.accuracy[side],
      choices: match.choices[side],
    }),
  );
  fill(byId("accuracy"), ...tiles);
}
