import { gettext } from "#rooms/ui/i18n.js";
import slide from "./slide.js";

/** @type {import("./type.js").QuestionType} */
export default { ...slide, label: gettext("Fill the gaps"), blank: () => ({ gaps: [] }) };
