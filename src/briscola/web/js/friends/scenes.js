/** A table's state in the terms of a scene: who sits where, and what to say. */

import { isKey, t } from "../lang/friends/index.js";
import { listed } from "../lang/index.js";

/** @import { Trouble } from "../net/api.js" */
/** @import { RequestError } from "../net/http.js" */
/** @import { Player, Scene, Words } from "../state/scene.js" */
/** @import { Chair, TableState } from "./api.js" */
/** @import { TableGame } from "./games.js" */
/** @import { Finding } from "./seal.js" */
/** @import { Ticket } from "./ticket.js" */

/**
 * A table with no cards dealt.
 * @param {Ticket} ticket
 * @param {ReturnType<TableGame["undealt"]>} undealt
 * @param {Trouble | null} trouble
 * @returns {Scene}
 */
export function emptyScene(ticket, undealt, trouble) {
  const help = { title: t("friends.help.title"), text: t("friends.help") };
  const players = undealt.tableau.seats.map(() => ({ name: "…" }));
  const words = { status: t("friends.connecting"), note: "", help };
  return { id: ticket.table, kind: "friends", ...undealt, seat: 0, players, phase: "busy", trouble, words };
}

/**
 * A person's name. One who gave none is known by their place, which is the same for everyone.
 * @param {Pick<Chair, "name" | "place">} chair
 */
export const personName = ({ name, place }) => name ?? t("friends.unnamed", { number: place + 1 });

/** @param {Chair[]} chairs */
export const namesOf = (chairs) => listed(chairs.map(personName));

/**
 * @param {Chair} chair
 * @returns {Player}
 */
export function playerOf(chair) {
  const { level, stand_in, away } = chair;
  if (level) return { level, note: "BriscolAI" };
  return { name: personName(chair), note: stand_in ? t("friends.note.stand_in") : away ? t("friends.note.away") : "" };
}

/**
 * The other people who are playing for themselves.
 * @param {TableState} table
 */
const othersAt = ({ players, place }) =>
  players.filter((chair) => chair.place !== place && !chair.level && !chair.stand_in);

/**
 * Those whom the table is waiting for, other than this seat.
 * @param {TableState} table
 */
export function awaited(table) {
  if (!table.finished) return othersAt(table).filter((chair) => chair === table.players[table.turn ?? -1]);
  return othersAt(table).filter((chair) => !chair.ready && !chair.successor);
}

/**
 * @param {TableState} table
 * @param {number | null} seat The one that is shown to be on turn.
 * @returns {Words}
 */
export function waitingWords(table, seat) {
  const mover = table.players[seat ?? -1];
  const heldUp = mover?.away && awaited(table).includes(mover);
  return heldUp && !mover.replaceable ? { note: t("friends.away.wait", { name: personName(mover) }) } : {};
}

/**
 * @param {TableState} table
 * @param {boolean} rematch Whether the next game begins a new match.
 * @param {Finding | null} finding
 * @returns {Words}
 */
export function resultWords(table, rematch, finding) {
  const ready = othersAt(table).filter((chair) => chair.ready);
  const waiting = table.players[table.seat].ready;
  let kicker = ready.length > 0 ? t("friends.ready", { names: namesOf(ready) }) : "";
  if (waiting) kicker = t("friends.waiting_for", { names: namesOf(awaited(table)) });
  const next = waiting ? t("friends.waiting") : t(rematch ? "friends.rematch" : "action.next");
  return { kicker, next, fine: finding ? t(`friends.seal.${finding}`) : "" };
}

/**
 * Why a request failed, in the page's language.
 * @param {RequestError} error
 */
export function explain({ code, status, busy, refused }) {
  const key = `friends.error.${code}`;
  if (isKey(key)) return t(key);
  if (status === 404 || status === 405) return t("friends.error.off");
  return t(refused ? "friends.error.other" : busy ? "friends.error.busy" : "friends.error.down");
}
