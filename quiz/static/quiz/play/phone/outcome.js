import { gettext } from "#rooms/ui/i18n.js";

/**
 * How an answer went, as words, an icon and one of the six colours.
 * @param {{right: boolean | null, credit: number | null} | null} answer
 * @param {boolean} voided
 * @param {boolean} [anonymous] Whether they answered is then not known.
 * @returns {{title: string, symbol: string, tint: number}}
 */
export function outcome(answer, voided, anonymous) {
  if (voided) return { title: gettext("This one does not count"), symbol: "minus", tint: 4 };
  if (anonymous) return { title: gettext("What the room said"), symbol: "chart", tint: 1 };
  if (!answer) return { title: gettext("No answer"), symbol: "clock", tint: 4 };
  if (answer.right) return { title: gettext("Correct!"), symbol: "check", tint: 3 };
  if (answer.credit) return { title: gettext("Partly right"), symbol: "check", tint: 2 };
  if (answer.right === false) return { title: gettext("Not this time"), symbol: "close", tint: 0 };
  return { title: gettext("Thanks for answering!"), symbol: "chart", tint: 1 };
}
