/**
 * What a tab knows of its seat. It is kept in the tab's history entry, which outlives a reload and which nothing else
 * can read. The address holds only the table, so copying it invites a friend and never gives a hand away.
 */

import { writeEntry } from "../state/entry.js";
import { forgetSeat } from "./keys.js";

/** @import { Seal } from "./seal.js" */

/**
 * @typedef {object} Ticket
 * @property {number} version
 * @property {string} table
 * @property {string} [key]
 * @property {Seal} [seal] The latest game's.
 */

const VERSION = 1;
export const FRAGMENT = "#table=";

/**
 * Opening a link again makes a new, empty history entry, so the tickets of this page load are kept here too.
 * @type {Map<string, Ticket>}
 */
const tickets = new Map();

/**
 * The tab's ticket for a table, which has no key if it has no seat there. Change it in place.
 * @param {string} table
 */
export function ticketFor(table) {
  /** @type {Ticket | undefined} */
  const stored = history.state?.friends;
  const isOurs = stored?.version === VERSION && stored.table === table;
  const ticket = tickets.get(table) ?? (isOurs ? { ...stored } : { version: VERSION, table });
  tickets.set(table, ticket);
  return ticket;
}

/**
 * Writes a ticket into the history entry, if that entry is its table's.
 * @param {Ticket} ticket
 */
export function keep(ticket) {
  if (tableIn(location.hash) === ticket.table) writeEntry({ friends: ticket });
}

/**
 * Gives a ticket another seat's key, or none. What it noted of the last seat's cards goes.
 * @param {Ticket} ticket
 * @param {string} [key]
 */
export const withKey = (ticket, key) => Object.assign(ticket, { key, seal: undefined });

/**
 * For a key that holds no seat any more.
 * @param {Ticket} ticket
 */
export function dropKey(ticket) {
  forgetSeat(ticket.table, ticket.key);
  withKey(ticket);
}

/**
 * The table that a fragment names, less any full stop or bracket that a message left on the link.
 * @param {string} fragment
 */
export const tableIn = (fragment) => /^#table=([\w-]*)/.exec(fragment)?.[1];

/**
 * The link to a table. It leaves a friend their own language and pace.
 * @param {Ticket} ticket
 */
export const linkTo = ({ table }) => location.origin + location.pathname + FRAGMENT + table;
