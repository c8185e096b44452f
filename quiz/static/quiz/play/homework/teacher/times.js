/** The teacher's dialogs that move homework's times. They are in the browser's own zone. */

import { confirm } from "#rooms/ui/dialog.js";
import { h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { command } from "../../host/moves.js";
import { wallNow } from "../state.js";

/** @import { Homework } from "../../../protocol.js" */
/** @import { Room } from "../state.js" */

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** @type {(label: string, help: string, moment: number | null) => {element: HTMLElement, read(): number | null}} */
function momentField(label, help, moment) {
  const local = moment && new Date(moment - new Date(moment).getTimezoneOffset() * MINUTE_MS);
  const value = local ? local.toISOString().slice(0, "0000-00-00T00:00".length) : "";
  const input = h("input", { type: "datetime-local", value });
  return {
    element: h("label", { class: "field" }, label, input, h("span", { class: "help" }, help)),
    read: () => (input.value ? new Date(input.value).getTime() : null),
  };
}

/** @type {(room: Room, state: Homework, deadline: number) => number} A day more, from now at least. */
const dayAfter = (room, state, deadline) => Math.max(deadline, wallNow(room, state)) + DAY_MS;

/** @type {(room: Room, state: Homework) => string | undefined} */
function caution(room, state) {
  const past = (state.deadline ?? Infinity) < wallNow(room, state);
  if (state.closed || (past && state.settings.reveal !== "deadline")) {
    return gettext("Pupils who have started may already have seen the right answers.");
  }
  return undefined;
}

/** @type {(room: Room, state: Homework) => Promise<void>} */
export async function changeTimes(room, state) {
  const suggested = state.closed ? dayAfter(room, state, 0) : state.deadline;
  const opens = momentField(gettext("Opens"), gettext("Leave it empty to open now."), state.opens);
  const deadline = momentField(
    gettext("Deadline"),
    gettext("Leave it empty to close it yourself."),
    suggested,
  );
  const title = state.closed ? gettext("Open again") : gettext("Change times");
  const question = { title, text: caution(room, state), action: gettext("Save") };
  if (await confirm(question, [opens.element, deadline.element])) {
    command({ room }, "SET_TIMES", { opens: opens.read(), deadline: deadline.read() });
  }
}

/** @type {(room: Room, state: Homework, pupil: import("./pupils.jsx").Row) => Promise<void>} */
export async function extend(room, state, { name, seat, member, deadline }) {
  const isLater = deadline !== state.deadline && (deadline ?? 0) > wallNow(room, state);
  const until = momentField(
    gettext("Their deadline"),
    gettext("Leave it empty to go back to everyone’s."),
    isLater ? deadline : dayAfter(room, state, deadline ?? 0),
  );
  const waits =
    state.settings.reveal === "deadline" &&
    gettext("Everyone’s marks and answers wait until this pupil has finished.");
  const question = {
    title: gettext("Extend the deadline for %(name)s", { name }),
    text: [caution(room, state), waits].filter(Boolean).join(" "),
    action: gettext("Save"),
  };
  if (await confirm(question, until.element)) {
    command({ room }, "EXTEND", { seat, member, until: until.read() });
  }
}

/** @param {Room} room */
export async function closeNow(room) {
  const sure = await confirm({
    title: gettext("Close it for everyone?"),
    text: gettext("Unfinished work is handed in as it stands, and pupils see the right answers."),
    action: gettext("Close now"),
    danger: true,
  });
  if (sure) command({ room }, "END", {});
}
