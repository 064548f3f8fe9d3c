// Copying to the clipboard.

import { html, LitElement } from "lit";
import { define } from "./define.js";
import { icon } from "./icons.js";

/**
 * Tells whether it worked: browsers refuse on plain HTTP and in some frames.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** A button that copies `value`, and says for a moment how that went. */
class CopyButton extends LitElement {
  static properties = { words: { attribute: false } };

  value = "";
  /** @type {"idle" | "copied" | "failed"} */
  #phase = "idle";

  constructor() {
    super();
    this.words = { idle: "", copied: "", failed: "" };
  }

  createRenderRoot() {
    return this;
  }

  async #copy() {
    this.#show((await copyText(this.value)) ? "copied" : "failed");
    setTimeout(() => this.#show("idle"), 2000);
  }

  /** @param {"idle" | "copied" | "failed"} phase */
  #show(phase) {
    this.#phase = phase;
    this.requestUpdate();
  }

  render() {
    return html`<button class="quiet" @click=${() => this.#copy()}>
      ${icon(this.#phase === "copied" ? "check" : "copy")}
      <span aria-live="polite">${this.words[this.#phase]}</span>
    </button>`;
  }
}

define("slidelab-copy", CopyButton);
