/** Game records as files. The page reads plain notation; the server reads the other spellings of cards. */

import { DECK } from "./cards.js";
import { checked, InputError } from "./check.js";

/** @import { SavedGame } from "./check.js" */

const FORMAT = "briscola-game";
const VERSION = 1;
const RULES = "briscola";
const QUOTED_LENGTH = 40;
export const MAX_BYTES = 64 * 1024;

/** @param {SavedGame} game */
export function writeRecord({ deal, moves, seat }) {
  const record = { format: FORMAT, version: VERSION, rules: RULES, deal, moves, player_seat: seat };
  return `${JSON.stringify(record)}\n`;
}

/**
 * UTF-16 shows itself by its byte order mark, or by the zero byte beside the first character.
 * UTF-32 reads as UTF-16 with zeros between the characters.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const [first, second] = bytes;
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  return new TextDecoder().decode(bytes);
}

/**
 * @param {Uint8Array} bytes
 * @returns {Record<string, unknown>}
 */
function parseObject(bytes) {
  if (bytes.length > MAX_BYTES) throw new InputError("too_large");
  const text = decode(bytes).replaceAll("\0", "").trim();
  if (text === "") throw new InputError("empty");
  if (!text.startsWith("{")) throw new InputError("not_record");
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(text.endsWith("}") ? "not_record" : "cut_off");
  }
}

/** @param {unknown} list */
function parseCards(list) {
  if (typeof list === "string") throw new InputError("spelling", { text: list.slice(0, QUOTED_LENGTH) });
  if (!Array.isArray(list)) throw new InputError("not_record");
  return list.map((text) => {
    if (typeof text !== "string") throw new InputError("not_record");
    const plain = text.replace(/\s/g, "").toLowerCase();
    const card = DECK.find((known) => known.toLowerCase() === plain);
    if (!card) throw new InputError("spelling", { text: text.slice(0, QUOTED_LENGTH) });
    return card;
  });
}

/** @param {Record<string, unknown>} record */
function parseSeat({ player_seat: seat = 0 }) {
  if (seat !== 0 && seat !== 1) throw new InputError("seat");
  return seat;
}

/**
 * The player's seat in a record whose cards the page can't read.
 * @param {Uint8Array} bytes
 */
export const readSeat = (bytes) => parseSeat(parseObject(bytes));

/**
 * @param {Uint8Array} bytes
 * @returns {SavedGame}
 */
export function readRecord(bytes) {
  const record = parseObject(bytes);
  const { format, version, rules = RULES, deal, moves } = record;
  if (format !== FORMAT || typeof version !== "number") throw new InputError("not_record");
  if (version !== VERSION) throw new InputError(version > VERSION ? "newer" : "not_record");
  if (rules !== RULES) throw new InputError("rules");
  return checked({ seat: parseSeat(record), deal: parseCards(deal), moves: parseCards(moves) });
}
