/** Where each seat is drawn, and what it is called. */

import { sameSide } from "../game/rules.js";
import { listed, t } from "../lang/index.js";

/** @import { Company } from "../state/scene.js" */

/** Play goes up the seats, and anticlockwise round the table. */
const SPOTS = /** @type {const} */ ([
  "you",
  "bottom-right",
  "right",
  "top-right",
  "top",
  "top-left",
  "left",
  "bottom-left",
]);

/**
 * The point of the compass that is nearest to a seat, when all are spread evenly round the table.
 * @param {Company} company
 * @param {number} seat
 */
export function spotOf({ seat: bottom, players: { length } }, seat) {
  return SPOTS[Math.round((((seat - bottom + length) % length) * SPOTS.length) / length)];
}

/**
 * The seat after the bottom one. Where there are two sides, it stands for the other.
 * @param {Company} company
 */
export const nextSeat = ({ seat, players }) => (seat + 1) % players.length;

/**
 * @param {Company} company
 * @param {number} seat
 */
export const isYou = (company, seat) => seat === company.seat && !company.onlooker;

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
  if (players.length === 2 && players.some((other) => other.level)) return t("seat.player");
  return t(`seat.${spotOf(company, seat)}`);
}

/**
 * What a side is called: its one seat's name, or in pairs Us and Them, or to an onlooker both names.
 * @param {Company} company
 * @param {number} seat Either of the side's.
 */
export function sideName(company, seat) {
  if (company.players.length === 2) return nameOf(company, seat);
  if (!company.onlooker) return t(sameSide(seat, company.seat) ? "side.ours" : "side.theirs");
  const partners = [...company.players.keys()].filter((other) => other !== seat && sameSide(other, seat));
  return listed([seat, ...partners].map((member) => nameOf(company, member)));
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
