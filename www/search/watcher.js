// One watched search in the worker. One call is under way at a time, and the next waits for it, so
// a slow search drops frames and never builds a backlog.

import { labEngine } from "../engine/lab.js";
import { Task } from "../engine/task.js";

/** @import { Destination, Position, SeekProgress, View } from "#types" */
/** @import { FullFrame } from "#wasm-lab" */
/** @import { State } from "../state/state.js" */
/** @import { App } from "../app/app.js" */

let lastSession = 0;

export class Watcher {
  /** @type {FullFrame | undefined} */
  frame;
  /** @type {import("#types").Space | undefined} what the frame's coverage lies over */
  space;
  /** @type {View["space"]} */
  #spaceKind;
  /** @type {Position} */
  position = { step: 0, child: 0 };
  /** @type {((from: Position) => Destination)[]} */
  #destinations = [];
  #isStale = false;
  #isClosed = false;
  /** @type {Task<SeekProgress>} */
  #call;
  #session = ++lastSession;
  /** @type {State} */
  #request = {};
  #app;
  #view;
  #arrived;

  /**
   * @param {App} app
   * @param {() => View} view what is to be seen
   * @param {(frame: FullFrame) => void} [arrived]
   * @param {() => void} [refresh] redraws the page
   */
  constructor(app, view, arrived, refresh) {
    this.#app = app;
    this.#call = new Task(app, refresh);
    this.#view = view;
    this.#arrived = arrived;
  }

  /** How far a slow call has come. Such a call gives way to a new destination. */
  get progress() {
    return this.#call.isSlow ? this.#call.progress : undefined;
  }

  get search() {
    return { request: this.#request, position: this.position };
  }

  /** Whether a move has been asked for and has not yet been sent. */
  get isBehind() {
    return this.#destinations.length > 0;
  }

  /**
   * Begins on another search.
   * @param {State} request
   * @param {Position} position
   */
  open(request, position) {
    this.#call.cancel();
    this.#request = request;
    this.frame = this.space = this.#spaceKind = undefined;
    this.position = position;
    this.seek(position);
  }

  /** @param {Position} position */
  seek(position) {
    this.#destinations = [() => ({ position })];
    if (this.progress) this.#call.cancel();
    this.#pump();
  }

  /** @param {(from: Position) => Destination} destination is asked once the moves before it are done */
  move(destination) {
    if (!this.progress) this.#destinations.push(destination);
    this.#pump();
  }

  /** Asks for the same moment again, because the view has changed. */
  look() {
    this.#isStale = true;
    this.#pump();
  }

  /** Ends a slow call where it has come to. */
  stopHere() {
    const { expanded, target } = this.progress ?? {};
    if (expanded !== undefined && target !== null) this.seek({ step: expanded + 1, child: 0 });
  }

  /** A canvas or a clock may still ask for a frame after this, and must not start the search again. */
  close() {
    this.#isClosed = true;
    this.#call.cancel();
    this.#app.labEngine?.tell("forget", this.#session);
  }

  async #pump() {
    if (this.#isClosed || this.#call.isRunning || !(this.#isStale || this.isBehind)) return;
    const destination = this.#destinations.shift()?.(this.position) ?? { position: this.position };
    this.#isStale = false;
    const view = this.#view();
    const input = {
      session: this.#session,
      request: this.#request,
      destination,
      view,
      needsSpace: view.space !== this.#spaceKind,
    };
    const namesBoard = typeof Object(destination.stride).until === "object";
    const hasEnded = await this.#call.run(
      async (controls) => {
        const { frame, space } = await labEngine(this.#app).call("watch", input, controls);
        if (space) [this.space, this.#spaceKind] = [space, view.space];
        this.frame = frame;
        this.position = this.frame.position;
        this.#arrived?.(this.frame);
      },
      namesBoard ? "board-to-find" : undefined,
    );
    if (hasEnded) this.#pump();
  }
}
