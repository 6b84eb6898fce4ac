/** The coach's words. */

import { addWords } from "../index.js";
import { en } from "./en.js";
import { es } from "./es.js";
import { it } from "./it.js";

export const { t, isKey } = addWords({ en, it, es });

/**
 * The same as `t`, for a key that is made from the coach's data.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export const word = (key, values = {}) => (isKey(key) ? t(key, values) : key);
