/**
 * The address bar and the browser's history. Settings are in the query, and a shared game, deal or table is in the
 * fragment. Each screen past the table has a history entry of its own, so Back goes to the screen before.
 */

import { FEATURES } from "../features.js";
import { dealFragment, gameFragment, readFragment } from "../game/link.js";
import { t } from "../lang/index.js";
import { mayOpen, openGame } from "../solo/actions.js";
import { defaultSettings, readSettings, writeSettings } from "../state/settings.js";
import { SCREENS } from "../state/store.js";
import { ask, closeDialogs } from "../view/dialogs.js";
import { html, paragraphs, setText } from "../view/dom.js";
import { say } from "../view/speech.js";
import { causeOf, loadFeature, mayLeaveSource } from "./prompts.js";

/** @import { Session } from "../state/session.js" */

const COPIED_MS = 2000;
const defaults = defaultSettings(navigator.languages);

export const settingsFromAddress = () => readSettings(location.search, defaults);

/**
 * Opens what the fragment names, if the player agrees to leave what is there.
 * @param {Session} session
 */
async function followLink(session) {
  const { hash, search } = location;
  const feature = FEATURES.find(({ fragment }) => fragment && hash.startsWith(fragment));
  if (feature) return (await mayLeaveSource(session)) && (await loadFeature(feature))?.open?.(session, hash);
  try {
    const game = readFragment(hash);
    if (!game) return session.state.away && (await mayLeaveSource(session)) && session.goHome();
    const { level } = readSettings(search, session.state.settings);
    if (await mayOpen(session, game.rules)) openGame(session, { ...game, level }, hash);
  } catch (error) {
    ask({ title: t("error.link"), body: paragraphs(causeOf(error)) });
  }
}

/**
 * Starts the first game, and from then on keeps the history and the state in step.
 * @param {Session} session
 */
export async function setUpAddress(session) {
  /** While we go back through the history, or ask about a link, the entry at hand isn't ours to rewrite. */
  let travelling = false;
  let following = false;
  const fragment = () => session.hosted.fragment ?? "";

  function writeHistory() {
    if (travelling || following) return;
    const address = location.pathname + writeSettings(session.state.settings, defaults) + fragment();
    const [here, wanted] = [history.state?.depth ?? 0, SCREENS.indexOf(session.state.screen)];
    if (wanted < here) {
      travelling = true;
      return history.go(wanted - here);
    }
    if (address !== location.pathname + location.search + location.hash)
      history.replaceState(history.state, "", address);
    for (let depth = here + 1; depth <= wanted; depth++) history.pushState({ ...history.state, depth }, "", address);
  }

  async function follow() {
    following = true;
    await followLink(session).finally(() => {
      following = false;
    });
  }

  addEventListener("popstate", async () => {
    if (travelling) {
      travelling = false;
    } else if (location.hash === fragment()) {
      closeDialogs();
      session.go(SCREENS[history.state?.depth ?? 0]);
    } else {
      await follow();
    }
    writeHistory();
  });

  // A reload keeps the entry, but not the screen that it stood for.
  if (history.state?.depth) history.replaceState({ ...history.state, depth: 0 }, "");
  await follow();
  session.store.listen(writeHistory);
  session.go(session.state.screen);
}

/**
 * Copies a link that keeps the level, so a friend meets the same opponent, but leaves them their own language and pace.
 * @param {Session} session
 * @param {"game" | "deal"} kind
 */
export async function copyLink(session, kind) {
  const { game } = session.state.scene;
  if (!game) return;
  const fragment = (kind === "game" ? gameFragment : dealFragment)(game);
  const query = writeSettings(game.level ? { level: game.level } : {}, defaults);
  const link = location.origin + location.pathname + query + fragment;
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
