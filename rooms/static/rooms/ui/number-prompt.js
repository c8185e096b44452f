import { confirm } from "./dialog.js";
import { h } from "./dom.js";
import { NumberInput } from "./number-input.js";

/**
 * Asks for a number in a dialog.
 * @param {import("./dialog.js").Question & {label: string, rules: import("./number-input.js").Rules}} question
 * @returns {Promise<number | null>} Null if cancelled.
 */
export async function promptNumber({ label, rules, ...question }) {
  const field = new NumberInput(rules, h("input", { required: true, autofocus: true }));
  const answer = confirm(question, [
    h("label", { class: "field" }, label, field.input),
    field.note,
  ]);
  field.input.select();
  return (await answer) ? (field.value ?? null) : null;
}
