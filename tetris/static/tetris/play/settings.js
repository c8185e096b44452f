/** The dialog for handling, keys and looks. */

/** @import { Command } from "../input/bindings.js" */

import { announce } from "#rooms/ui/announce.js";
import { dialog } from "#rooms/ui/dialog.js";
import { button, fill, h, icon } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { everyFrame } from "../draw/frames.js";
import { bind } from "../input/bindings.js";
import { Gamepads } from "../input/gamepad.js";
import { DEFAULTS, prefer, preferences } from "../preferences.js";
import { commandNames, keyName, touchScreen } from "./commands.js";

export function openSettings() {
  const closed = new AbortController();
  const content = h("div", { class: "stack controls-form" });
  const reset = button(gettext("Reset to defaults"), () => {
    prefer(structuredClone(DEFAULTS));
    draw();
    reset.focus();
  });
  const draw = () => fill(content, handling(), looks(), keys(closed.signal), h("p", null, reset));
  draw();
  const element = dialog(gettext("Controls"), content, { wide: true });
  element.addEventListener("close", () => closed.abort());
}

function handling() {
  return h(
    "div",
    { class: "grid" },
    // With no delay at all, no tap could move a piece just one column.
    slider("das", 17, 400, gettext("DAS (ms)"), gettext("How long until a held key repeats.")),
    slider("arr", 0, 100, gettext("ARR (ms)"), gettext("Time between repeats. 0 is instant.")),
    slider("softDrop", 0, 200, gettext("Soft drop (ms)"), gettext("Time a row. 0 is instant.")),
  );
}

/**
 * @param {"das" | "arr" | "softDrop"} name
 * @param {number} min
 * @param {number} max
 * @param {string} label
 * @param {string} help
 */
function slider(name, min, max, label, help) {
  const inputs = ["range", "number"].map((type) =>
    h("input", { type, min, max, required: true, value: preferences[name], "aria-label": label }),
  );
  for (const [index, input] of inputs.entries()) {
    input.addEventListener("input", () => {
      if (!input.validity.valid) return;
      prefer({ [name]: input.valueAsNumber });
      inputs[1 - index].value = input.value;
    });
    input.addEventListener("change", () => input.reportValidity());
  }
  return h(
    "div",
    { class: "field" },
    h("b", null, label),
    h("div", { class: "slider" }, inputs),
    h("span", { class: "help" }, help),
  );
}

function looks() {
  /** @type {(name: keyof typeof preferences, label: string) => HTMLElement} */
  const check = (name, label) => {
    const box = h("input", { type: "checkbox", checked: preferences[name] });
    box.addEventListener("change", () => prefer({ [name]: box.checked }));
    return h("label", { class: "check" }, box, label);
  };
  return h(
    "div",
    { class: "row" },
    touchScreen() && check("buttons", gettext("On-screen buttons")),
    touchScreen() && check("gestures", gettext("Gestures")),
    check("ghost", gettext("Ghost piece")),
    check("effects", gettext("Sparks and shakes")),
    check("colourBlind", gettext("Colour-blind palette")),
  );
}

/** @param {AbortSignal} closed */
function keys(closed) {
  const names = commandNames();
  const rows = /** @type {Command[]} */ (Object.keys(names)).map((command) => {
    const chips = h("span", { class: "chips" });
    const label = gettext("Add a key for %(command)s", { command: names[command] });
    const add = h("button", { type: "button", class: "button small", "aria-label": label });
    add.append(icon("plus"));
    add.addEventListener("click", async () => {
      const prompt = gettext("Press a key or button…");
      fill(add, prompt);
      announce(prompt);
      const code = await nextPress(add, closed);
      fill(add, icon("plus"));
      if (code) rebind(code, command);
    });
    return { command, chips, add };
  });

  /** @type {(code: string, command: Command | null) => void} */
  function rebind(code, command) {
    bind(preferences.bindings, code, command);
    prefer({});
    draw();
  }

  function draw() {
    for (const { command, chips, add } of rows) {
      const chip = (/** @type {string} */ code) => {
        const label = gettext("Remove %(key)s", { key: keyName(code) });
        const onclick = () => {
          rebind(code, null);
          add.focus();
        };
        const attributes = { type: "button", class: "button small", "aria-label": label, onclick };
        return h("button", attributes, keyName(code), icon("close"));
      };
      fill(chips, preferences.bindings[command].map(chip));
    }
  }

  draw();
  const lines = rows.map(({ command, chips, add }) =>
    h("tr", null, h("th", { scope: "row" }, names[command]), h("td", null, chips, add)),
  );
  return h(
    "details",
    { open: !touchScreen() },
    h("summary", null, gettext("Keys and gamepad")),
    h("table", { class: "table" }, h("tbody", null, lines)),
  );
}

/**
 * The next key or pad button, or null on Escape, Tab or a click elsewhere.
 * @param {HTMLElement} asker
 * @param {AbortSignal} closed
 * @returns {Promise<string | null>}
 */
function nextPress(asker, closed) {
  const asking = new AbortController();
  const { signal } = asking;
  return new Promise((resolve) => {
    const answer = (/** @type {string | null} */ code) => {
      asking.abort();
      resolve(code);
    };
    /** @param {KeyboardEvent} event */
    const pressed = (event) => {
      if (event.code === "Tab") return;
      event.preventDefault();
      if (!event.repeat) answer(event.code === "Escape" ? null : event.code);
    };
    asker.focus();
    asker.addEventListener("keydown", pressed, { signal });
    asker.addEventListener("blur", () => answer(null), { signal });
    closed.addEventListener("abort", () => answer(null), { signal });
    const gamepads = new Gamepads({ down: answer, up() {} });
    everyFrame((time) => gamepads.poll(navigator.getGamepads?.() ?? [], time), signal);
  });
}
