/** Handing a link to the player. */

import { t } from "../lang/index.js";
import { ask } from "./dialogs.js";
import { html, setText } from "./dom.js";
import { say } from "./speech.js";

/** @import { Key } from "../lang/index.js" */

const COPIED_MS = 2000;

/**
 * Copies a link to this page, and says so on the button that asked for it.
 * @param {string} ending Its query and its fragment.
 * @param {HTMLElement} button
 */
export async function copyAddress(ending, button) {
  const link = location.origin + location.pathname + ending;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
    const field = html("input", { readonly: "", value: link, "aria-label": t("link.manual") });
    ask({ title: t("link.manual"), body: [field] });
    return field.select();
  }
  setText(button.id, `✓ ${t("link.copied")}`);
  say(t("link.copied"));
  setTimeout(() => setText(button.id, t(/** @type {Key} */ (button.dataset.text))), COPIED_MS);
}
