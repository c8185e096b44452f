/** @import { QuestionType } from "./type.js" */

/** @type {Map<string, QuestionType>} */
const loaded = new Map();

/**
 * The browser's half of a type of question.
 * @param {string} name
 * @returns {Promise<QuestionType>}
 */
export async function loadType(name) {
  const { default: type } = await import(`./${name}.js`);
  loaded.set(name, type);
  return type;
}

/**
 * A question's type, without waiting: a game loads every type before its first question.
 * @param {{type: string}} question
 */
export function typeOf({ type }) {
  const found = loaded.get(type);
  if (!found) throw new Error(`The question type ${type} has not been loaded`);
  return found;
}
