// The style sheet's colours, for canvases.

const NAMES = /** @type {const} */ ([
  "card",
  "text",
  "muted",
  "line",
  "edge",
  "tray",
  "tile",
  "tile-edge",
  "accent",
  "accent-soft",
  "accent-text",
  "on-accent",
  "frontier",
  "expanded",
  "duplicate",
  "path",
]);

/** @typedef {Record<(typeof NAMES)[number], string>} Palette */

/** @type {Map<string, Palette>} */
const palettes = new Map();

/**
 * @param {Element} element any element inside the lab
 * @param {string} theme the theme that it is in
 */
export function paletteOf(element, theme) {
  let palette = palettes.get(theme);
  if (!palette) {
    const style = getComputedStyle(element);
    const colours = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
    palette = /** @type {Palette} */ (Object.fromEntries(colours));
    palettes.set(theme, palette);
  }
  return palette;
}
