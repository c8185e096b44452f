/** Uploads a backup, in pieces, since it can be larger than a request may be. */

import { newKey, request } from "../net/api.js";
import { find } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";

const PIECE_BYTES = 8 * 1024 * 1024;

/**
 * @param {HTMLFormElement} form
 * @param {File} file
 * @param {(share: number) => void} progress
 * @returns {Promise<string>} The page that asks whether to restore it.
 */
async function upload(form, file, progress) {
  const [id, headers] = [newKey(), { "Content-Type": "application/octet-stream" }];
  for (let offset = 0; ; offset += PIECE_BYTES) {
    progress(offset / (file.size || 1));
    const piece = { upload: id, name: file.name, offset: `${offset}`, size: `${file.size}` };
    const body = file.slice(offset, offset + PIECE_BYTES);
    const address = `${form.action}?${new URLSearchParams(piece)}`;
    const reply = await request("POST", address, { headers, body });
    if (reply.next) return reply.next;
  }
}

const form = document.forms.namedItem("upload");
form?.addEventListener("change", async () => {
  const input = /** @type {HTMLInputElement} */ (find("[type=file]", form));
  const [bar, problem] = [find("progress", form), find("[role=alert]", form)];
  const file = input.files?.[0];
  if (!file) return;
  [input.disabled, bar.hidden, problem.hidden] = [true, false, true];
  try {
    location.assign(await upload(form, file, (share) => bar.setAttribute("value", `${share}`)));
  } catch (error) {
    [problem.textContent, problem.hidden] = [/** @type {Error} */ (error).message, false];
  }
  [input.disabled, input.value, bar.hidden] = [false, "", true];
});

document.forms.namedItem("make")?.addEventListener("submit", () => {
  const button = find("#make button");
  button.setAttribute("disabled", "");
  button.textContent = gettext("Making the backup…");
});
