/** Saving a game as a file, and opening one. */

import { InputError } from "../game/check.js";
import { MAX_BYTES, readRecord } from "../game/record.js";
import { t } from "../lang/index.js";
import { ask } from "../view/dialogs.js";
import { html, paragraphs } from "../view/dom.js";
import { causeOf, explainNoReview, mayLeave } from "./prompts.js";

/** @import { Session } from "../state/session.js" */

const DOWNLOAD_MS = 60_000;

/** @param {Session} session */
export function saveFile(session) {
  const href = URL.createObjectURL(new Blob([session.save()], { type: "application/json" }));
  html("a", { href, download: `briscola-${new Date().toISOString().slice(0, 10)}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * Says what is wrong with a file. If that is only how its cards are spelt, offers to have the server read it.
 * @param {Session} session
 * @param {unknown} error
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function refuse(session, error, bytes) {
  const message = { title: t("error.file"), body: paragraphs(causeOf(error)) };
  if (!(error instanceof InputError && error.code === "spelling" && session.state.analysis)) return ask(message);
  const body = [...message.body, ...paragraphs(t("error.spelling.offer"))];
  const wanted = await ask({ ...message, body, yes: t("action.review"), no: t("action.cancel") });
  if (wanted && (await mayLeave(session))) await session.reviewFile(bytes).catch(explainNoReview);
}

/**
 * @param {Session} session
 * @param {File} file
 */
export async function openFile(session, file) {
  const buffer = await file
    .slice(0, MAX_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  const bytes = new Uint8Array(buffer ?? new ArrayBuffer(0));
  try {
    if (!buffer) throw new InputError("unreadable");
    const game = readRecord(bytes);
    if (await mayLeave(session)) session.open(game);
  } catch (error) {
    await refuse(session, error, bytes);
  }
}
