// Handing a link to the player: by the share sheet, else the clipboard, else as text to copy.

import { html } from "./dom.js";
import { message, plural } from "./words.js";

// Chat programs commonly cut a message off here.
const SAFE_LINK_LENGTH = 2000;
const CONFIRMATION_MS = 2500;

/**
 * Call it within the player's gesture. WebKit lets a copy begin only then.
 * @param {Promise<{ text: string, url: string } | null>} coming null if there is nothing to share
 */
export async function share(coming) {
  const copying = "share" in navigator ? null : beginCopy(coming);
  const shared = await coming;
  if (!shared) return;
  const { text, url } = shared;
  const whole = `${text}\n${url}`;
  if (url.length > SAFE_LINK_LENGTH) {
    return showToCopy(
      whole,
      plural(
        "This link has %(count)s character, and some chat programs will cut it short. Email keeps it whole.",
        "This link has %(count)s characters, and some chat programs will cut it short. Email keeps it whole.",
        url.length,
      ),
    );
  }
  if (await offeredBySheet(text, url)) return;
  try {
    if (!(await copying)) await navigator.clipboard.writeText(whole);
    confirmCopy();
  } catch {
    showToCopy(
      whole,
      message("This browser would not copy it for you. It is selected, ready to copy."),
    );
  }
}

/**
 * @param {Promise<{ text: string, url: string } | null>} coming
 * @returns {Promise<boolean>} whether it was copied
 */
async function beginCopy(coming) {
  const blob = coming.then((shared) => {
    if (!shared || shared.url.length > SAFE_LINK_LENGTH) throw new Error("Nothing to copy.");
    return new Blob([`${shared.text}\n${shared.url}`], { type: "text/plain" });
  });
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}

/** @type {(text: string, url: string) => Promise<boolean>} */
async function offeredBySheet(text, url) {
  try {
    await navigator.share({ text, url });
    return true;
  } catch (error) {
    // The player closed the sheet, or has one open: neither asks for a copy.
    return (
      error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)
    );
  }
}

function confirmCopy() {
  document.querySelector(".copied")?.remove();
  const note = html("p", { class: "copied", role: "status", popover: "manual" });
  document.body.append(note);
  note.showPopover?.();
  // A live region speaks of what changes in it, not of what it came with.
  setTimeout(() => (note.textContent = message("Copied. Paste it anywhere.")), 50);
  setTimeout(() => note.remove(), CONFIRMATION_MS);
}

/**
 * @param {string} text
 * @param {string} advice
 */
function showToCopy(text, advice) {
  const box = html(
    "textarea",
    {
      readonly: "",
      rows: 6,
      "aria-labelledby": "to-copy-heading",
      "aria-describedby": "to-copy-advice",
    },
    text,
  );
  const dialog = html(
    "dialog",
    { id: "to-copy", "aria-labelledby": "to-copy-heading" },
    html("h2", { id: "to-copy-heading" }, message("Copy and share")),
    html("p", { id: "to-copy-advice", class: "muted" }, advice),
    box,
    html(
      "form",
      { method: "dialog" },
      // Translators: a button that closes a dialog.
      html("button", { class: "button primary" }, message("Done")),
    ),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  /** @type {HTMLDialogElement} */ (dialog).showModal();
  /** @type {HTMLTextAreaElement} */ (box).select();
  box.scrollTop = 0;
}
