/** The offer of another level: an easier one after two heavy losses, and a harder one after a run of wins. */

import { outcomeOf } from "../game/rules.js";

/** @import { Level } from "../state/settings.js" */
/** @typedef {{ way: "easier" | "harder", level: Level }} Offer */
/**
 * @typedef {object} Form How the player has done lately.
 * @property {Level | null} level The one that they have been playing.
 * @property {number} wins In a row.
 * @property {number} heavyLosses Since their last win.
 * @property {Offer | null} offer The one that the latest result brought.
 * @property {Offer["way"][]} offered Each offer is made once in a tab.
 */

const HEAVY_LOSS_POINTS = 45;
const HEAVY_LOSSES = 2;
const RUN_OF_WINS = 3;

/** @type {Record<Offer["way"], Partial<Record<Level, Level>>>} Expert would be little relief from Champion. */
const NEXT_LEVEL = {
  easier: { champion: "club", expert: "club", club: "beginner" },
  harder: { beginner: "club", club: "expert", expert: "champion" },
};

/** @type {Form} */
export const NO_FORM = { level: null, wins: 0, heavyLosses: 0, offer: null, offered: [] };

/**
 * @param {Form} form
 * @param {Level} level
 * @param {number} points The player's side's.
 * @param {boolean} inMatch Whether a match goes on, so that an offer has to wait.
 * @returns {Form}
 */
export function formAfter(form, level, points, inMatch) {
  const before = level === form.level ? form : NO_FORM;
  const won = outcomeOf(points) === "win";
  const wins = won ? before.wins + 1 : 0;
  const heavyLosses = won ? 0 : before.heavyLosses + Number(points <= HEAVY_LOSS_POINTS);
  const way = won ? "harder" : "easier";
  const next = NEXT_LEVEL[way][level];
  const due = (wins >= RUN_OF_WINS || heavyLosses >= HEAVY_LOSSES) && !inMatch && !form.offered.includes(way);
  if (!due || !next) return { ...form, level, wins, heavyLosses, offer: null };
  return { level, wins, heavyLosses, offer: { way, level: next }, offered: [...form.offered, way] };
}
