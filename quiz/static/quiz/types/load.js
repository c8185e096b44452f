// All types load together: a question's type is sealed with it, and opening cannot wait.
// @ts-expect-error: bin/build makes this the default export of each module in the folder.
import modules from "./*.js";

/**
 * The browser's half of each type of question, by name.
 * @type {Record<string, import("./type.js").QuestionType>}
 */
const types = modules;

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
  return type.hintFor?.(question) ?? type.hint;
}
