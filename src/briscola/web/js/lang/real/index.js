/** The words of a real game and of scoresheets. */

import { addWords } from "../index.js";
import { en } from "./en.js";
import { es } from "./es.js";
import { it } from "./it.js";

export const { t, isKey } = addWords({ en, it, es });
