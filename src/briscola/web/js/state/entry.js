/**
 * The tab's history entry, which outlives a reload or a discarded tab and which nothing else can read. Each feature
 * keeps what it needs in a slot of its own. The slots follow the tab from one entry to the next, so going back never
 * brings an earlier state with it.
 */

/** What a slot held can't be read. */
export class DamagedEntry extends Error {}

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && !Array.isArray(value);

/** Whether the entry is so damaged that no slot can be told from another. The first to be loaded reports it. */
let unreadable = !(isObject(history.state) && isObject(history.state?.slots ?? null));
/** @type {Record<string, any>} */
const slots = unreadable ? {} : { ...history.state?.slots };

/**
 * Writes the slots into the entry at hand, or into a new one after it.
 * @param {object} fields Others to set.
 * @param {string} address
 * @param {"replaceState" | "pushState"} how
 */
export function writeEntry(fields = {}, address = location.href, how = "replaceState") {
  const entry = { ...(isObject(history.state) && history.state), ...fields, slots };
  const sameAddress = new URL(address, location.href).href === location.href;
  if (how === "replaceState" && sameAddress && JSON.stringify(entry) === JSON.stringify(history.state)) return;
  try {
    history[how](entry, "", address);
  } catch {
    // Safari refuses more than 100 changes in 10 seconds. The next one that it takes has all of this too.
  }
}

/**
 * A feature's slot. What it keeps must be plain JSON.
 * @param {string} name
 * @param {number} version Of what it saves, from 1.
 */
export function slot(name, version) {
  const clear = () => {
    delete slots[name];
    writeEntry();
  };
  return {
    clear,

    /** @param {unknown} value */
    save(value) {
      slots[name] = { version, value };
      writeEntry();
    },

    /**
     * What was saved, as `read` returns it, or null if nothing was. If it is from a later version, or `read` throws,
     * the slot is cleared and this throws a DamagedEntry.
     * @template T
     * @param {(value: any, version: number) => T} read
     * @returns {T | null}
     */
    load(read) {
      if (!unreadable && !(name in slots)) return null;
      unreadable = false;
      try {
        return read(slots[name].value, whole(slots[name].version, 1, version));
      } catch (cause) {
        clear();
        throw new DamagedEntry(name, { cause });
      }
    },
  };
}

/**
 * For a slot's reader: the value, which must be one of these.
 * @template const T
 * @param {any} value
 * @param {readonly T[]} choices
 * @returns {T}
 */
export function oneOf(value, choices) {
  if (!choices.includes(value)) throw new RangeError(`${value} isn't one of ${choices}`);
  return value;
}

/**
 * For a slot's reader: the value, which must be a whole number within these bounds.
 * @param {any} value
 * @returns {number}
 */
export function whole(value, least = 0, most = Number.MAX_SAFE_INTEGER) {
  if (!Number.isInteger(value) || value < least || value > most) throw new RangeError(`${value} is out of range`);
  return value;
}
