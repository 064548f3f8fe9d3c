// The lines from children to their parents.

import { isGhost } from "./sprites.js";

/** @import { Frame } from "../../widgets/surface.js" */
/** @import { Figure } from "./paint.js" */

/** More lines than this are a texture behind the dots, and are drawn faintly. */
const CROWD = 600;
const GHOST_DASH = [2, 3];

/**
 * @param {Frame} frame
 * @param {Figure[]} figures
 */
export function paintEdges({ context, palette, width, height }, figures) {
  const crossesView = (/** @type {Figure} */ { at, from }) =>
    Math.max(at.x, from.x) > 0 &&
    Math.min(at.x, from.x) < width &&
    Math.max(at.y, from.y) > 0 &&
    Math.min(at.y, from.y) < height;
  const shown = figures.filter(crossesView);
  const isCrowd = shown.length > CROWD;
  // A dash costs as much off the screen as on it, and a line can be many screens long.
  const isDashed = (/** @type {Figure} */ { sprite, at, from }) =>
    !isCrowd && isGhost(sprite.role) && Math.abs(at.x - from.x) < width;

  context.save();
  context.strokeStyle = palette.edge;
  context.globalAlpha = isCrowd ? 0.3 : 0.65;
  // A hairline is drawn many times faster than a line with a width, which must be filled as a shape.
  const ratio = context.getTransform().a;
  context.lineWidth = isCrowd || ratio < 1.5 ? 0.99 / ratio : 1;
  stroke(
    context,
    shown.filter((figure) => !isDashed(figure)),
  );
  context.setLineDash(GHOST_DASH);
  stroke(context, shown.filter(isDashed));
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Figure[]} figures
 */
function stroke(context, figures) {
  context.beginPath();
  for (const { at, from } of figures) {
    context.moveTo(at.x, at.y);
    context.lineTo(from.x, from.y);
  }
  context.stroke();
}
