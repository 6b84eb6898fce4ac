/** Game records as files. The page reads plain notation; the server reads the other spellings of cards. */

import { CHOICES } from "../state/settings.js";
import { DECK } from "./cards.js";
import { checked, checkedSeat, InputError } from "./check.js";
import { RULE_NAMES, seatsOf } from "./rules.js";

/** @import { SavedGame } from "./check.js" */

const FORMAT = "briscola-game";
const VERSION = 1;
const EXCHANGES = DECK.map((card) => `x${card}`);
const QUOTED_LENGTH = 40;
const NAME_LENGTH = 80;
export const MAX_BYTES = 64 * 1024;

/** @typedef {Omit<SavedGame, "rules"> & { rules: string }} AnyGame Of these rules, or of a feature's. */

/** @param {AnyGame} game */
export function recordOf({ rules, deal, moves, seat, level, friends, players, stand_in }) {
  return { format: FORMAT, version: VERSION, rules, deal, moves, player_seat: seat, level, friends, players, stand_in };
}

/** @param {AnyGame} game */
export const writeRecord = (game) => `${JSON.stringify(recordOf(game))}\n`;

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
export function parseObject(bytes) {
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
export function parseList(list, notations) {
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

/** @param {unknown} name */
const isName = (name) => typeof name === "string" && [...name].length <= NAME_LENGTH;

/**
 * The keys that the page adds to a record. A level, names or stand-ins that it can't use are passed over.
 * @param {Record<string, unknown>} record
 * @param {number} seats
 */
export function parseOptions(record, seats) {
  const { player_seat: seat = 0, friends, players, stand_in } = record;
  const level = CHOICES.level.find((known) => known === record.level);
  const named = Array.isArray(players) && players.length === seats && players.every(isName);
  return {
    seat: checkedSeat(seat, seats),
    ...(level && { level }),
    ...(friends === true && { friends }),
    ...(named && { players }),
    ...(Array.isArray(stand_in) && stand_in.every(Number.isInteger) && { stand_in }),
  };
}

/**
 * All of a record but its cards.
 * @param {Record<string, unknown>} record
 */
function parseHeader(record) {
  const { format, version, rules: name = "briscola" } = record;
  if (format !== FORMAT || typeof version !== "number") throw new InputError("not_record");
  if (version !== VERSION) throw new InputError(version > VERSION ? "newer" : "not_record");
  const rules = RULE_NAMES.find((known) => known === name);
  if (!rules) throw new InputError("rules", { text: String(name) });
  return { rules, ...parseOptions(record, seatsOf({ rules })) };
}

/**
 * What the page can read of a record whose cards it can't.
 * @param {Uint8Array} bytes
 */
export const readHeader = (bytes) => parseHeader(parseObject(bytes));

/**
 * @param {Record<string, unknown>} record
 * @returns {SavedGame}
 */
export function gameOf(record) {
  const header = parseHeader(record);
  return checked({
    ...header,
    deal: parseList(record.deal, DECK),
    moves: parseList(record.moves, [...DECK, ...EXCHANGES]),
  });
}

/** @param {Uint8Array} bytes */
export const readRecord = (bytes) => gameOf(parseObject(bytes));
