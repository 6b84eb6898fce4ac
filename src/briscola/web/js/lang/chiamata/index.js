/** The words of Chiamata. */

import { addWords } from "../index.js";
import { en } from "./en.js";
import { es } from "./es.js";
import { it } from "./it.js";

export const { t } = addWords({ en, it, es });
