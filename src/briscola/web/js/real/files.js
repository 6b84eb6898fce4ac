/** Sending a scoresheet's file to be reviewed, and asking which game is meant if it holds several. */

import { MAX_BYTES } from "../game/record.js";
import { t } from "../lang/real/index.js";
import { RequestError } from "../net/http.js";
import { ask } from "../view/dialogs.js";
import { html, paragraphs } from "../view/dom.js";
import { explainSheet } from "./notes.js";

/** @import { Session } from "../state/session.js" */

/**
 * A file chosen by mistake shouldn't leave the browser, if it plainly is no sheet: a picture, or some other JSON.
 * @param {Uint8Array} bytes
 */
export function couldBeSheet(bytes) {
  // Without its zero bytes, the Latin text of any encoding reads well enough for this.
  const text = new TextDecoder("latin1").decode(bytes.filter(Boolean));
  const isZip = text.startsWith("PK\x03\x04");
  if (isZip) return /xl\/(workbook|worksheets|_rels)|opendocument\.spreadsheet/.test(text);
  const isBinary = bytes.filter((byte) => byte > 0 && byte < 9).length > bytes.length / 100;
  const isOtherJson = /^\W{0,3}\s*[{[]/.test(text) && !/briscola-scoresheet/i.test(text);
  return bytes.length <= MAX_BYTES && !isBinary && !isOtherJson;
}

/**
 * Resolves to the number of the game that is chosen, from 1, or to 0.
 * @param {RequestError["games"]} games
 */
async function askWhich(games) {
  const hasTabs = new Set(games.map(({ tab }) => tab)).size > 1;
  const options = games.map(({ tab, row }, place) => {
    const where = hasTabs ? tab : row && t("sheet.games.row", { row });
    return html("option", {}, [t("sheet.games.one", { number: place + 1 }), where].filter(Boolean).join(" · "));
  });
  const list = html("select", { class: "sheet-games", "aria-label": t("sheet.games") }, ...options);
  const body = [...paragraphs(t("sheet.games.body", { games: games.length })), list];
  const wanted = await ask({ title: t("sheet.games"), body, yes: t("action.review"), no: t("action.cancel") });
  return wanted ? /** @type {HTMLSelectElement} */ (list).selectedIndex + 1 : 0;
}

/**
 * Shows the file's review, or says why there is none.
 * @param {Session} session
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {number} [game]
 * @returns {Promise<unknown>}
 */
export async function reviewFile(session, bytes, game) {
  try {
    return await session.reviewSheet(bytes, { seat: 0, onlooker: true }, game);
  } catch (error) {
    if (!(error instanceof RequestError && error.games.length > 0)) return explainSheet(error);
    const chosen = await askWhich(error.games);
    return chosen && reviewFile(session, bytes, chosen);
  }
}
