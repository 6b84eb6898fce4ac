/** Games from a real table: following one as it is played, and opening a scoresheet. */

import { RULE_SETS, seatInNextGame } from "../game/rules.js";
import { explainDamage, mayLeaveSource } from "../input/prompts.js";
import { t } from "../lang/real/index.js";
import { rulesOf } from "../state/settings.js";
import { ask } from "../view/dialogs.js";
import { byId, paragraphs } from "../view/dom.js";
import { loadPart } from "../view/parts.js";
import { couldBeSheet, reviewFile } from "./files.js";
import { companyOf, FRAGMENT, kept, RealGame } from "./game.js";
import { logOf, readFragment, readKept, setupOf, writersSeat } from "./log.js";
import { setUpNotes } from "./notes.js";
import { setUpPicker } from "./picker.js";
import { askSetup } from "./setup.js";
import { setUpSides } from "./sides.js";

/** @import { Session } from "../state/session.js" */
/** @import { Entry, Setup } from "./log.js" */

let ready = false;

/**
 * Resolves to whether the markup and styles have come.
 * @param {Session} session
 */
async function prepare(session) {
  try {
    await loadPart("real");
  } catch {
    ask({ title: t("action.real"), body: paragraphs(t("error.feature")) });
    return false;
  }
  if (!ready) {
    byId("status").after(byId("picker"));
    setUpPicker(session);
    setUpNotes(session);
    setUpSides(session);
  }
  ready = true;
  return true;
}

/**
 * @param {Session} session
 * @param {{ setup: Setup, entries?: Entry[], saved?: boolean }} log
 */
function follow(session, log) {
  session.host(new RealGame(session, log, (last) => nextGame(session, last)));
}

/**
 * Offers the same players again, with the lead passed on.
 * @param {Session} session
 * @param {Setup} last
 */
async function nextGame(session, { rules, names, me }) {
  if (!(await mayLeaveSource(session))) return;
  const moved = me === null ? null : seatInNextGame({ rules }, me);
  const setup = await askSetup({ rules, names: [...names.slice(1), names[0]], me: moved });
  if (setup) follow(session, { setup });
}

/** @param {Session} session */
export async function start(session) {
  if (!(await prepare(session))) return;
  const rules = rulesOf(session.state.settings);
  const setup = await askSetup({ rules, names: Array(RULE_SETS[rules].seats).fill(""), me: null });
  if (setup) follow(session, { setup });
}

/**
 * Goes on with the game that the tab has kept, or offers a new one.
 * @param {Session} session
 */
function takeUp(session) {
  try {
    const log = kept.load(readKept);
    if (log) follow(session, log);
    else start(session);
  } catch (error) {
    explainDamage(error);
  }
}

/**
 * @param {Session} session
 * @param {string} fragment
 */
export async function open(session, fragment) {
  if (!(await prepare(session))) return;
  if (fragment === FRAGMENT) return takeUp(session);
  const log = readFragment(fragment);
  if (log) follow(session, log);
  else ask({ title: t("action.real"), body: paragraphs(t("real.bad_link")) });
}

/**
 * Whether an unfinished sheet may take the table from what is there. The game against BriscolAI only waits for it.
 * @param {Session} session
 */
function mayCarryOn({ state, hosted }) {
  const body = paragraphs([t("real.carry_on.body"), hosted.leaving?.()?.body].filter(Boolean).join("\n"));
  return (
    !state.away || ask({ title: t("real.carry_on"), body, yes: t("real.carry_on.yes"), no: t("real.carry_on.no") })
  );
}

/**
 * Reviews a scoresheet, which only the server can read. An unfinished one also goes on the table, to be carried on.
 * @param {Session} session
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function openFile(session, bytes) {
  if (!couldBeSheet(bytes)) return false;
  if (!(await prepare(session))) return true;
  const before = session.state.review;
  await reviewFile(session, bytes);
  if (!session.state.review || session.state.review === before) return true;
  const sheet = /** @type {any} */ (session.state.review.data.game);
  const setup = setupOf(sheet, writersSeat(bytes));
  const review = { ...session.state.review, company: companyOf(setup) };
  session.showReview("review", review);
  if (!review.data.finished && (await mayCarryOn(session))) {
    follow(session, { setup, entries: logOf(sheet, setup) });
    session.showReview("review", review);
  }
  return true;
}
