/** What was copied, as text that keeps what a word processor says only by its looks. */

const FIGURES = "0123456789+-";
const SMALL = { super: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", sub: "₀₁₂₃₄₅₆₇₈₉₊₋" };
const ORDINAL = /^(st|nd|rd|th|e|er|re|ème|o|a)$/;
/** Only an option's emphasis can be a key. In cells and cards, stars would be literal. */
const OPTION = /^\s*(\(?[a-h][.)]|[•·\uf0b7]\s)/i;

/**
 * The plain text has the lists' numbers and the lines right, so it is kept, and only marked up.
 * @param {DataTransfer} clipboard
 */
export function copiedText(clipboard) {
  const plain = clipboard.getData("text/plain");
  // A parsed document runs no script and loads no picture.
  const { body } = new DOMParser().parseFromString(clipboard.getData("text/html"), "text/html");
  const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  // Chatbots give their Markdown as the plain text, and that is marked already.
  const takesStars = !plain.includes("**") && !body.querySelector("table");
  let text = "";
  let at = 0;
  while (walker.nextNode()) {
    const { textContent, parentElement } = walker.currentNode;
    if (!parentElement || parentElement.closest("style, script")) continue;
    const script = scriptOf(parentElement);
    const isStressed = takesStars && stands(parentElement);
    for (const word of textContent?.match(/\S+/g) ?? []) {
      const start = plain.indexOf(word, at);
      if (start < 0) return plain;
      const line = plain.slice(plain.lastIndexOf("\n", start) + 1, start + word.length + 2);
      const shown = script ? scripted(word, script) : word;
      text += plain.slice(at, start) + (isStressed && OPTION.test(line) ? `**${shown}**` : shown);
      at = start + word.length;
    }
  }
  return (takesStars ? text.replace(/\*\*( *)\*\*/g, "$1") : text) + plain.slice(at);
}

/** @param {HTMLElement} element */
function scriptOf(element) {
  if (element.closest("sup, [style*='vertical-align:super']")) return "super";
  return element.closest("sub, [style*='vertical-align:sub']") ? "sub" : null;
}

/**
 * @param {string} word
 * @param {"super" | "sub"} script
 */
function scripted(word, script) {
  const small = [...word.replace("−", "-")].map((each) => SMALL[script][FIGURES.indexOf(each)]);
  if (small.every(Boolean)) return small.join("");
  if (script === "super" && ORDINAL.test(word)) return word;
  return (script === "super" ? "^" : "_") + (word.length > 1 ? `(${word})` : word);
}

/**
 * Whether it is bold or highlighted. Google Docs wraps everything in a `b` of normal weight.
 * @param {HTMLElement} element
 */
function stands(element) {
  const weighted = element.closest("b, strong, [style*='font-weight']");
  const isBold =
    weighted instanceof HTMLElement && !/normal|[1-5]00/.test(weighted.style.fontWeight);
  return isBold || Boolean(element.closest("mark, [style*='mso-highlight']"));
}
