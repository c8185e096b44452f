/** @import { QuestionType } from "./type.js" */

/**
 * The browser's half of a type of question.
 * @param {string} name
 * @returns {Promise<QuestionType>}
 */
export async function loadType(name) {
  return (await import(`./${name}.js`)).default;
}
