/** Keys for the field that was last typed in, with a live preview. Only `data-formatted` ones take markup. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Checkbox } from "#rooms/components/fields.jsx";
import { useWhileShown } from "#rooms/components/hooks.js";
import { fill, h } from "#rooms/ui/dom.js";
import { gettext, pgettext } from "#rooms/ui/i18n.js";
import { code, escaped, list, maths, onward, style, symbol } from "../markup/editing.js";
import { authored, prepareMarkup } from "../markup/text.js";

/**
 * @import { Tool } from "../markup/editing.js"
 * @import { EditedPart } from "./part.js"
 * @typedef {HTMLTextAreaElement | HTMLInputElement} Box
 * @typedef {[face: string, name: string, tool: Tool, sign?: string]} Key The sign is for a
 *   literal field, such as an accepted answer.
 */

const FIELDS = "#part [data-formatted]";
const ALL_FIELDS = "#part textarea, #part input[inputmode]";
const SAMPLE = gettext("text");

/** @type {(sign: string, sample: string) => Tool} */
const script = (sign, sample) =>
  maths((base) => {
    if (!base) return ["", "x", `${sign}{${sample}}`];
    return [`${/^[\w.]+$|^\([^()]*\)$/.test(base) ? base : `(${base})`}${sign}{`, sample, "}"];
  });

/** @type {Key[]} */
const FORMATS = [
  ["B", gettext("Bold"), style("**", "**", SAMPLE)],
  ["I", gettext("Italics"), style("*", "*", SAMPLE)],
  ["U", gettext("Underline"), style("<u>", "</u>", SAMPLE)],
  ["•≡", gettext("List"), list],
  ["</>", pgettext("of a program", "Code"), code(pgettext("of a program", "code"))],
  [
    "a/b",
    gettext("Fraction"),
    maths((top) => (top ? [`\\frac{${top}}{`, "b", "}"] : ["\\frac{", "a", "}{b}"])),
    "/",
  ],
  ["x²", gettext("Power"), script("^", "2"), "^"],
  ["x₁", gettext("Index"), script("_", "1")],
  ["√x", gettext("Root"), maths((inside) => ["\\sqrt{", inside || "x", "}"]), "√"],
];

/** These need no markup, and mean the same within a formula. */
const SYMBOLS = [..."×÷±≤≥≠π°"];

const fields = () => /** @type {Box[]} */ ([...document.querySelectorAll(FIELDS)]);

/** @param {{form: EditedPart}} props */
export function Palette({ form }) {
  const [focused, setFocused] = useState(/** @type {Box | null} */ (null));
  useWhileShown((signal) => {
    /** @param {Event} event */
    const follow = ({ target }) =>
      target instanceof Element &&
      target.matches(ALL_FIELDS) &&
      setFocused(/** @type {Box} */ (target));
    document.addEventListener("focusin", follow, { signal });
    document.addEventListener("keydown", (event) => form.part.markup && tabOnward(event), {
      signal,
    });
  });
  const current = () => (focused?.isConnected ? focused : fields()[0]);
  const isLiteral = focused?.isConnected && !focused.matches(FIELDS);
  /** @param {string} [sign] */
  const type = (sign) => (sign ? () => apply(symbol(sign), current()) : undefined);

  /** @param {Tool} tool */
  function format(tool) {
    if (!form.part.markup) {
      for (const field of fields()) escapeField(field);
      form.set("markup", true);
    }
    apply(tool, current());
  }

  return (
    <div class="palette">
      <fieldset aria-label={gettext("Formatting")} onMouseDown={(event) => event.preventDefault()}>
        {FORMATS.map(([face, name, tool, sign]) => (
          <PaletteKey
            key={name}
            name={name}
            face={face}
            press={isLiteral ? type(sign) : () => format(tool)}
          />
        ))}
        {SYMBOLS.map((sign) => (
          <PaletteKey key={sign} face={sign} press={type(sign)} />
        ))}
      </fieldset>
      <Checkbox
        label={gettext("Read $x^2$, **bold** and `code` as formatting")}
        checked={Boolean(form.part.markup)}
        onChange={(checked) => form.set("markup", checked)}
      />
      {form.part.markup && <Preview current={isLiteral ? () => fields()[0] : current} />}
    </div>
  );
}

/** @param {{face: string, name?: string, press?: () => void}} props */
function PaletteKey({ face, name, press }) {
  return (
    <button
      type="button"
      class="button quiet"
      data-face={face}
      aria-label={name ?? face}
      title={name}
      disabled={!press}
      onClick={press}
    />
  );
}

/**
 * The field that is being typed in as players will see it, and the broken formulas of all fields.
 * @param {{current: () => Box}} props
 */
function Preview({ current }) {
  const shown = useRef(/** @type {HTMLDivElement | null} */ (null));
  const problems = useRef(/** @type {HTMLDivElement | null} */ (null));
  async function draw() {
    const { render } = await prepareMarkup();
    if (!shown.current || !problems.current) return;
    fill(shown.current, authored({ markup: true }, current().value));
    const broken = fields().flatMap(({ value }) => [...render(value).querySelectorAll(".broken")]);
    fill(problems.current, broken.map(complaint));
  }
  useLayoutEffect(() => void draw());
  return (
    <>
      <figure class="live-preview">
        <figcaption class="help">{gettext("Players see")}</figcaption>
        <div dir="auto" ref={shown} />
      </figure>
      <div class="field" ref={problems} />
    </>
  );
}

/** @param {Element} broken */
function complaint(broken) {
  const values = {
    formula: broken.textContent ?? "",
    reason: broken.getAttribute("data-problem") ?? "",
  };
  const text = gettext("The formula “%(formula)s” cannot be drawn. %(reason)s", values);
  return h("p", { class: "error" }, text);
}

/** @param {Box} field */
function selectionOf({ value, selectionStart, selectionEnd }) {
  return { text: value, start: selectionStart ?? 0, end: selectionEnd ?? 0 };
}

/** @param {KeyboardEvent} event */
function tabOnward(event) {
  const field = fields().find((each) => each === event.target);
  const next = field && event.key === "Tab" && !event.shiftKey && onward(selectionOf(field));
  if (!next) return;
  event.preventDefault();
  field.setSelectionRange(...next);
}

/** @param {Box} field */
function escapeField(field) {
  const { text, start, end } = escaped(selectionOf(field));
  if (text === field.value) return;
  field.value = text;
  field.setSelectionRange(start, end);
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @type {(tool: Tool, field: Box) => void} */
function apply(tool, field) {
  const { from, to, put } = tool(selectionOf(field));
  field.focus();
  field.setSelectionRange(from, to);
  // The one way to change a field that the browser's own Undo can take back.
  document.execCommand("insertText", false, put.join(""));
  const start = from + put[0].length;
  field.setSelectionRange(start, start + put[1].length);
}
