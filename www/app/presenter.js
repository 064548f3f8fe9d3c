// Presenter mode: the whole screen, large type, and a clicker's keys.

/** @import { App } from "./app.js" */

/** @type {Partial<Record<string, string>>} what clickers send, as the keys that the views know */
const CLICKER_KEYS = {
  PageDown: "ArrowRight",
  ArrowDown: "ArrowRight",
  PageUp: "ArrowLeft",
  ArrowUp: "ArrowLeft",
  F5: " ",
};

export class Presenter {
  isOn = false;
  isBlanked = false;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    // The browser takes Escape for itself, and says only that the full screen has ended.
    const { host } = this.#app;
    host.addEventListener(
      "fullscreenchange",
      () => host.matches(":fullscreen") || this.set(false),
      { signal },
    );
  }

  /** @param {boolean} isOn */
  set(isOn) {
    const { host } = this.#app;
    this.isOn = isOn;
    this.isBlanked = false;
    host.toggleAttribute("presenting", isOn);
    // Where the full screen is refused, the styles still fill the window.
    if (isOn) host.requestFullscreen?.().catch(() => {});
    else if (host.matches(":fullscreen")) document.exitFullscreen();
    // No control may keep the clicker's keys for itself.
    /** @type {HTMLElement | null} */ (host.renderRoot.querySelector(".lab"))?.focus();
    this.#app.refresh();
  }

  /**
   * @param {string} key
   * @returns {(() => void) | undefined}
   */
  shortcut(key) {
    if (key === "Escape") return () => this.set(false);
    if (this.isBlanked || key === "b" || key === ".") return () => this.toggleBlank();
    return this.#app.views.current?.shortcut?.(CLICKER_KEYS[key] ?? key);
  }

  toggleBlank() {
    this.isBlanked = !this.isBlanked;
    this.#app.refresh();
  }
}
