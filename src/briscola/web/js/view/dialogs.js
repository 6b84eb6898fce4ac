/** Dialogs in general, and the one for messages and questions. */

import { t } from "../lang/index.js";
import { byId, fill, setText } from "./dom.js";

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** A press outside a dialog closes it, unless it is the second half of the double tap that opened it. */
export function setUpDialogs() {
  document.addEventListener("click", ({ target, detail }) => {
    if (target instanceof HTMLDialogElement && detail < 2) target.close();
  });
}

/**
 * Shows a message, or with `yes` a question. Resolves to whether the answer was yes.
 * @param {{ title: string, body: Node[], yes?: string, no?: string }} message
 * @returns {Promise<boolean>}
 */
export function ask({ title, body, yes, no = t("action.close") }) {
  const box = dialog("message");
  setText("message-title", title);
  fill(byId("message-body"), ...body);
  setText("message-no", no);
  setText("message-yes", yes ?? "");
  byId("message-yes").hidden = !yes;
  box.returnValue = "";
  if (!box.open) box.showModal();
  return new Promise((resolve) => {
    box.addEventListener("close", () => resolve(box.returnValue === "yes"), { once: true });
  });
}
