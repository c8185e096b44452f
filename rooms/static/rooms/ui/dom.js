/** Building and swapping elements. Strings become text nodes, so users' text stays text. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly Leaf[])[]} Child */

const SVG = "http://www.w3.org/2000/svg";

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * Makes an element. `onclick` and the like add listeners, `vars` sets CSS variables, and the rest
 * are attributes, left out when null, undefined or (except for `aria-*`) false.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any> | null} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined) continue;
    if (name === "vars") setVars(element, value);
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      element.setAttribute(name, value);
    } else element.toggleAttribute(name, value);
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} vars Such as `{"--size": "4rem"}`.
 */
export function setVars(element, vars) {
  for (const [name, value] of Object.entries(vars)) element.style.setProperty(name, String(value));
}

/**
 * Replaces a container's children.
 * @param {Element} container
 * @param {Child[]} children
 */
export function fill(container, ...children) {
  container.replaceChildren(...nodes(children));
}

/**
 * Shows a new screen, and moves focus to its `autofocus` element or else its heading.
 * @param {Element} container
 * @param {Child[]} children
 */
export function show(container, ...children) {
  fill(container, ...children);
  const target = container.querySelector("[autofocus]") ?? container.querySelector("h1, h2");
  if (!(target instanceof HTMLElement)) return;
  if (target instanceof HTMLHeadingElement) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/**
 * Gives a function that shows a screen, unless the screen of that name is showing already.
 * @param {Element} container
 * @returns {(name: string, make: () => Child) => void}
 */
export function screens(container) {
  /** @type {string | undefined} */
  let showing;
  return (name, make) => {
    if (name !== showing) show(container, make());
    showing = name;
  };
}

/**
 * The element that a template promises.
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * What a template passed through `json_script`.
 * @param {string} id
 */
export function pageData(id) {
  return JSON.parse(find(`#${id}`).textContent ?? "");
}

/** @param {string} name A symbol of img/icons.svg. */
export function iconUrl(name) {
  return `${document.documentElement.dataset.icons}#${name}`;
}

/** @param {string} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", iconUrl(name));
  return svg;
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{kind?: string, icon?: string, iconOnly?: boolean}} [look] `kind` is CSS classes.
 */
export function button(label, onclick, { kind = "", icon: name, iconOnly = false } = {}) {
  const named = iconOnly ? { "aria-label": label, title: label } : {};
  const attributes = { type: "button", class: `button ${kind}`, onclick, ...named };
  return h("button", attributes, name && icon(name), !iconOnly && label);
}

/** @param {number} option The position, 0 to 5, of the option whose shape this is. */
export function shape(option) {
  return h("span", { class: "shape", "data-option": option % 6, "aria-hidden": true });
}

export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
