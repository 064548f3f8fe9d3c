// A position on a line of steps, which can be played.

import { Clock } from "./clock.js";

export class Playback {
  position = 0;
  #clock;
  #changed;

  /**
   * @param {number} length the last position
   * @param {number} rate steps a second
   * @param {() => void} changed
   */
  constructor(length, rate, changed) {
    this.length = length;
    this.#changed = changed;
    this.#clock = new Clock(rate, (steps) => this.#moveTo(this.position + steps));
  }

  get playing() {
    return this.#clock.running;
  }

  get atStart() {
    return this.position <= 0;
  }

  get atEnd() {
    return this.position >= this.length;
  }

  get rate() {
    return this.#clock.rate;
  }

  set rate(rate) {
    this.#clock.rate = rate;
    this.#changed();
  }

  /** At the end, it starts again from the beginning. */
  play({ pauseFirst = false } = {}) {
    if (this.atEnd) this.position = -1;
    this.#clock.start({ pauseFirst });
  }

  pause() {
    if (!this.playing) return;
    this.#clock.stop();
    this.#changed();
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  /** @param {-1 | 1} direction */
  step(direction) {
    this.seek(this.position + direction);
  }

  /** @param {number} position */
  seek(position) {
    this.#clock.stop();
    this.#moveTo(position);
  }

  /** @param {number} position */
  #moveTo(position) {
    this.position = Math.min(Math.max(position, 0), this.length);
    if (this.position === this.length) this.#clock.stop();
    this.#changed();
  }
}
