/** Lists the text on a page that is cut off, leaves its box, is squeezed or lies on other text. */
(() => {
  const SLACK = 2;
  /** A word this short that breaks across lines has been squeezed. */
  const SHORT_WORD = /(?<![\p{L}\p{N}])[\p{sc=Latin}\p{sc=Arabic}]{2,12}(?![\p{L}\p{N}])/gu;
  const USERS_TEXT = "bdi, [dir=auto], .parts, code";
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const faults = new Set();

  function* lineage(element) {
    for (let each = element; each !== root.parentElement; each = each.parentElement) yield each;
  }

  function note(kind, node) {
    const path = [...lineage(node.parentElement)].slice(0, 3).reverse();
    const names = path.map((each) => [each.localName, ...each.classList].join("."));
    faults.add(`${kind}: “${node.data.trim().slice(0, 40)}” in ${names.join(" > ")}`);
  }

  function isShown(element) {
    const seen = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    const forScreenReaders = (each) =>
      each.offsetWidth === 1 || getComputedStyle(each).clipPath === "inset(50%)";
    return seen && ![...lineage(element)].some(forScreenReaders);
  }

  /** A font's line is taller than its letters, so only the middle of each counts. */
  function lines(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()]
      .filter(({ width }) => width > SLACK)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
  }

  const outAcross = (line, box) => line.left < box.left - SLACK || line.right > box.right + SLACK;
  const outDown = (line, box) => line.top < box.top - SLACK || line.bottom > box.bottom + SLACK;
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const floats = ({ position }) => position === "fixed" || position === "sticky";

  function misfit(node, boxes) {
    let [across, down] = [true, true];
    for (const element of lineage(node.parentElement)) {
      const style = getComputedStyle(element);
      if (style.display === "inline" || style.display === "contents") continue;
      across &&= !scrolls(style.overflowX);
      down &&= !scrolls(style.overflowY);
      const box = element.getBoundingClientRect();
      const out = boxes.some((at) => (across && outAcross(at, box)) || (down && outDown(at, box)));
      const cuts = style.overflow !== "visible" || /strict|paint/.test(style.contain);
      const drawn = style.borderLeftWidth !== "0px" || style.backgroundColor !== "rgba(0, 0, 0, 0)";
      if (out && cuts) {
        const meant = style.textOverflow === "ellipsis" && node.parentElement.closest(USERS_TEXT);
        return meant ? "shortened" : "clipped";
      }
      if (out && drawn) return "overflows";
      if (style.position === "fixed") break;
    }
    const screen = { left: 0, right: document.documentElement.clientWidth };
    return across && boxes.some((line) => outAcross(line, screen)) ? "off the screen" : null;
  }

  /** What floats over the page, or scrolls within it, may pass over other text. */
  function layer(element) {
    return [...lineage(element)].find((each) => {
      const style = getComputedStyle(each);
      return floats(style) || scrolls(style.overflowY);
    });
  }

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  const placed = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (!node.data.trim() || !isShown(node.parentElement)) continue;
    const boxes = lines(node);
    const fault = misfit(node, boxes);
    if (fault && fault !== "shortened") note(fault, node);
    if (fault) continue;
    if (boxes.length > 1 && !node.parentElement.closest(USERS_TEXT)) {
      for (const { 0: word, index } of node.data.matchAll(SHORT_WORD)) {
        const [first, ...rest] = lines(node, index, index + word.length);
        if (rest.some(({ top }) => top > first.bottom)) note("squeezed", node);
      }
    }
    const own = { node, boxes, layer: layer(node.parentElement) };
    for (const other of placed.filter((each) => each.layer === own.layer)) {
      if (boxes.some((a) => other.boxes.some((b) => overlap(a, b)))) {
        note(`overlaps “${other.node.data.trim().slice(0, 20)}”`, node);
      }
    }
    placed.push(own);
  }
  if (document.documentElement.scrollWidth > innerWidth) {
    const wide = [...root.querySelectorAll("*")].find(
      (each) => each.getBoundingClientRect().right > innerWidth + 1,
    );
    faults.add(`the page scrolls sideways: ${wide?.outerHTML.slice(0, 80)}`);
  }
  return [...faults];
})();
