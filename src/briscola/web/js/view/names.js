/** Where each seat is drawn, and what it is called. */

import { sideOf } from "../game/rules.js";
import { t } from "../lang/index.js";

/** @import { Company } from "../state/scene.js" */
/** @typedef {"you" | "right" | "top" | "left"} Spot */

/**
 * Play goes up the seats, and anticlockwise round the table.
 * @param {Company} company
 * @param {number} seat
 * @returns {Spot}
 */
export function spotOf({ seat: bottom, players }, seat) {
  /** @type {Spot[]} */
  const spots = players.length === 4 ? ["you", "right", "top", "left"] : ["you", "top"];
  return spots[(seat - bottom + players.length) % players.length];
}

/**
 * @param {Company} company
 * @param {number} seat
 */
export const isYou = (company, seat) => seat === company.seat && !company.onlooker;

/**
 * Whether a seat is on the side that is drawn at the bottom.
 * @param {Company} company
 * @param {number} seat
 */
export const isOurs = (company, seat) => sideOf(seat) === sideOf(company.seat);

/**
 * @param {Company} company
 * @param {number} seat
 */
export function nameOf(company, seat) {
  const { players } = company;
  const { name, level } = players[seat];
  if (isYou(company, seat)) return t("you");
  if (name) return name;
  if (players.length === 2 && level) return "BriscolAI";
  if (players.length === 2 && players[1 - seat].level) return t("seat.player");
  return t(`seat.${spotOf(company, seat)}`);
}

/**
 * What a side is called: its one seat's name, or in pairs Us and Them, or to an onlooker both names.
 * @param {Company} company
 * @param {number} seat Either of the side's.
 */
export function sideName(company, seat) {
  if (company.players.length === 2) return nameOf(company, seat);
  if (!company.onlooker) return t(isOurs(company, seat) ? "side.ours" : "side.theirs");
  return t("side.both", { first: nameOf(company, seat), second: nameOf(company, (seat + 2) % 4) });
}

/**
 * A sentence about a seat: "You take the trick", or "East takes the trick".
 * @param {Company} company
 * @param {number} seat
 * @param {"takes" | "took" | "winning" | "plays" | "exchanges" | "drew_face_up"} verb
 * @param {Record<string, string>} values
 */
export const about = (company, seat, verb, values = {}) =>
  t(`${verb}.${isYou(company, seat) ? "you" : "other"}`, { ...values, name: nameOf(company, seat) });
