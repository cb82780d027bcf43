// The running scores, as one curve for each player.

import { html, svg } from "./dom.js";
import { signed } from "./stage.js";

const MAX_LEVELS = 5; // Steps on the vertical axis.
const [LEFT, TOP, HEIGHT] = [14, 6, 88]; // The plot, in percent of the chart.

// 1, 2 or 5 times a power of ten.
function roundStride(span) {
  const power = 10 ** Math.floor(Math.log10(Math.max(span / MAX_LEVELS, 1)));
  return [1, 2, 5, 10].map((size) => size * power).find((stride) => span / stride <= MAX_LEVELS);
}

// Each step has a score for each player, or null for one who has left.
// Only the curves are stretched to the chart's width, so that its figures keep their size.
export function chart(players, steps, caption) {
  const scores = steps.flat().filter((score) => score !== null);
  const [lowest, highest] = [scores.reduce((a, b) => Math.min(a, b), 0), scores.reduce((a, b) => Math.max(a, b), 1)];
  const stride = roundStride(highest - lowest);
  const [floor, ceiling] = [stride * Math.floor(lowest / stride), stride * Math.ceil(highest / stride)];
  const x = (step) => LEFT + ((100 - LEFT) * step) / (steps.length - 1);
  const y = (score) => TOP + (HEIGHT * (ceiling - score)) / (ceiling - floor);
  const levels = Array.from({ length: (ceiling - floor) / stride + 1 }, (_, level) => floor + level * stride);
  const level = (score) => [
    svg("line", { x1: `${LEFT}%`, x2: "100%", y1: `${y(score)}%`, y2: `${y(score)}%` }),
    svg("text", { x: `${LEFT - 2}%`, y: `${y(score)}%`, dy: "0.35em", "text-anchor": "end" }, signed(score)),
  ];
  const curve = (_, seat) => {
    const points = steps.flatMap((scores, step) => (scores[seat] === null ? [] : [[x(step), y(scores[seat])]]));
    return svg("g", { class: `seat-${seat}` }, svg("polyline", { points: points.join(" ") }));
  };
  // Each seat has its dashes as well as its colour.
  const key = (name, seat) =>
    html("li", { class: `seat-${seat}` }, svg("svg", { class: "sample", viewBox: "0 0 36 8" }, svg("polyline", { points: "2,4 34,4" })), html("bdi", {}, name));
  const curves = svg("svg", { class: "curves", viewBox: "0 0 100 100", preserveAspectRatio: "none" }, players.map(curve));
  return html(
    "figure",
    { class: "chart", "data-key": "chart" },
    html("figcaption", {}, caption),
    svg("svg", { role: "img", "aria-label": caption }, levels.map(level), curves),
    html("ul", {}, players.map(key)),
  );
}
