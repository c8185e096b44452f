/** Draws a little creature for a name. The same name gets the same one on every screen. */

const INK = "#1e1240";
const COLOURS = ["#ff7a70", "#55c7ff", "#ffd23f", "#43dfa0", "#bd9bff", "#ff9ad5", "#ffa64d"];

/** @type {(d: string, fill?: string) => string} */
const path = (d, fill) => `<path d="${d}"${fill ? ` fill="${fill}"` : ""}/>`;
/** @type {(x: number, y: number, r: number, fill?: string) => string} */
const dot = (x, y, r, fill) =>
  `<circle cx="${x}" cy="${y}" r="${r}"${fill ? ` fill="${fill}"` : ""}/>`;
/** @type {(x: number, r: number) => string} */
const eye = (x, r) => dot(x, 34, r, "#fff") + dot(x + 1, 35, r / 4, INK);

const BODIES = [
  path("M10 68V40a22 22 0 0 1 44 0v28"),
  path("M11 68V30q0-10 10-10h22q10 0 10 10v38"),
  path("M5 68Q10 18 32 18t27 50"),
  dot(32, 43, 24),
];
const TOPS = [
  path("M13 32 12 9l17 12M51 32l1-23-17 12"),
  dot(16, 21, 8) + dot(48, 21, 8),
  path("M20 26q-9-22 1-22t7 20M44 26q9-22-1-22t-7 20"),
  path("M32 20V10") + dot(32, 9, 4, "#fff"),
  path("M17 28Q6 20 11 9q4 9 14 12M47 28q11-8 6-19-4 9-14 12", "#fff"),
  path("M21 23 19 7l8 6 5-8 5 8 8-6-2 16", "#ffd23f"),
  path("m23 22 13-19 7 20", "#fff"),
  path("M24 22 19 11M40 22l5-11") + dot(18, 9, 3) + dot(46, 9, 3),
];
const EYES = [
  eye(23, 6) + eye(41, 6),
  eye(32, 8),
  dot(23, 35, 2, INK) + dot(41, 35, 2, INK),
  path("M19 37q4-7 9 0M36 37q5-7 9 0", "none"),
  eye(23, 6) + path("M37 35q4-5 9 0", "none"),
  path("M14 31h36l-3 8H36l-4-6-4 6H17z", INK),
  eye(23, 7) + eye(41, 4),
];
const MOUTHS = [
  path("M24 47q8 8 16 0", "none"),
  path("M22 46h20c0 13-20 13-20 0z", "#fff"),
  dot(32, 50, 3, INK),
  path("M29 49v4a4 4 0 0 0 8 0v-5", "#f0436a") + path("M23 47q9 4 18-1", "none"),
  path("M22 47q5 7 10 0 5 7 10 0", "none"),
  path("M27 48v6h10v-6", "#fff") + path("M21 46q11 4 22 0", "none"),
];

/**
 * @param {string} name Picks the parts, and is not itself in the drawing.
 * @returns {string} An SVG document.
 */
export function face(name) {
  // FNV-1a, so that names one letter apart look unrelated.
  let seed = 0x811c9dc5;
  for (const letter of name) seed = Math.imul(seed ^ (letter.codePointAt(0) ?? 0), 0x1000193) >>> 0;
  /** @param {string[]} parts */
  const pick = (parts) => {
    const part = parts[seed % parts.length];
    seed = Math.floor(seed / parts.length);
    return part;
  };
  const skin = pick(COLOURS);
  const backdrop = pick(COLOURS.filter((colour) => colour !== skin));
  const paint = `fill="${skin}" stroke="${INK}" stroke-width="2.8"`;
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">',
    path("M0 0h64v64H0z", `${backdrop}8c`),
    `<g ${paint} stroke-linecap="round" stroke-linejoin="round">`,
    ...[TOPS, BODIES, EYES, MOUTHS].map(pick),
    "</g></svg>",
  ].join("");
}
