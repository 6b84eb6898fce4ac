/** The graph of the player's chance to win. The deal and each trick have a band: lead, answer, then the draw. */

import { TRICKS } from "../game/rules.js";
import { percent } from "../lang/index.js";
import { t } from "../lang/review/index.js";
import { chanceFor, isSlip, luckFor } from "../state/review.js";
import { byId, fill, html, svg, withVariables } from "./dom.js";
import { gradeMark, luckMark } from "./marks.js";

/** @import { Review } from "../state/review.js" */

const BANDS = TRICKS + 1;
const NOTABLE_LUCK = 0.1;

/**
 * Each event as a point, with x and y from 0 to 1.
 * @param {Review} review
 * @param {number} seat
 */
function points(review, seat) {
  const moves = review.moves.map((move, index) => ({
    band: move.trick + (1 + (index % 2)) / 4,
    chance: move.chance,
    mark: move.grade && isSlip(move) ? gradeMark(move.grade, move.seat === seat) : null,
  }));
  const extremes = [review.luckiest.trick, review.unluckiest.trick];
  const draws = review.draws.map(({ trick, luck, chance }) => ({
    band: trick + 0.9,
    chance,
    mark: Math.abs(luck) >= NOTABLE_LUCK || extremes.includes(trick) ? luckMark(luckFor(seat, luck)) : null,
  }));
  return [{ band: 0, chance: review.expected, mark: null }, ...moves, ...draws]
    .sort((first, second) => first.band - second.band)
    .map(({ band, chance, mark }) => ({ x: band / BANDS, y: 1 - chanceFor(seat, chance), mark }));
}

/**
 * @param {Review} review
 * @param {number} seat
 */
export function drawGraph(review, seat) {
  const events = points(review, seat);
  const line = `M${events.map(({ x, y }) => `${100 * x} ${100 * y}`).join("L")}`;
  const plot = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "area", d: `${line}V100H0Z` }),
    svg("path", { class: "even", d: "M0 50H100" }),
    svg("path", { class: "line", d: line }),
  );
  const chances = [0, 0.5, 1].map((y) => withVariables(html("span", { class: "tick y" }, percent(1 - y)), { y }));
  const tricks = [1, 5, 10, 15, 20].map((trick) =>
    withVariables(html("span", { class: "tick x" }, String(trick)), { x: (trick + 0.5) / BANDS }),
  );
  const marks = events.map(({ x, y, mark }) => mark && withVariables(mark, { x, y }));
  fill(withVariables(byId("graph"), { bands: BANDS }), plot, ...chances, ...tricks, ...marks);
  fill(
    byId("legend"),
    html("li", {}, luckMark(1), luckMark(-1), t("review.legend.luck")),
    html("li", {}, gradeMark("mistake", true), t("review.legend.you")),
    html("li", {}, gradeMark("mistake", false), t("review.legend.ai")),
  );
}

/**
 * The trick under a pointer.
 * @param {MouseEvent} event
 */
export function trickAt({ clientX }) {
  const { left, width } = byId("graph").getBoundingClientRect();
  return Math.floor((BANDS * (clientX - left)) / width);
}
