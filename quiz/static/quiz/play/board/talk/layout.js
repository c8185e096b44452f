/** Where the words of a cloud stand. Each stays as near as it can to where it stood before. */

/**
 * @typedef {{id: number, count: number, width: number}} Word `width` is at a font size of 1.
 * @typedef {{x: number, y: number}} Point From the middle of the cloud, in shares of its size.
 * @typedef {Point & {size: number, count: number}} Place
 * @typedef {{x: number, y: number, width: number, height: number}} Box Around its middle.
 */

const LINE = 1.08;
const GAP = 0.4;
/** How much of the space the words take: with more, most would have to move at each batch. */
const FILL = 0.6;
/** The rarest word beside the commonest, so that the back row can still read it. */
const SMALLEST = 0.24;
const TALLEST = 0.3;
const SHRINK_BY = 0.93;
/** So many of the commonest words drift to the middle, by this much each time they grow. */
const [LEADERS, DRIFT] = [3, 0.25];
const RINGS = 70;

/**
 * @param {Word[]} words The commonest first.
 * @param {{width: number, height: number}} space
 * @param {Map<number, Place>} before
 * @returns {Map<number, Place>}
 */
export function layOut(words, space, before) {
  const weights = words.map(({ count }) => Math.max((count / words[0].count) ** 0.6, SMALLEST));
  const area = words.reduce((sum, { width }, at) => sum + (width + GAP) * weights[at] ** 2, 0);
  const filling = Math.sqrt((FILL * space.width * space.height) / (area * LINE));
  for (let size = Math.min(filling, TALLEST * space.height); ; size *= SHRINK_BY) {
    const sizes = words.map(({ width }, at) =>
      Math.min(size * weights[at], (0.9 * space.width) / (width + GAP)),
    );
    const places = placeAll(words, sizes, space, before);
    if (places) return places;
  }
}

/**
 * @param {Word[]} words
 * @param {number[]} sizes
 * @param {{width: number, height: number}} space
 * @param {Map<number, Place>} before
 */
function placeAll(words, sizes, space, before) {
  /** @type {Map<number, Place>} */
  const places = new Map();
  /** @type {Box[]} */
  const taken = [];
  // Newcomers go last, into the gaps, and so push nothing aside.
  const settled = (/** @type {number} */ at) => Number(at < LEADERS || before.has(words[at].id));
  for (const at of [...words.keys()].sort((a, b) => settled(b) - settled(a))) {
    const { id, count, width } = words[at];
    const { x = 0, y = 0, count: had = 0 } = before.get(id) ?? {};
    const keep = at < LEADERS && count > had ? 1 - DRIFT : 1;
    const size = sizes[at];
    const box = nearestFree(taken, {
      x: x * keep,
      y: y * keep,
      width: ((width + GAP) * size) / space.width,
      height: (LINE * size) / space.height,
    });
    if (!box) return null;
    taken.push(box);
    places.set(id, { x: box.x, y: box.y, size, count });
  }
  return places;
}

/** @type {(taken: Box[], wanted: Box) => Box | null} */
function nearestFree(taken, wanted) {
  const { width, height } = wanted;
  for (let ring = 0; ring < RINGS; ring++) {
    const points = 1 + 4 * ring;
    for (let point = 0; point < points; point++) {
      const angle = ring + (2 * Math.PI * point) / points;
      const x = wanted.x + (Math.cos(angle) * ring) / RINGS;
      const y = wanted.y + (Math.sin(angle) * ring) / RINGS;
      if (2 * Math.abs(x) + width > 1 || 2 * Math.abs(y) + height > 1) continue;
      /** @param {Box} box */
      const touches = (box) =>
        2 * Math.abs(box.x - x) < box.width + width &&
        2 * Math.abs(box.y - y) < box.height + height;
      if (!taken.some(touches)) return { x, y, width, height };
    }
  }
  return null;
}
