/**
 * Undo is a cursor into a list of versions.
 * @template Version
 */
export class UndoList {
  #versions;
  #cursor = 0;

  /** @param {Version} first */
  constructor(first) {
    this.#versions = [first];
  }

  get current() {
    return this.#versions[this.#cursor];
  }

  get canUndo() {
    return this.#cursor > 0;
  }

  get canRedo() {
    return this.#cursor < this.#versions.length - 1;
  }

  /** @param {Version} version */
  add(version) {
    this.#cursor += 1;
    this.#versions.splice(this.#cursor, Infinity, version);
  }

  /** @param {-1 | 1} direction */
  step(direction) {
    if (direction < 0 ? this.canUndo : this.canRedo) this.#cursor += direction;
    return this.current;
  }
}
