// Turns a rate into whole steps, frame by frame.

/** A tab that comes back from the background goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.1;

export class Clock {
  #tick;
  #frame = 0;
  #owed = 0;

  /**
   * @param {number} rate steps a second
   * @param {(steps: number) => void} tick
   */
  constructor(rate, tick) {
    this.rate = rate;
    this.#tick = tick;
  }

  get running() {
    return this.#frame !== 0;
  }

  /** Takes the first step at once, unless it is to pause first. */
  start({ pauseFirst = false } = {}) {
    if (this.running) return;
    this.#owed = 0;
    this.#schedule(performance.now());
    if (!pauseFirst) this.#tick(1);
  }

  stop() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** @param {number} before */
  #schedule(before) {
    this.#frame = requestAnimationFrame((now) => {
      this.#schedule(now);
      this.#owed += this.rate * Math.min(Math.max(now - before, 0) / 1000, LONGEST_FRAME_SECONDS);
      const steps = Math.floor(this.#owed);
      this.#owed -= steps;
      if (steps > 0) this.#tick(steps);
    });
  }
}
