import { Plain } from "#rooms/components/embed.jsx";
import { authored } from "./text.js";

/**
 * `authored`, among components.
 * @param {{question: {markup?: boolean}, text?: string}} props
 */
export function Authored({ question, text = "" }) {
  return <Plain key={`${question.markup} ${text}`} make={() => authored(question, text)} />;
}
