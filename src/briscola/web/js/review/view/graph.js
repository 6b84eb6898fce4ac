/** The graph of the reader's chance to win. The deal and each trick have a band: its moves, then the draw. */

import { tricksIn } from "../../game/rules.js";
import { capitalised, percent } from "../../lang/index.js";
import { t } from "../../lang/review/index.js";
import { byId, fill, html, setText, svg, withVariables } from "../../view/dom.js";
import { chanceFor, isOurs, otherSeat, slipOf } from "../state.js";
import { gradeMark, luckMark, stepMark } from "./marks.js";
import { sideName, whose } from "./words.js";

/** @import { Reader, Review } from "../state.js" */

/** @param {Review} review */
const bandsOf = (review) => tricksIn(review.rules) + 1;

/**
 * Where each step ends, with x and y from 0 to 1. A trick's steps share its band evenly.
 * @param {Review} review
 * @param {Reader} reader
 */
function pointsOf(review, reader) {
  return review.steps.map((step) => {
    const band = review.steps.filter(({ trick }) => trick === step.trick);
    const x = (step.trick + (band.indexOf(step) + 1) / (band.length + 0.5)) / bandsOf(review);
    const move = step.move === null ? null : review.moves[step.move];
    const slip = move && slipOf(move) && (isOurs(reader, move.seat) ? "own-slip" : "other-slip");
    return { x, y: 1 - chanceFor(reader.seat, step.chance), slip, mark: step.note && stepMark(review, reader, step) };
  });
}

/**
 * @param {Review} review
 * @param {Reader} reader
 */
export function drawGraph(review, reader) {
  const points = pointsOf(review, reader);
  const start = 100 * (1 - chanceFor(reader.seat, review.ledger.start));
  const line = `M0 ${start}${points.map(({ x, y }) => `L${100 * x} ${100 * y}`).join("")}`;
  // The deal comes first, so a slip always has a step before it.
  const slips = points.flatMap(({ x, y, slip }, place) => {
    const from = points[place - 1];
    return slip ? [svg("path", { class: slip, d: `M${100 * from.x} ${100 * from.y}L${100 * x} ${100 * y}` })] : [];
  });
  const plot = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "area", d: `${line}V100H0Z` }),
    svg("path", { class: "even", d: "M0 50H100" }),
    svg("path", { class: "line", d: line }),
    ...slips,
  );
  const bands = bandsOf(review);
  const chances = [0, 0.5, 1].map((y) => withVariables(html("span", { class: "tick y" }, percent(1 - y)), { y }));
  const tricks = [1, 5, 10, 15, 20]
    .filter((trick) => trick < bands)
    .map((trick) => withVariables(html("span", { class: "tick x" }, String(trick)), { x: (trick + 0.5) / bands }));
  const marks = points.map(({ x, y, mark }) => mark && withVariables(mark, { x, y }));
  fill(withVariables(byId("graph"), { bands }), plot, ...chances, ...tricks, ...marks);

  const name = sideName(reader, reader.seat);
  setText("graph-title", reader.onlooker ? t("review.graph.named", { name }) : t("review.graph"));
  fill(
    byId("legend"),
    html("li", {}, luckMark(1), luckMark(-1), t("ledger.luck")),
    html("li", { class: "own-slip" }, gradeMark("mistake", true), capitalised(whose(reader, reader.seat, "slips"))),
    html(
      "li",
      { class: "other-slip" },
      gradeMark("mistake", false),
      capitalised(whose(reader, otherSeat(reader), "slips")),
    ),
  );
}

/**
 * The trick under a pointer.
 * @param {Review} review
 * @param {MouseEvent} event
 */
export function trickAt(review, { clientX }) {
  const { left, width } = byId("graph").getBoundingClientRect();
  return Math.floor((bandsOf(review) * (clientX - left)) / width);
}
