/** Saving a game as a file, and opening one. */

import { FEATURES } from "../features.js";
import { InputError } from "../game/check.js";
import { readHeader, readRecord, writeRecord } from "../game/record.js";
import { t } from "../lang/index.js";
import { mayOpen, openGame } from "../solo/actions.js";
import { ask } from "../view/dialogs.js";
import { paragraphs } from "../view/dom.js";
import { download, timestamp } from "../view/download.js";
import { causeOf, explainNoReview, loadFeature } from "./prompts.js";

/** @import { Session } from "../state/session.js" */

/** A spreadsheet of scoresheets may be larger than a game record. */
const LARGEST_FILE = 512 * 1024;

/** @param {Session} session */
export function saveFile(session) {
  if (session.source.save) return session.source.save();
  const game = session.source.gameToSave?.() ?? session.state.scene.game;
  if (game) download(`${game.rules}-${timestamp()}.json`, writeRecord(game));
}

/**
 * Offers a file that isn't a game record to each feature in turn. Resolves to whether one took it.
 * @param {Session} session
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} name
 */
async function passOn(session, bytes, name) {
  for (const { load, needs, files } of FEATURES) {
    if (!files || (needs && !session.state.config[needs])) continue;
    const module = await load().catch(() => null);
    if (await module?.openFile?.(session, bytes, name)) return true;
  }
  return false;
}

/**
 * Says what is wrong with a file. If that is only how its cards are spelt, offers to have the server read it.
 * @param {Session} session
 * @param {unknown} error
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function refuse(session, error, bytes) {
  const message = { title: t("error.file"), body: paragraphs(causeOf(error)) };
  if (!(error instanceof InputError && error.code === "spelling" && session.state.config.analysis)) return ask(message);
  const body = [...message.body, ...paragraphs(t("error.spelling.offer"))];
  const wanted = await ask({ ...message, body, yes: t("action.review"), no: t("action.cancel") });
  if (!wanted || !(await mayOpen(session, readHeader(bytes).rules))) return;
  await session.analyst.reviewRecord(bytes, (game) => openGame(session, game)).catch(explainNoReview);
}

/**
 * @param {Session} session
 * @param {File} file
 */
export async function openFile(session, file) {
  const buffer = await file
    .slice(0, LARGEST_FILE + 1)
    .arrayBuffer()
    .catch(() => null);
  const bytes = new Uint8Array(buffer ?? new ArrayBuffer(0));
  try {
    if (!buffer) throw new InputError("unreadable");
    const game = readRecord(bytes);
    if (await mayOpen(session, game.rules)) openGame(session, game);
  } catch (error) {
    const named = error instanceof InputError && error.code === "rules" && error.values.text;
    const game = FEATURES.find(({ rules }) => rules === named);
    if (game) return void (await (await loadFeature(game))?.openFile?.(session, bytes, file.name));
    const other = error instanceof InputError && ["not_record", "too_large"].includes(error.code);
    if (!(other && (await passOn(session, bytes, file.name)))) await refuse(session, error, bytes);
  }
}
