import { h, shape } from "#rooms/ui/dom.js";
import { ordinal } from "#rooms/ui/i18n.js";

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/**
 * A line for each player through their rank after each question, ending at their name.
 * @param {string} title
 * @param {{name: string, ranks: number[]}[]} players Best first.
 */
export function rankChart(title, players) {
  const steps = Math.max(0, ...players.map(({ ranks }) => ranks.length - 1));
  if (!steps) return null;
  // Ranks are spaced evenly, whatever their size: else one bad start flattens every line.
  const levels = [...new Set(players.flatMap(({ ranks }) => ranks))].sort((a, b) => a - b);
  const plot = svg("svg", {
    viewBox: `0 -0.5 ${steps} ${levels.length}`,
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  });
  for (const [nth, { ranks }] of players.entries()) {
    // Players who tie would hide each other's lines.
    const apart = (nth - (players.length - 1) / 2) * 0.02 * levels.length;
    const joined = steps + 1 - ranks.length;
    const points = ranks.map((rank, step) => `${joined + step},${levels.indexOf(rank) + apart}`);
    for (const part of ["edge", "line"]) {
      plot.append(svg("polyline", { class: part, points: points.join(" "), "data-option": nth }));
    }
  }
  const names = players.map(({ name, ranks }, nth) =>
    h(
      "li",
      null,
      h("span", { class: "chip tinted", "data-option": nth }, shape(nth)),
      h("bdi", { class: "truncate" }, name),
      h("span", { class: "visually-hidden" }, ranks.map(ordinal).join(", ")),
    ),
  );
  const axis = [...new Set([levels[0], levels[levels.length - 1]])].map((rank) =>
    h("span", null, ordinal(rank)),
  );
  return h(
    "div",
    { class: "plate rank-chart" },
    h("h2", null, title),
    h("div", { class: "axis muted", "aria-hidden": true }, axis),
    h("div", { class: "plot" }, plot),
    h("ul", { class: "plain" }, names),
  );
}
