// Nodes against depth, on a log scale.

import { html, svg } from "lit";

const [WIDTH, HEIGHT] = [640, 400];
const PLOT = { left: 64, right: 624, top: 12, bottom: 344 };
const DEEPEST = 28;
const POWERS = [0, 1, 2, 3, 4, 5, 6];
const DEPTH_TICKS = [0, 4, 8, 12, 16, 20, 24, 28];
/** Each series has its own marker, so that colour is not needed to tell them apart. */
const MARKERS = [
  "M-4-4h8v8h-8z",
  "M0-5.5l5.5 9.5h-11z",
  "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
];

const shortCount = new Intl.NumberFormat("en", { notation: "compact" });

const x = (/** @type {number} */ depth) => PLOT.left + ((PLOT.right - PLOT.left) * depth) / DEEPEST;
const y = (/** @type {number} */ nodes) =>
  PLOT.bottom - ((PLOT.bottom - PLOT.top) * Math.log10(nodes)) / (POWERS.length - 1);

/**
 * @param {import("#types").DepthRow[]} rows
 * @param {import("../messages/en/index.js").Messages["depths"]} text
 */
export function chart(rows, text) {
  const gridLine = (/** @type {number} */ power) => svg`
    <path class="grid" d="M${PLOT.left} ${y(10 ** power)}H${PLOT.right}" />
    <text x=${PLOT.left - 8} y=${y(10 ** power) + 4} text-anchor="end">${shortCount.format(10 ** power)}</text>`;
  const depthTick = (/** @type {number} */ depth) =>
    svg`<text x=${x(depth)} y=${PLOT.bottom + 23} text-anchor="middle">${depth}</text>`;
  const series = (/** @type {string} */ name, /** @type {number} */ index) => {
    const points = rows.flatMap(({ depth, generated }) =>
      generated[index] ? [`${x(depth)},${y(generated[index])}`] : [],
    );
    const key = { x: PLOT.left + 24, y: PLOT.top + 18 + 27 * index };
    return svg`<g class="series series-${index}">
      <polyline points=${points.join(" ")} />
      ${[...points, `${key.x},${key.y}`].map((point) => svg`<path d=${MARKERS[index]} transform="translate(${point})" />`)}
      <text x=${key.x + 14} y=${key.y + 5}>${name}</text>
    </g>`;
  };
  return html`<svg class="chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${text.chart}>
    ${POWERS.map(gridLine)}${DEPTH_TICKS.map(depthTick)}
    <text x=${(PLOT.left + PLOT.right) / 2} y=${HEIGHT - 6} text-anchor="middle">${text.axis}</text>
    ${text.series.map(series)}
  </svg>`;
}
