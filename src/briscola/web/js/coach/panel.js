/** The coach's panel at the table, and the marks that it puts on the player's cards. */

import { t } from "../lang/coach/index.js";
import { moveName } from "../lang/index.js";
import { isReview } from "../state/store.js";
import { byId, fill, html, setText } from "../view/dom.js";
import { handPlaces } from "../view/ring.js";
import { say } from "../view/speech.js";
import { Exercise } from "./exercise.js";

/** @import { Session } from "../state/session.js" */
/** @import { Panel } from "./exercise.js" */

/** @type {{ source: Exercise, words: string, next: boolean } | null} What is on show. */
let drawn = null;

/**
 * @param {Exercise | null} source
 * @param {Partial<Panel>} panel
 */
function markHand(source, { badges, answer, verdict }) {
  const hand = source?.position.hands[source.seat] ?? [];
  for (const [index, place] of handPlaces().entries()) {
    const card = hand[index];
    const badge = card && badges?.[card];
    if (badge)
      Object.assign(place.dataset, {
        badge,
        mark: card === answer ? "best" : card === source?.picked && verdict === "wrong" ? "picked" : "",
      });
    else for (const name of ["badge", "mark"]) delete place.dataset[name];
  }
}

/** @param {Panel} panel */
function chancesInWords({ badges }) {
  const chances = Object.entries(badges ?? {}).map(([move, chance]) => `${moveName(move)} ${chance}`);
  return chances.length > 0 ? t("question.chances", { chances: chances.join(", ") }) : "";
}

/** @param {Session} session */
export function drawPanel({ source, state }) {
  const active = source instanceof Exercise && !isReview(state.screen);
  byId("coach").hidden = !active;
  if (!active) {
    if (drawn) markHand(null, {});
    drawn = null;
    return;
  }
  const panel = source.panel();
  const { kicker, title, verdict = "", text, picture = null, fine = "", link, next = "" } = panel;
  const chances = chancesInWords(panel);
  markHand(source, panel);
  setText("coach-kicker", kicker);
  setText("coach-title", title);
  setText("coach-next", next);
  setText("coach-fine", fine);
  setText("coach-chances", chances);
  fill(byId("coach-text"), ...text.map((line) => html("p", {}, line)));
  fill(byId("coach-picture"), picture);
  Object.assign(byId("coach").dataset, { verdict, link: link ?? "" });
  byId("coach-next").hidden = !next;
  byId("coach-link").hidden = !link;

  const [before, words] = [drawn, [`${title}.`, ...text].join(" ")];
  const arrived = before?.source !== source;
  drawn = { source, words, next: Boolean(next) };
  if (!arrived && words === before.words) return;
  byId("coach-body").scrollTop = 0;
  say([arrived ? `${kicker}.` : "", words, before?.next && !arrived ? "" : chances].filter(Boolean).join(" "));
  if (next && (arrived || !before.next)) byId("coach-next").focus();
  else if (arrived && before) handPlaces()[source.position.hands[source.seat].findIndex(Boolean)].focus();
}
