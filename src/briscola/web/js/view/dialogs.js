/** Dialogs in general, and the one for messages and questions. */

import { t } from "../lang/index.js";
import { byId, fill, setText } from "./dom.js";

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** A press outside a dialog closes it. */
export function setUpDialogs() {
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLDialogElement) target.close();
  });
}

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

export function closeDialogs() {
  for (const open of document.querySelectorAll("dialog")) open.close();
}

/** @typedef {{ title: string, body: Node[], yes?: string, no?: string }} Message */

/**
 * Shows a message, or with `yes` a question. Resolves to "yes" or "no" by the button, or to "" if it was only closed.
 * @param {Message} message
 * @returns {Promise<string>}
 */
export function choose({ title, body, yes, no = t("action.close") }) {
  const box = dialog("message");
  setText("message-title", title);
  fill(byId("message-body"), ...body);
  setText("message-no", no);
  setText("message-yes", yes ?? "");
  byId("message-yes").hidden = !yes;
  box.returnValue = "";
  if (!box.open) box.showModal();
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue), { once: true }));
}

/**
 * The same, where closing it is a no. Resolves to whether the answer was yes.
 * @param {Message} message
 */
export const ask = async (message) => (await choose(message)) === "yes";
