/** The address bar: settings in the query, and a shared game or deal in the fragment. */

import { dealFragment, gameFragment, holdsDeal, readFragment } from "../game/link.js";
import { t } from "../lang/index.js";
import { savedGame } from "../state/round.js";
import { defaultSettings, readSettings, writeSettings } from "../state/settings.js";
import { ask } from "../view/dialogs.js";
import { html, paragraphs, setText } from "../view/dom.js";
import { say } from "../view/status.js";
import { causeOf, mayLeave } from "./prompts.js";

/** @import { Session } from "../state/session.js" */

const COPIED_MS = 2000;
const defaults = defaultSettings(navigator.languages);

export const settingsFromAddress = () => readSettings(location.search, defaults);

/**
 * Opens the game in the fragment. Resolves to whether there was one, and it was opened.
 * @param {Session} session
 */
async function followLink(session) {
  try {
    const game = readFragment(location.hash);
    if (!game || !(await mayLeave(session))) return false;
    session.open(game);
    return true;
  } catch (error) {
    ask({ title: t("error.link"), body: paragraphs(causeOf(error)) });
    return false;
  }
}

/**
 * Starts the first game, and from then on keeps the address and the state in step.
 * @param {Session} session
 */
export async function setUpAddress(session) {
  session.store.listen(({ settings, round }, before) => {
    const { deal } = round.position;
    if (settings === before.settings && deal === before.round.position.deal) return;
    const query = settings === before.settings ? location.search : writeSettings(settings, defaults);
    history.replaceState(null, "", location.pathname + query + (holdsDeal(location.hash, deal) ? location.hash : ""));
  });
  addEventListener("hashchange", () => followLink(session));
  if (!(await followLink(session))) session.newGame();
}

/**
 * Copies a link that keeps the level, so a friend meets the same opponent, but leaves them their own language and pace.
 * @param {Session} session
 * @param {"game" | "deal"} kind
 */
export async function copyLink(session, kind) {
  const { round, settings } = session.state;
  const fragment = (kind === "game" ? gameFragment : dealFragment)(savedGame(round));
  const link = location.origin + location.pathname + writeSettings({ level: settings.level }, defaults) + fragment;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
    const field = html("input", { readonly: "", value: link, "aria-label": t("link.manual") });
    ask({ title: t("link.manual"), body: [field] });
    return field.select();
  }
  setText(`link-${kind}`, `✓ ${t("link.copied")}`);
  say(t("link.copied"));
  setTimeout(() => setText(`link-${kind}`, t(`action.link_${kind}`)), COPIED_MS);
}
