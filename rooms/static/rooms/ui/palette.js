/**
 * Gives an element the host's colours that its `data-palette` lists.
 * @param {HTMLElement} element
 */
export function paint(element) {
  const palette = JSON.parse(element.dataset.palette ?? "{}");
  for (const name in palette) element.style.setProperty(name, palette[name]);
}
