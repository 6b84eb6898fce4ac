/** The review of a game: its moves graded in game points, and whom there was cause to suspect. */

import { writeRecord } from "../../game/record.js";
import { failureOf } from "../../input/prompts.js";
import { t } from "../../lang/chiamata/index.js";
import { number, percent, theCard } from "../../lang/index.js";
import { t as reviewWords } from "../../lang/review/index.js";
import { fetchReview } from "../../net/api.js";
import { RequestError } from "../../net/http.js";
import { cardPicture } from "../../view/card.js";
import { dialog } from "../../view/dialogs.js";
import { byId, fill, html, withVariables } from "../../view/dom.js";
import { about, isYou, nameOf } from "../../view/names.js";
import * as rules from "../rules.js";
import { HAND_SIZE, SEATS } from "../rules.js";
import { doing, moveNews, shortBid, unveiledLine, verdictLine } from "../words.js";

/** @import { Card } from "../../game/cards.js" */
/** @import { Move } from "../../game/rules.js" */
/** @import { Company, Scene } from "../../state/scene.js" */
/** @import { Public } from "../rules.js" */

/** @typedef {"best" | "good" | "inaccuracy" | "mistake" | "blunder" | "forced" | "stand_in"} Grade */
/** @typedef {{ seat: number, trick: number, move: Move, best: Move, loss: number, grade: Grade }} Judged */
/** @typedef {{ trick: number, card: Card, seat: number, before: number, after: number }} Giveaway */
/** @typedef {{ moves: Judged[], seats: { suspicions: number[][], giveaway: Giveaway | null }[] }} Review */
/** @typedef {{ company: Company, game: Public, review: Review }} Subject */

const SIGNS = { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??", forced: "", stand_in: "" };
const SLIPS = ["inaccuracy", "mistake", "blunder"];

/** The latest review, and the record that it is of. */
let known = { text: "", review: /** @type {Review | null} */ (null) };
let stopper = new AbortController();

/** @param {Judged} judged */
const isSlip = ({ grade }) => SLIPS.includes(grade);

/** @param {number} points */
const decimal = (points) => number(points, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** @param {Judged} judged */
const markOf = ({ grade }) =>
  html("span", { class: `five-mark ${grade}`, role: "img", "aria-label": reviewWords(`grade.${grade}`) }, SIGNS[grade]);

/** @param {number} trick 0 for the auction. */
const stageName = (trick) => (trick === 0 ? t("five.auction") : t("five.review.trick", { trick }));

/**
 * A slip in words, with the better move.
 * @param {Company} company
 * @param {Judged} judged
 * @param {boolean} placed Whether to say where in the game it was.
 */
function slipItem(company, judged, placed) {
  const { seat, trick, move, best, loss, grade } = judged;
  const heading = [placed && stageName(trick), reviewWords(`grade.${grade}`), `−${decimal(loss)}`].filter(Boolean);
  const words = `${moveNews(company, seat, move)} ${t("five.review.better", { move: doing(best) })}`;
  return html("li", {}, markOf(judged), html("p", {}, html("strong", {}, heading.join(" · ")), words));
}

/** @param {Subject} subject */
function summary({ company, game, review }) {
  const own = review.moves.filter(({ seat }) => seat === company.seat);
  const slips = own.filter(isSlip);
  const loss = decimal(slips.reduce((sum, slip) => sum + Math.round(100 * slip.loss) / 100, 0));
  const title = company.onlooker ? nameOf(company, company.seat) : t("five.review.yours");
  const ending = [game.called && `${unveiledLine(company, game)}.`, verdictLine(game)];
  return [
    html("p", { class: "five-verdict" }, ending.filter(Boolean).join(" ")),
    html("h3", {}, title),
    html("p", {}, slips.length > 0 ? t("five.review.slips", { loss }) : t("five.review.clean")),
    html("ul", { class: "five-slips" }, ...slips.map((slip) => slipItem(company, slip, true))),
  ];
}

/**
 * @param {Subject} subject
 * @param {number} viewer
 */
function giveawayOf({ company, game, review }, viewer) {
  const { giveaway } = review.seats[viewer];
  if (!giveaway) return [html("p", {}, t("five.review.auction_told"))];
  const { trick, card, seat, before, after } = giveaway;
  const values = { trick, card: theCard(card), before: percent(before), after: percent(after) };
  const line = t(card === game.called ? "five.review.hidden" : "five.review.giveaway", values);
  return [cardPicture(card), html("p", {}, html("strong", {}, moveNews(company, seat, card)), line)];
}

/**
 * Each other seat's chance of being the partner, after the call and after each trick.
 * @param {Subject} subject
 * @param {number} viewer
 */
function suspicionTable({ company, game, review }, viewer) {
  const moments = Array.from({ length: HAND_SIZE + 1 }, (_, trick) => trick);
  const heads = moments.map((trick) => html("th", { scope: "col" }, trick === 0 ? t("five.review.call") : `${trick}`));
  const rows = rules
    .seatsFrom(viewer)
    .slice(1)
    .map((seat) => {
      const cells = moments.map((trick) => {
        const chance = review.seats[viewer].suspicions[trick * SEATS.length][seat];
        const cell = html("td", { class: chance >= 0.6 ? "likely" : "" }, String(Math.round(100 * chance)));
        return withVariables(cell, { chance });
      });
      const role = seat === game.caller ? (seat === game.partner ? "alone" : "caller") : "partner";
      const note = (seat === game.caller || seat === game.partner) && html("small", {}, t(`five.role.${role}`));
      return html("tr", {}, html("th", { scope: "row" }, html("bdi", {}, nameOf(company, seat)), note), ...cells);
    });
  const head = html("thead", {}, html("tr", {}, html("td", {}, "%"), ...heads));
  return html("table", { class: "five-suspicions" }, head, html("tbody", {}, ...rows));
}

/**
 * The partner had nobody to suspect, so a partner is shown how well they hid from the others.
 * @param {Subject} subject
 */
function suspicions(subject) {
  const { company, game } = subject;
  if (!game.called) return [];
  const viewers = rules.seatsFrom(company.seat).filter((seat) => seat !== game.partner);
  const options = viewers.map((seat) =>
    html("option", { value: seat }, isYou(company, seat) ? t("five.review.your_seat") : nameOf(company, seat)),
  );
  const [choice, body] = [html("select", { id: "five-viewer" }, ...options), html("div")];
  const draw = () => {
    const viewer = Number(choice.value);
    fill(
      body,
      suspicionTable(subject, viewer),
      html("div", { class: "five-giveaway" }, ...giveawayOf(subject, viewer)),
    );
  };
  choice.addEventListener("change", draw);
  draw();
  return [
    html("h3", {}, t("five.review.suspects")),
    html("p", {}, t("five.review.suspects.line")),
    html("label", { class: "five-viewer" }, t("five.review.viewer"), choice),
    body,
  ];
}

/**
 * The auction or one trick, with every move's grade.
 * @param {Subject} subject
 * @param {number} trick 0 for the auction.
 */
function stage({ company, game, review }, trick) {
  const [moves, taken] = [review.moves.filter((judged) => judged.trick === trick), game.tricks[trick - 1]];
  const items = moves.map((judged) => {
    const { seat, move } = judged;
    const isCard = rules.isCard(move) || rules.isCall(move);
    const face = isCard ? cardPicture(rules.named(move)) : html("b", {}, shortBid(move));
    const side =
      rules.sidesOf(game)?.defenders.includes(seat) === rules.sidesOf(game)?.defenders.includes(company.seat);
    const style = [trick > 0 && (side ? "ours" : "theirs"), seat === taken?.winner && "winner"].filter(Boolean);
    return html("li", { class: style.join(" ") }, face, markOf(judged), html("bdi", {}, nameOf(company, seat)));
  });
  const outcome = taken && `${about(company, taken.winner, "took")} · ${t("points", { points: taken.points })}`;
  return html(
    "section",
    { class: "five-stage" },
    html("h4", {}, stageName(trick), outcome ? html("small", {}, outcome) : null),
    html("ol", {}, ...items),
    html("ul", { class: "five-slips" }, ...moves.filter(isSlip).map((slip) => slipItem(company, slip, false))),
  );
}

/** @param {Subject} subject */
function drawReview(subject) {
  const stages = Array.from({ length: subject.game.tricks.length + 1 }, (_, trick) => stage(subject, trick));
  const legend = Object.entries(SIGNS)
    .filter(([, sign]) => sign)
    .map(([grade, sign]) => `${sign}\u00a0${reviewWords(`grade.${/** @type {Grade} */ (grade)}`)}`);
  fill(
    byId("five-review-body"),
    ...summary(subject),
    ...suspicions(subject),
    html("h3", {}, t("five.review.all")),
    html("p", { class: "fine" }, legend.join(" · ")),
    ...stages,
    html("p", { class: "fine" }, t("five.review.method")),
  );
}

/**
 * Opens the review of the finished game on the table.
 * @param {Scene} scene
 */
export async function showReview(scene) {
  const { game, record } = scene.chiamata ?? {};
  if (!game || !record) return;
  const [text, body] = [writeRecord(record), byId("five-review-body")];
  stopper = new AbortController();
  const { signal } = stopper;
  fill(body, html("p", { role: "status" }, t("action.reviewing")));
  dialog("five-review").showModal();
  try {
    /** @type {Review} */
    const review = (known.text === text && known.review) || /** @type {any} */ (await fetchReview(text, signal));
    known = { text, review };
    for (const index of record.stand_in ?? []) Object.assign(review.moves[index] ?? {}, { grade: "stand_in" });
    drawReview({ company: scene, game, review });
    body.focus();
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof RequestError)) throw error;
    fill(body, html("div", { role: "alert" }, html("h3", {}, t("error.review")), ...failureOf(error)));
  }
}

export function setUpReview() {
  dialog("five-review").addEventListener("close", () => stopper.abort());
}
