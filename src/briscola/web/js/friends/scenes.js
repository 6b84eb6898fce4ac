/** A table's state in the terms of a scene: who sits where, how the match stands, and what to say. */

import { due, moverOf, sideOf, start } from "../game/rules.js";
import { tableauOf } from "../game/tableau.js";
import { isKey, t } from "../lang/friends/index.js";

/** @import { Position } from "../game/rules.js" */
/** @import { Trouble } from "../net/api.js" */
/** @import { RequestError } from "../net/http.js" */
/** @import { Match } from "../state/match.js" */
/** @import { Player, Scene, Words } from "../state/scene.js" */
/** @import { Chair, Invitation, TableState } from "./api.js" */
/** @import { Finding } from "./seal.js" */
/** @import { Ticket } from "./ticket.js" */

/**
 * A table with no cards dealt.
 * @param {Ticket} ticket
 * @param {Invitation | null} table
 * @param {Trouble | null} trouble
 * @returns {Scene}
 */
export function emptyScene(ticket, table, trouble) {
  const position = start(table?.rules ?? "briscola");
  const help = { title: t("friends.help.title"), text: t("friends.help") };
  const players = position.hands.map(() => ({ name: "…" }));
  const words = { status: t("friends.connecting"), note: "", help };
  const tableau = tableauOf(position, 0);
  return { id: ticket.table, kind: "friends", position, tableau, seat: 0, players, phase: "busy", trouble, words };
}

/**
 * A person's name. One who gave none is known by their place, which is the same for everyone.
 * @param {Chair} chair
 */
export const personName = ({ name, place }) => name ?? t("friends.unnamed", { number: place + 1 });

/** @param {Chair[]} chairs */
export const namesOf = (chairs) => new Intl.ListFormat(document.documentElement.lang).format(chairs.map(personName));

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
 * @param {TableState} table
 * @returns {Match}
 */
export function matchOf({ match, seat }) {
  return { target: match.target, win: match.wins[sideOf(seat)], loss: match.wins[sideOf(seat + 1)], draw: match.draws };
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
  return othersAt(table).filter((chair) => (table.finished ? !chair.ready : chair === table.players[table.turn ?? -1]));
}

/**
 * @param {TableState} table
 * @param {Position} position
 * @returns {Words}
 */
export function waitingWords(table, position) {
  const mover = table.players[moverOf(position)];
  const heldUp = due(position) === "play" && mover.away && awaited(table).includes(mover);
  return heldUp && !mover.replaceable ? { note: t("friends.away.wait", { name: personName(mover) }) } : {};
}

/**
 * @param {TableState} table
 * @param {Finding | null} finding
 * @returns {Words}
 */
export function resultWords(table, finding) {
  const ready = othersAt(table).filter((chair) => chair.ready);
  const rematch = table.match.target === 1 || table.match.winner !== null;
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
