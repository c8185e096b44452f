/** A long list, shown a page at a time. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "#rooms/components/controls.jsx";
import { gettext } from "#rooms/ui/i18n.js";

/** A question bank has thousands of questions, and may have as many notes. */
const PAGE = 50;

/**
 * @template Item
 * @param {{items: Item[], list: string, item?: string,
 *   children: (item: Item) => import("preact").ComponentChildren}} props `list` and `item` are classes.
 */
export function Paged({ items, list, item, children }) {
  const [start, setStart] = useState(0);
  const element = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => {
    if (start) element.current.children[start].focus();
  }, [start]);
  return (
    <>
      <ul class={list} ref={element}>
        {items.slice(0, start + PAGE).map((each, at) => (
          <li key={at} class={item} tabIndex={-1}>
            {children(each)}
          </li>
        ))}
      </ul>
      {items.length > start + PAGE && (
        <Button label={gettext("Show more")} onClick={() => setStart(start + PAGE)} />
      )}
    </>
  );
}
