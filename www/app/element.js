// <slide-lab>: loads the engine, then shows the app inside its own shadow root.

import { html, LitElement, unsafeCSS } from "lit";
import init from "#wasm";
import { loadFont } from "../draw/font.js";
import { loadModule } from "../engine/solver.js";
import { english } from "../messages/en/index.js";
import styles from "../styles/index.css?inline";
import { Address } from "./address.js";
import { App } from "./app.js";
import { handleKey } from "./keys.js";
import { shell } from "./shell.js";
import { Theme } from "./theme.js";

export class SlideLab extends LitElement {
  static styles = unsafeCSS(styles);

  /** @type {App | undefined} */
  app;
  /** @type {string | undefined} */
  #failure;
  #theme = new Theme(this);
  /** @type {AbortController | undefined} */
  #connection;

  connectedCallback() {
    super.connectedCallback();
    this.#connection = new AbortController();
    this.#start(this.#connection.signal);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  /** @param {AbortSignal} signal aborts when the element leaves the document */
  async #start(signal) {
    try {
      const [module] = await Promise.all([loadModule(), loadFont()]);
      await init({ module_or_path: module });
      if (signal.aborted) return;
      const app = new App(this, this.#theme);
      this.app = app;
      app.address = new Address(app, signal);
      document.addEventListener("keydown", (event) => handleKey(app, event), { signal });
      app.inbox.listen(document, signal);
      signal.addEventListener("abort", () => app.close());
    } catch (error) {
      const hasWasm = "WebAssembly" in globalThis;
      this.#failure = hasWasm ? /** @type {Error} */ (error).message : english.app.noWebAssembly;
    }
    this.requestUpdate();
  }

  render() {
    if (this.#failure) {
      return html`<div class="failure" role="alert">
        <h1>${english.app.cannotStart}</h1>
        <p>${english.app.engineDidNotLoad}</p>
        <p><code>${this.#failure}</code></p>
      </div>`;
    }
    return this.app ? shell(this.app) : html`<p class="loading">${english.app.loading}</p>`;
  }
}
