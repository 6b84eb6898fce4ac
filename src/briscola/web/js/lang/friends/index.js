/** The words of friends' tables. */

import { addWords } from "../index.js";
import { en } from "./en.js";
import { es } from "./es.js";
import { it } from "./it.js";

export const { t, isKey } = addWords({ en, it, es });
