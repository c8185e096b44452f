import { useRef } from "preact/hooks";
import Sortable from "sortablejs";
import { useWhileShown } from "./hooks.js";

/**
 * Lets a list's rows be dragged by their `.grip`. Offer a way for the keyboard too.
 * @param {(from: number, to: number) => void} moved Changes the data, from which the list is drawn.
 * @returns {import("preact").RefObject<any>} For the list.
 */
export function useSortable(moved) {
  const list = useRef(/** @type {any} */ (null));
  const latest = useRef(moved);
  latest.current = moved;

  /** @param {Sortable.SortableEvent & {originalEvent?: Event}} event */
  function onEnd({ item, from, oldIndex = 0, newIndex = 0, originalEvent }) {
    // Preact must find the rows where it left them.
    item.remove();
    from.insertBefore(item, from.children[oldIndex] ?? null);
    const escaped = originalEvent?.type === "dragend";
    if (!escaped && oldIndex !== newIndex) latest.current(oldIndex, newIndex);
  }

  useWhileShown((signal) => {
    const sortable = new Sortable(list.current, { handle: ".grip", ghostClass: "dragged", onEnd });
    signal.addEventListener("abort", () => sortable.destroy());
  });
  return list;
}
