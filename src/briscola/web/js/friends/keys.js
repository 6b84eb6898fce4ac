/**
 * The keys of this browser's seats, which are all that the site ever puts in web storage. A browser may refuse that,
 * and then it remembers none.
 */

import { RequestError, request } from "../net/http.js";
import { writeEntry } from "../state/entry.js";

/** @typedef {{ place: number, key: string }} KeptSeat */

const VERSION = 1;
const PREFIX = "briscola.table.";

/**
 * More than one means that several people share this browser.
 * @param {string} table
 * @returns {KeptSeat[]}
 */
export function keptSeats(table) {
  try {
    const { version, seats } = JSON.parse(localStorage.getItem(PREFIX + table) ?? "{}");
    return version === VERSION ? seats.filter((/** @type {KeptSeat} */ seat) => typeof seat.key === "string") : [];
  } catch {
    return [];
  }
}

/**
 * @param {string} table
 * @param {KeptSeat[]} seats
 */
function store(table, seats) {
  try {
    if (seats.length === 0) localStorage.removeItem(PREFIX + table);
    else localStorage.setItem(PREFIX + table, JSON.stringify({ version: VERSION, seats }));
  } catch {
    // The tab's history entry has the key too.
  }
}

/**
 * @param {string} table
 * @param {KeptSeat} seat
 */
export function rememberSeat(table, seat) {
  store(table, [...keptSeats(table).filter(({ key }) => key !== seat.key), seat]);
}

/**
 * @param {string} table
 * @param {string | undefined} key
 */
export function forgetSeat(table, key) {
  store(
    table,
    keptSeats(table).filter((seat) => seat.key !== key),
  );
}

/** @param {string} table */
export function forgetTable(table) {
  store(table, []);
  if (history.state?.friends?.table === table) writeEntry({ friends: undefined });
}

/** Storage has no expiry of its own, so each visit asks the server which of its tables are gone. */
export async function forgetDeletedTables() {
  for (const name of Object.keys(localStorage).filter((item) => item.startsWith(PREFIX))) {
    const table = name.slice(PREFIX.length);
    const answer = await request(`/api/tables/${table}/invitation`).catch((error) => error);
    // A 404 with no code is a proxy's, and says nothing of the table.
    if (answer instanceof RequestError && answer.status === 404 && answer.code) forgetTable(table);
  }
}
