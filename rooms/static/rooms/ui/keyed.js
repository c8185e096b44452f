/**
 * Keeps a list in step with its rows. An unchanged row keeps its element, and so its focus.
 * @template Row
 * @param {HTMLElement} list
 * @param {(row: Row) => HTMLElement} make
 * @returns {(rows: Row[]) => void} Takes plain JSON rows, no two of them equal.
 */
export function keyedList(list, make) {
  /** @type {Map<string, HTMLElement>} */
  let shown = new Map();
  return (rows) => {
    const before = shown;
    shown = new Map();
    for (const row of rows) {
      const key = JSON.stringify(row);
      shown.set(key, before.get(key) ?? make(row));
    }
    for (const [key, item] of before) if (!shown.has(key)) item.remove();
    for (const [index, item] of [...shown.values()].entries()) {
      if (list.children[index] !== item) list.insertBefore(item, list.children[index] ?? null);
    }
  };
}
