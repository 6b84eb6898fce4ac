/** Why a hint advises its card. The words are fetched with the first hint. */

import { addWords } from "../index.js";
import { en } from "./en.js";
import { es } from "./es.js";
import { it } from "./it.js";

addWords({ en, it, es });
