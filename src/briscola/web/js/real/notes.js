/** What the server has to say of a scoresheet that was opened: its notes above the review, or why it can't be read. */

import { DECK } from "../game/cards.js";
import { explainNoReview, failureOf } from "../input/prompts.js";
import { theCard } from "../lang/index.js";
import { isKey, t } from "../lang/real/index.js";
import { RequestError } from "../net/http.js";
import { shownReview } from "../state/store.js";
import { ask } from "../view/dialogs.js";
import { byId, fill, html, paragraphs } from "../view/dom.js";

/** @import { Session } from "../state/session.js" */
/** @typedef {{ code: string, row: number, trick: number, written: string, found: string, text: string }} Note */

/** The notes that speak of cards. The others speak of names, and a name may look like a card. */
const ABOUT_CARDS = ["briscola", "blank", "twice", "swapped"];

/** @param {Note} note */
function noteText({ code, row, trick, written, found, text }) {
  const key = `sheet.note.${code}`;
  const words = (/** @type {string} */ value) =>
    ABOUT_CARDS.includes(code) && DECK.includes(value) ? theCard(value) : value;
  if (!isKey(key)) return text;
  return t("sheet.note", { row, trick, note: t(key, { written: words(written), found: words(found) }) });
}

/** @param {Session} session */
export function setUpNotes(session) {
  byId("review").firstElementChild?.after(byId("sheet-notes"));
  session.store.listen(() => {
    const { notes = [] } = /** @type {{ notes?: Note[] }} */ (shownReview(session.state)?.data ?? {});
    byId("sheet-notes").hidden = notes.length === 0;
    fill(byId("sheet-note-list"), ...notes.map((note) => html("li", {}, noteText(note))));
  });
}

/**
 * Says why a sheet wasn't reviewed. Any other error is thrown on.
 * @param {unknown} error
 */
export function explainSheet(error) {
  const key = error instanceof RequestError ? `sheet.error.${error.code}` : "";
  if (!(error instanceof RequestError && isKey(key))) return explainNoReview(error);
  const where = error.row === null ? "" : `${t("sheet.row", { row: error.row })} `;
  const example = error.code === "layout" ? [html("pre", { class: "sheet-example" }, t("sheet.example"))] : [];
  // The first line of a failure is the general one, and the rest are the server's own words.
  const detail = example.length > 0 && error.row === null ? [] : failureOf(error).slice(1);
  return ask({ title: t("error.file"), body: [...paragraphs(where + t(key)), ...example, ...detail] });
}
