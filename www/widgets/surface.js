// A canvas that fills its element, stays sharp, and draws only when something has changed.

import { ReactiveElement } from "lit";
import { paletteOf } from "../draw/palette.js";
import { define } from "./define.js";

/** @import { Palette } from "../draw/palette.js" */
/** @typedef {{ context: CanvasRenderingContext2D, width: number, height: number, palette: Palette }} Frame */

/** Phones refuse larger canvases. */
const MOST_DEVICE_PIXELS = 4096;

/** For a property that is a short list, which is made anew at each render. */
export const LIST = {
  hasChanged: (/** @type {unknown} */ now, /** @type {unknown} */ was) =>
    String(now) !== String(was),
};

export class Surface extends ReactiveElement {
  /** @type {import("lit").PropertyDeclarations} */
  static properties = { theme: {}, paint: { attribute: false } };

  canvas = document.createElement("canvas");
  /** The size in CSS pixels, before any magnification. */
  size = { width: 0, height: 0 };
  /** How much presenter mode, or a slide show around the lab, has enlarged the element. */
  scale = 1;
  #frame = 0;
  #isStale = false;
  #redraw = () => {
    this.#measureScale();
    this.redraw();
  };
  #resizes = new ResizeObserver(([{ contentRect }]) => {
    // A drawing grows with type that is larger than it was designed for.
    // CSS `zoom` would do this, but Safari does not apply it to the rectangles that it reports.
    const style = getComputedStyle(this);
    const designedType = Number(style.getPropertyValue("--designed-type")) || Infinity;
    const factor = Math.max(Number.parseFloat(style.fontSize) / designedType, 1);
    this.size = { width: contentRect.width / factor, height: contentRect.height / factor };
    this.#measureScale();
    this.resized();
  });

  constructor() {
    super();
    this.theme = "light";
    /** @type {((frame: Frame) => void) | undefined} */
    this.paint = undefined;
  }

  createRenderRoot() {
    return this;
  }

  connectedCallback() {
    super.connectedCallback();
    this.classList.add("surface");
    this.append(this.canvas);
    this.#resizes.observe(this);
    // A zoom changes the pixel ratio without changing the element's size.
    addEventListener("resize", this.#redraw);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    removeEventListener("resize", this.#redraw);
  }

  updated() {
    this.redraw();
  }

  /** Waiting for the next frame would show the old picture stretched. */
  resized() {
    this.drawNow();
  }

  #measureScale() {
    this.scale = this.getBoundingClientRect().width / this.size.width || 1;
  }

  /** Draws in the next frame. */
  redraw() {
    this.#isStale = true;
    this.#awaitFrame();
  }

  #awaitFrame() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (!this.#isStale) return;
      // A playback changes the picture during each frame. To ask only then would miss every other one.
      this.#awaitFrame();
      this.drawNow();
    });
  }

  /** @param {Frame} frame */
  draw(frame) {
    this.paint?.(frame);
  }

  /**
   * Where a pointer is, in the canvas's CSS pixels, even if a slide show has scaled the element.
   * @param {MouseEvent} event
   */
  locate(event) {
    const box = this.getBoundingClientRect();
    const scale = this.size.width / box.width;
    return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  }

  drawNow() {
    this.#isStale = false;
    const { canvas } = this;
    const { width, height } = this.size;
    const context = canvas.getContext("2d");
    if (!context || !width || !height || !this.isConnected) return;

    const ratio = Math.min(
      devicePixelRatio * this.scale,
      MOST_DEVICE_PIXELS / Math.max(width, height),
    );
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });
    // Safari has no `context.reset()` before 17.2.
    context.clearRect(0, 0, across, down);
    context.save();
    try {
      context.scale(across / width, down / height);
      this.draw({ context, width, height, palette: paletteOf(this, this.theme) });
    } finally {
      context.restore();
      context.beginPath();
    }
  }
}

define("slidelab-surface", Surface);
