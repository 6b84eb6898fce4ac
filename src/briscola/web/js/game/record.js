/** Game records as files. The page reads plain notation; the server reads the other spellings of cards. */

import { CHOICES } from "../state/settings.js";
import { DECK } from "./cards.js";
import { checked, checkedSeat, InputError } from "./check.js";
import { RULE_NAMES } from "./rules.js";

/** @import { SavedGame } from "./check.js" */

const FORMAT = "briscola-game";
const VERSION = 1;
const EXCHANGES = DECK.map((card) => `x${card}`);
const QUOTED_LENGTH = 40;
export const MAX_BYTES = 64 * 1024;

/** @param {SavedGame} game */
export function writeRecord({ rules, deal, moves, seat, level, friends }) {
  const record = { format: FORMAT, version: VERSION, rules, deal, moves, player_seat: seat, level, friends };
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

/**
 * @param {unknown} list
 * @param {string[]} notations Those that the list may hold.
 */
function parseList(list, notations) {
  if (typeof list === "string") throw new InputError("spelling", { text: list.slice(0, QUOTED_LENGTH) });
  if (!Array.isArray(list)) throw new InputError("not_record");
  return list.map((text) => {
    if (typeof text !== "string") throw new InputError("not_record");
    const plain = text.replace(/\s/g, "").toLowerCase();
    const card = notations.find((known) => known.toLowerCase() === plain);
    if (!card) throw new InputError("spelling", { text: text.slice(0, QUOTED_LENGTH) });
    return card;
  });
}

/**
 * All of a record but its cards. A level that the page doesn't know is passed over.
 * @param {Record<string, unknown>} record
 */
function parseHeader({ format, version, rules: name = "briscola", player_seat: seat = 0, level: levelName, friends }) {
  if (format !== FORMAT || typeof version !== "number") throw new InputError("not_record");
  if (version !== VERSION) throw new InputError(version > VERSION ? "newer" : "not_record");
  const rules = RULE_NAMES.find((known) => known === name);
  if (!rules) throw new InputError("rules");
  const level = CHOICES.level.find((known) => known === levelName);
  return { rules, seat: checkedSeat(seat, rules), ...(level && { level }), ...(friends === true && { friends }) };
}

/**
 * What the page can read of a record whose cards it can't.
 * @param {Uint8Array} bytes
 */
export const readHeader = (bytes) => parseHeader(parseObject(bytes));

/**
 * @param {Uint8Array} bytes
 * @returns {SavedGame}
 */
export function readRecord(bytes) {
  const record = parseObject(bytes);
  const header = parseHeader(record);
  return checked({
    ...header,
    deal: parseList(record.deal, DECK),
    moves: parseList(record.moves, [...DECK, ...EXCHANGES]),
  });
}
