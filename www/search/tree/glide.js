// Carries each item from where it was drawn to where it now belongs, so that neither a move of the
// camera nor a new layout is a jump.

import { progressSince } from "../../widgets/motion.js";

/** @import { Point } from "#types" */
/** @import { Sprite } from "./sprites.js" */
/** @typedef {{ x: number, y: number }} Pixel */

const MILLISECONDS = 320;
/** More items than this are a cloud of dots, in which nobody follows one. */
const MOST_SPRITES = 1200;

export class Glide {
  /** @type {Map<number, Pixel>} how far from its place each item sets out */
  #offsets = new Map();
  /** The same for items that were not on screen. */
  #drift = { x: 0, y: 0 };
  #began = -Infinity;
  #remaining = 0;

  get isMoving() {
    return this.#remaining > 0;
  }

  /**
   * @param {Map<number, Pixel>} drawn where items are on screen now
   * @param {Sprite[]} sprites
   * @param {(place: Point) => Pixel} project
   * @param {number | undefined} newest the item that grows out of its parent
   */
  begin(drawn, sprites, project, newest) {
    this.#offsets.clear();
    this.#drift = { x: 0, y: 0 };
    this.#began = performance.now();
    if (sprites.length > MOST_SPRITES) return;
    for (const { at, parent } of sprites) {
      const from = drawn.get(at.item) ?? (at.item === newest ? drawn.get(parent.item) : undefined);
      const to = project(at);
      const offset = from ? { x: from.x - to.x, y: from.y - to.y } : this.#offsets.get(parent.item);
      if (offset) this.#offsets.set(at.item, offset);
      if (offset && drawn.has(at.item)) this.#drift = offset;
    }
  }

  /** Reads the clock, once for each drawing. */
  tick() {
    this.#remaining = this.#offsets.size > 0 ? 1 - progressSince(this.#began, MILLISECONDS) : 0;
  }

  /**
   * @param {number} item
   * @param {Pixel} place
   */
  displace(item, place) {
    if (!this.isMoving) return place;
    const offset = this.#offsets.get(item) ?? this.#drift;
    return { x: place.x + offset.x * this.#remaining, y: place.y + offset.y * this.#remaining };
  }
}
