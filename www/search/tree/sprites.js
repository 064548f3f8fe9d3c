// The engine's list of what is in view, as objects.

/** @import { Point } from "#types" */

/** In the order of the engine's `Role`. */
const ROLES = /** @type {const} */ ([
  "expanded",
  "frontier",
  "dropped",
  "duplicate",
  "current",
  "path",
  "beyond",
  "meeting",
]);
const FIELDS = 11;

/** @typedef {(typeof ROLES)[number]} Role */
/**
 * @typedef {object} Sprite
 * @property {Point} at
 * @property {Point} parent
 * @property {Role} role
 * @property {number} room the slots to its nearest neighbour
 * @property {number} index of its node, or of the node that it repeats; -1 if there is none
 * @property {number} priority its f; -1 unless it is a board of an informed search
 * @property {Uint8Array | undefined} tiles if there is room to draw them
 */

/**
 * @param {import("#wasm-lab").FullFrame} frame
 * @param {number} cells
 */
export function spritesOf({ sprites: numbers, tiles }, cells) {
  /** @type {Sprite[]} */
  const sprites = [];
  for (let first = 0; numbers && first < numbers.length; first += FIELDS) {
    const tilesAt = numbers[first + 9];
    sprites.push({
      at: { item: numbers[first], x: numbers[first + 1], y: numbers[first + 2] },
      parent: { item: numbers[first + 3], x: numbers[first + 4], y: numbers[first + 5] },
      role: ROLES[numbers[first + 6]],
      room: numbers[first + 7],
      index: numbers[first + 8],
      priority: numbers[first + 10],
      tiles: tilesAt < 0 ? undefined : tiles?.subarray(tilesAt, tilesAt + cells),
    });
  }
  return sprites;
}

/** @param {Role} role */
export const isGhost = (role) => ["duplicate", "beyond", "meeting"].includes(role);
