/** The dialog for handling, keys and looks. */

/** @import { Command } from "../input/bindings.js" */
/** @typedef {"buttons" | "gestures" | "ghost" | "effects" | "colourBlind"} Switch */
/**
 * @typedef {[name: "das" | "arr" | "softDrop", min: number, max: number, label: string,
 *   help: string]} Timing
 */

import { announce } from "#rooms/ui/announce.js";
import { dialog } from "#rooms/ui/dialog.js";
import { button, fill, h, icon } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { NumberInput } from "#rooms/ui/number-input.js";
import { everyFrame } from "../draw/frames.js";
import { bind } from "../input/bindings.js";
import { Gamepads } from "../input/gamepad.js";
import { DEFAULTS, prefer, preferences, stored } from "../preferences.js";
import { commandNames, keyName, touchScreen } from "./commands.js";

export function openSettings() {
  const closed = new AbortController();
  const content = h("div", { class: "stack controls-form" });
  const reset = button(gettext("Reset to defaults"), () => prefer(DEFAULTS));
  fill(
    content,
    handling(closed.signal),
    looks(closed.signal),
    keys(closed.signal),
    h("p", null, reset),
  );
  const element = dialog(gettext("Controls"), content, { wide: true });
  element.addEventListener("close", () => closed.abort());
}

/**
 * Call `draw` now and after every change, in this tab or another.
 * @param {() => void} draw
 * @param {AbortSignal} signal
 */
function follow(draw, signal) {
  addEventListener("preferenceschange", draw, { signal });
  draw();
}

/** @param {AbortSignal} closed */
function handling(closed) {
  /** @type {Timing[]} */
  const timings = [
    // With no delay at all, no tap could move a piece just one column.
    ["das", 17, 400, gettext("DAS (ms)"), gettext("How long until a held key repeats.")],
    ["arr", 0, 100, gettext("ARR (ms)"), gettext("Time between repeats. 0 is instant.")],
    ["softDrop", 0, 200, gettext("Soft drop (ms)"), gettext("Time a row. 0 is instant.")],
  ];
  const sliders = timings.map((timing) => slider(timing, closed));
  return h("div", { class: "grid" }, sliders);
}

/**
 * @param {Timing} timing
 * @param {AbortSignal} closed
 */
function slider([name, min, max, label, help], closed) {
  const range = h("input", { type: "range", min, max, "aria-label": label });
  const typed = new NumberInput({ whole: true, min, max }, h("input", { "aria-label": label }));
  const kept = h("span", { class: "help" });
  /** The value before the typing began, to which a refusal returns: 500 passes through 50. */
  let before = preferences[name];
  let typing = false;

  range.addEventListener("input", () => prefer({ [name]: range.valueAsNumber }));
  typed.input.addEventListener("input", () => {
    typing = true;
    prefer({ [name]: typed.value ?? before });
    typing = false;
  });
  typed.input.addEventListener("change", () => {
    before = preferences[name];
  });
  follow(() => {
    const value = preferences[name];
    if (!typing) {
      before = value;
      typed.type(String(value));
    }
    range.valueAsNumber = value;
    fill(kept, typed.value === undefined ? gettext("It stays at %(value)s.", { value }) : help);
  }, closed);
  const inputs = h("div", { class: "slider" }, range, typed.input);
  return h("div", { class: "field" }, h("b", null, label), inputs, typed.note, kept);
}

/** @param {AbortSignal} closed */
function looks(closed) {
  /** @type {(name: Switch, label: string, instead?: Switch) => HTMLElement} */
  const check = (name, label, instead) => {
    const box = h("input", { type: "checkbox" });
    box.addEventListener("change", () => {
      prefer({ [name]: box.checked, ...(instead && !box.checked && { [instead]: true }) });
    });
    follow(() => Object.assign(box, { checked: preferences[name] }), closed);
    return h("label", { class: "check" }, box, label);
  };
  return h(
    "div",
    { class: "row" },
    touchScreen() && check("buttons", gettext("On-screen buttons"), "gestures"),
    touchScreen() && check("gestures", gettext("Gestures"), "buttons"),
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
    const bindings = { ...stored().bindings };
    bind(bindings, code, command);
    prefer({ bindings });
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

  follow(draw, closed);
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
