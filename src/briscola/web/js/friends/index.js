/** Play with friends: the way in, from the menu or from a table's link. */

import { persist } from "../net/http.js";
import { byId } from "../view/dom.js";
import { loadPart } from "../view/parts.js";
import { keptSeats, rememberSeat } from "./keys.js";
import { departures, Seat } from "./seat.js";
import { dropKey, keep, tableIn, ticketFor, withKey } from "./ticket.js";
import { setUpInvite } from "./view/invite.js";
import { drawLobby, setUpLobby } from "./view/lobby.js";
import { askForTable, setUpNewTable } from "./view/new-table.js";
import { drawNotices } from "./view/notices.js";
import { drawTools, setUpTools } from "./view/tools.js";
import { Visitor } from "./visitor.js";

/** @import { RequestError } from "../net/http.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Ticket } from "./ticket.js" */

/** @type {Promise<void> | null} */
let settingUp = null;

/**
 * The source that has the table, if it is one of ours.
 * @param {Session} session
 */
function guestOf({ hosted }) {
  return hosted instanceof Seat || hosted instanceof Visitor ? hosted : null;
}

/** @param {Session} session */
const seatOf = ({ hosted }) => (hosted instanceof Seat ? hosted : null);

/**
 * Adds our parts to the page, and keeps them drawn.
 * @param {Session} session
 */
async function setUp(session) {
  const keepTicket = () => {
    const guest = guestOf(session);
    if (guest) keep(guest.ticket);
  };
  session.store.listen(keepTicket);
  // A phone that wakes may hold a dead stream without knowing it, and a tab that is hidden gives its stream up.
  addEventListener("online", () => seatOf(session)?.retry());
  document.addEventListener("visibilitychange", () => seatOf(session)?.retry());
  departures.addEventListener("message", ({ data: key }) => {
    const seat = seatOf(session);
    if (!seat || seat.ticket.key !== key) return;
    seat.stop();
    session.goHome();
  });

  await persist(() => loadPart("friends"), { again: () => true });
  byId("table").append(byId("friends-lobby"));
  setUpNewTable(({ table, seat, key }) => {
    rememberSeat(table, { place: seat, key });
    sit(session, withKey(ticketFor(table), key));
  });
  setUpInvite(() => seatAnother(session));
  setUpLobby(session, () => askForTable(session.state));
  setUpTools();
  const draw = () => {
    drawLobby(guestOf(session), session.state);
    drawTools(seatOf(session));
    drawNotices(seatOf(session));
  };
  session.store.listen(draw);
  draw();
}

/**
 * @param {Session} session
 * @param {Ticket} ticket
 */
function sit(session, ticket) {
  const seat = new Seat(session, ticket, (error) => {
    if (error.code === "wrong_key" || error.code === "no_table") dropKey(ticket);
    visit(session, ticket, error);
  });
  session.host(seat);
  keep(ticket);
}

/**
 * @param {Session} session
 * @param {Ticket} ticket
 * @param {RequestError | null} failure
 */
function visit(session, ticket, failure) {
  session.host(new Visitor(session, ticket, () => sit(session, ticket), failure));
}

/**
 * Lets a second person in this browser sit down. The first keeps their seat, which the link offers in any other tab.
 * @param {Session} session
 */
function seatAnother(session) {
  const seat = seatOf(session);
  if (!seat) return;
  seat.stop();
  visit(session, withKey(seat.ticket), null);
}

/** @param {Session} session */
export async function start(session) {
  settingUp ??= setUp(session);
  await settingUp;
  askForTable(session.state);
}

/**
 * @param {Session} session
 * @param {string} fragment
 */
export function open(session, fragment) {
  const ticket = ticketFor(tableIn(fragment) || "none");
  if (guestOf(session)?.ticket === ticket) return;
  const kept = keptSeats(ticket.table);
  if (!ticket.key && kept.length === 1) withKey(ticket, kept[0].key);
  if (ticket.key) sit(session, ticket);
  else visit(session, ticket, null);
  settingUp ??= setUp(session);
}
