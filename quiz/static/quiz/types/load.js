import { gettext } from "#rooms/ui/i18n.js";
// @ts-expect-error: bin/build makes this the default export of each module in the folder.
import modules from "./*.js";

/**
 * The browser's half of each type of question, by name.
 * @type {Record<string, import("./type.js").QuestionType>}
 */
const types = modules;

/** @param {typeof types} more */
export const addTypes = (more) => Object.assign(types, more);

/** @param {string} name */
export const hasType = (name) => name in types;

/** @param {{type: string}} question */
export function typeOf({ type }) {
  if (!types[type]) throw new Error(`The question type ${type} is not built: run bin/build`);
  return types[type];
}

/**
 * One line that tells players what to do.
 * @param {import("./type.js").Shown} question
 */
export function hintOf(question) {
  const type = typeOf(question);
  const hint = type.hintFor?.(question) ?? type.hint;
  return question.partial ? gettext("%(hint)s · Partly right counts", { hint }) : hint;
}

/**
 * Whether players type answers for the host to check.
 * @param {import("./type.js").Shown} question
 */
export function isChecked(question) {
  const type = typeOf(question);
  return type.checkedFor?.(question) ?? type.checked;
}
