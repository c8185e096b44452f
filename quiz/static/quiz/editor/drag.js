/** Dragging a list's rows by their grips. Pointer events, since phones lack drag and drop. */

/** How near to the list's edge, in pixels, a drag starts to scroll it. */
const EDGE = 48;

/**
 * @param {HTMLElement} list It scrolls, and each of its children has a `.grip`.
 * @param {(from: number, target: number, below: boolean) => void} dropped
 */
export function enableDragging(list, dropped) {
  list.addEventListener("pointerdown", (event) => {
    const row = event.target instanceof Element && event.target.closest(".grip")?.parentElement;
    if (!row || event.button) return;
    event.preventDefault();
    row.setPointerCapture(event.pointerId);
    drag(list, row, event.clientY, dropped);
  });
}

/**
 * @param {HTMLElement} list
 * @param {HTMLElement} row
 * @param {number} y
 * @param {Parameters<typeof enableDragging>[1]} dropped
 */
function drag(list, row, y, dropped) {
  const rows = /** @type {HTMLElement[]} */ ([...list.children]);
  const dragging = new AbortController();
  const { signal } = dragging;
  let target = row;

  const aim = () => {
    target.removeAttribute("data-drop");
    target = rows.find((each) => y < each.getBoundingClientRect().bottom) ?? rows[rows.length - 1];
    const { top, height } = target.getBoundingClientRect();
    target.dataset.drop = y > top + height / 2 ? "below" : "above";
  };
  const follow = () => {
    if (signal.aborted) return;
    const { top, bottom } = list.getBoundingClientRect();
    list.scrollTop += (Math.max(0, y - bottom + EDGE) - Math.max(0, top + EDGE - y)) / 4;
    aim();
    requestAnimationFrame(follow);
  };
  const end = () => {
    dragging.abort();
    row.classList.remove("dragged");
    target.removeAttribute("data-drop");
  };
  const move = (/** @type {PointerEvent} */ event) => {
    y = event.clientY;
  };
  const drop = (/** @type {PointerEvent} */ event) => {
    move(event);
    aim();
    const below = target.dataset.drop === "below";
    end();
    if (target !== row) dropped(rows.indexOf(row), rows.indexOf(target), below);
  };

  row.addEventListener("pointermove", move, { signal });
  row.addEventListener("pointerup", drop, { signal });
  row.addEventListener("lostpointercapture", end, { signal });
  document.addEventListener("keydown", (event) => event.key === "Escape" && end(), { signal });
  row.classList.add("dragged");
  follow();
}
