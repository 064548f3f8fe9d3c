// Light or dark: the `theme` attribute or the system's choice, until the visitor makes another.

import { stored } from "../state/storage.js";

/** @import { ReactiveElement } from "lit" */

export class Theme {
  #host;
  #systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  /** @type {unknown} */
  #chosen;
  #memory;
  #changed = () => this.#host.requestUpdate();

  /** @param {ReactiveElement} host */
  constructor(host) {
    this.#host = host;
    this.#memory = stored(host, "localStorage", "theme");
    host.addController(this);
  }

  get name() {
    const asked = this.#chosen ?? this.#host.getAttribute("theme");
    if (asked === "light" || asked === "dark") return asked;
    return this.#systemIsDark.matches ? "dark" : "light";
  }

  toggle() {
    this.#chosen = this.name === "dark" ? "light" : "dark";
    this.#memory.write(this.#chosen);
    this.#changed();
  }

  hostConnected() {
    this.#chosen ??= this.#memory.read();
    this.#systemIsDark.addEventListener("change", this.#changed);
  }

  hostDisconnected() {
    this.#systemIsDark.removeEventListener("change", this.#changed);
  }

  hostUpdate() {
    this.#host.dataset.theme = this.name;
  }
}
