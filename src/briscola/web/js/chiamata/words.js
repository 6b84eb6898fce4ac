/** Chiamata's moves, roles and results, in the page's language. */

import { t } from "../lang/chiamata/index.js";
import { capitalised, listed, number, theCard, theRank } from "../lang/index.js";
import { isYou, nameOf } from "../view/names.js";
import * as rules from "./rules.js";
import { PASS, POINT_BIDS } from "./rules.js";

/** @import { Move } from "../game/rules.js" */
/** @import { Company } from "../state/scene.js" */
/** @import { Public } from "./rules.js" */

/**
 * Game points, with their sign.
 * @param {number} points
 */
export function signed(points, digits = 0) {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return number(points, { ...options, signDisplay: "exceptZero" }).replace("-", "−");
}

/**
 * "the king", or "the two, with 71 points"
 * @param {Move} bid
 */
export const theBid = (bid) =>
  POINT_BIDS.includes(bid) ? t("five.bid.points", { points: rules.targetOf(bid) }) : theRank(rules.rankBid(bid));

/**
 * "Pass", "King", or "Two · 71"
 * @param {Move} move A pass or a bid.
 */
export function shortBid(move) {
  if (move === PASS) return t("five.pass");
  const rank = capitalised(t(`rank.${rules.rankBid(move)}`));
  return POINT_BIDS.includes(move) ? `${rank} · ${rules.targetOf(move)}` : rank;
}

/**
 * A move's kind, and the words for what it names.
 * @param {Move} move
 * @returns {["pass" | "bid" | "call" | "card", string]}
 */
function partsOf(move) {
  if (move === PASS) return ["pass", ""];
  if (rules.isBid(move)) return ["bid", theBid(move)];
  return [rules.isCall(move) ? "call" : "card", theCard(rules.named(move))];
}

/**
 * "pass", "bid the king", "call the king of coins", or "play the ace of cups"
 * @param {Move} move
 */
export function doing(move) {
  const [kind, what] = partsOf(move);
  return t(`five.do.${kind}`, { what });
}

/**
 * "You pass.", or "East bids the king."
 * @param {Company} company
 * @param {number} seat
 * @param {Move} move
 */
export function moveNews(company, seat, move) {
  const [kind, what] = partsOf(move);
  const [who, name] = [isYou(company, seat) ? "you" : "other", nameOf(company, seat)];
  const person = /** @type {"you" | "other"} */ (who);
  return kind === "card" ? t(`plays.${person}`, { name, card: what }) : t(`five.${kind}.${person}`, { name, what });
}

/**
 * In order of play from the bottom seat, so that "You" comes first.
 * @param {Company} company
 * @param {number[]} seats
 */
export function namesOf(company, seats) {
  const inOrder = rules.seatsFrom(company.seat).filter((seat) => seats.includes(seat));
  return listed(inOrder.map((seat) => nameOf(company, seat)));
}

/**
 * Who the partner turned out to be.
 * @param {Company} company
 * @param {Public} game One whose called card has been played.
 */
export function unveiledLine(company, { caller, partner }) {
  const seat = partner ?? 0;
  const [role, name] = [partner === caller ? "alone" : "partner", nameOf(company, seat)];
  return t(`five.is.${/** @type {"alone" | "partner"} */ (role)}.${isYou(company, seat) ? "you" : "other"}`, { name });
}

/**
 * Whether a finished game's bid was made, and by how much.
 * @param {Public} game
 */
export function verdictLine(game) {
  const sides = rules.sidesOf(game);
  if (!sides) return t("five.end.passed.line");
  const [points, target] = [rules.takenBy(game.tricks, sides.callers), rules.targetOf(game.bid)];
  const line = t(points >= target ? "five.end.made" : "five.end.failed", { points, target });
  const stake = Math.abs(rules.returnsOf(game)[sides.defenders[0]]);
  const notes = [stake > rules.stakeOf(game.bid) && t("five.end.sweep"), stake > 1 && `${t("five.stake", { stake })}.`];
  return [line, ...notes].filter(Boolean).join(" ");
}
