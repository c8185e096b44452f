import { h } from "./dom.js";

const BUILT = "/static/built/";

/**
 * Link a stylesheet that goes with an `import()`. Settles once it applies.
 * @param {string} name as `{% static %}` knows it
 */
export async function loadStylesheet(name) {
  const { files } = await (await fetch(`${BUILT}manifest.json`)).json();
  const href = BUILT + files[name];
  if (document.querySelector(`link[href="${href}"]`)) return;
  await new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
}
