// Scrolls through any number of rows, while only those in view exist.

import { ReactiveElement } from "lit";
import { define } from "./define.js";

/** Browsers cap an element's height, so a longer list scrolls more rows for each pixel. */
const TALLEST_PIXELS = 8_000_000;

/** Its content is a sticky table with a head row, each row `--row` high. */
class Scroller extends ReactiveElement {
  static properties = { total: {}, first: {}, follows: {} };

  /** @type {((rows: { first?: number, count: number }) => void) | undefined} */
  scrolled;
  #count = 1;
  #rowPixels = 28;
  /** The last scroll position that was set from here, and so is not the visitor's. */
  #ownTop = 0;
  #wasTouched = false;
  #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.#rowPixels = Number.parseFloat(getComputedStyle(this).lineHeight);
    this.#count = Math.max(Math.floor(contentRect.height / this.#rowPixels) - 1, 1);
    this.style.setProperty("--height", `${contentRect.height}px`);
    this.scrolled?.({ count: this.#count });
  });

  constructor() {
    super();
    this.total = 0;
    this.first = 0;
    /** Whether `first` leads the scrollbar, and not the other way round. */
    this.follows = true;
    for (const type of ["pointerenter", "pointerdown", "wheel", "keydown"]) {
      this.addEventListener(
        type,
        () => {
          this.#wasTouched = true;
        },
        { passive: true },
      );
    }
    this.addEventListener("scroll", () => {
      if (Math.abs(this.scrollTop - this.#ownTop) < 1) return;
      // A change of layout can scroll it too.
      if (this.follows && !this.#wasTouched) return this.requestUpdate();
      this.#ownTop = -1;
      this.scrolled?.({
        first: Math.round((this.scrollTop / this.#range) * this.#hidden) || 0,
        count: this.#count,
      });
    });
  }

  createRenderRoot() {
    return this;
  }

  connectedCallback() {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  get #hidden() {
    return Math.max(this.total - this.#count, 0);
  }

  get #range() {
    return Math.min(this.#hidden * this.#rowPixels, TALLEST_PIXELS);
  }

  updated() {
    this.style.setProperty("--range", `${this.#range}px`);
    if (!this.follows) return;
    this.scrollTop = (this.first / this.#hidden) * this.#range || 0;
    this.#ownTop = this.scrollTop;
  }
}

define("slidelab-scroller", Scroller);
