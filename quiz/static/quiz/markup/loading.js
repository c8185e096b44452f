/** Fetches the renderer, its styles and its fonts, and tries again until it has them all. */

import { h } from "#rooms/ui/dom.js";
import { inOwnLanguage } from "#rooms/ui/i18n.js";

/** @typedef {typeof import("./renderer.js")} Renderer */

const BUILT = "/static/built/";
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

/** @type {Promise<Renderer> | undefined} */
let loading;

/** Settles once text can be drawn. The fonts follow, so that no later question waits for one. */
export function loadRenderer() {
  loading ??= retried(async () => (await fetch(`${BUILT}manifest.json`)).json()).then(load);
  return loading;
}

/** @param {{files: Record<string, string[]>}} manifest */
async function load({ files }) {
  const [script, styles] = ["js", "css"].map((end) => BUILT + files[`quiz/markup/renderer.${end}`]);
  const [renderer] = await Promise.all([
    retried((again) => import(inOwnLanguage(script) + again)),
    retried((again) => link(styles + again)),
  ]);
  retried(async (again) => {
    // A font that has failed stays failed, until a stylesheet declares it anew.
    if (again) await link(styles + again);
    const fonts = [...document.fonts].filter(({ family }) => family.includes("KaTeX"));
    await Promise.all(fonts.map((font) => font.load()));
  });
  return renderer;
}

/**
 * @template T
 * @param {(again: string) => Promise<T>} attempt Gets a query to add to its address, since
 *   browsers remember an `import()` that failed.
 * @returns {Promise<T>}
 */
async function retried(attempt) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt(failures ? `?again=${failures}` : "");
    } catch {
      const wait = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}

/** @param {string} href Replaces the earlier copy of the stylesheet, once it has come. */
async function link(href) {
  const earlier = document.querySelectorAll("link[data-renderer]");
  await new Promise((onload, onerror) => {
    const attributes = { rel: "stylesheet", href, "data-renderer": true, onload, onerror };
    document.head.append(h("link", attributes));
  });
  for (const each of earlier) each.remove();
}
