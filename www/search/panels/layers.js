// The boards at each depth, as bars that fill.

import { html, nothing } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { count } from "../../messages/format.js";

/** @param {{ app: import("../../app/app.js").App, frame?: import("#types").Frame, scale: "linear" | "log" }} view */
export function layers({ app, frame, scale }) {
  if (!frame?.layers) return nothing;
  const text = app.text.layers;
  const largest = Math.max(...frame.layers.map((layer) => layer.eventual));
  // One is added so that a single board still has a bar.
  const length = scale === "log" ? Math.log1p : Number;
  const width = (/** @type {number} */ boards) =>
    styleMap({ width: `${(100 * length(boards)) / length(largest)}%` });
  const span = (frame.layers[1]?.depth ?? 1) - 1;

  const row = (/** @type {import("#types").Layer} */ { depth, done, waiting, eventual }) => {
    const isCurrent = frame.focus.depth >= depth && frame.focus.depth <= depth + span;
    return html`<li class=${isCurrent ? "current" : ""}>
      <span>${count(depth)}${span ? "+" : ""}</span>
      <span class="bars">
        <i class="eventual" style=${width(eventual)}></i>
        <i class="waiting" style=${width(done + waiting)}></i>
        <i class="done" style=${width(done)}></i>
      </span>
      <span>${done + waiting ? count(done + waiting) : ""}</span>
    </li>`;
  };
  return html`
    <ol class="layers fill" tabindex="0" aria-label=${text.description}>${frame.layers.map(row)}</ol>
    <ul class="legend filled">
      <li class="plain">${text.description}</li>
      <li class="expanded">${app.text.roles.expanded}</li>
      <li class="frontier">${app.text.roles.frontier}</li>
      <li class="eventual">${text.eventual}</li>
    </ul>
  `;
}
