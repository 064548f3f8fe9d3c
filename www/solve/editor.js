// Every way to change the puzzle, with undo.

import * as wasm from "#wasm";
import { gridOf } from "../draw/board.js";
import { toText } from "../engine/fields.js";
import { Task } from "../engine/task.js";
import { UndoList } from "../state/undo.js";

/** @import { Move } from "#types" */
/** @import { App } from "../app/app.js" */
/** @import { State } from "../state/state.js" */
/** @import { BoardActions } from "../widgets/board.js" */
/** @typedef {"start" | "goal"} Side */
/**
 * @typedef {object} Version
 * @property {string} [start]
 * @property {string} [goal]
 * @property {string} [chosenGoal]
 * @property {number} moves that the visitor has played since the puzzle was set
 * @property {import("./solution.js").Shown} [shown] the answer that was last on show for it
 */
/** @typedef {{ versions: Version[], cursor: number }} History */

const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

export class Editor {
  /** Whether the fields behind More are on show. */
  showsTools = false;
  /** The distance for Shuffle as it was typed. Empty means any. */
  distance = "";
  /** @type {Partial<Record<Side, string>>} text in the boards' fields that has not been accepted */
  drafts = {};
  /**
   * The goal that the visitor chose. Any other came with a board, and goes with it.
   * @type {string | undefined}
   */
  chosenGoal;
  /** What a screen reader is told of the last action on a board. */
  announcement = "";
  /** @type {UndoList<Version> | undefined} */
  #versions;
  /** @type {number | undefined} the count of moves after the edit that is under way on a board */
  #movesAfter;
  #shuffling;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#shuffling = new Task(app);
    app.onChange(() => this.#record());
  }

  get versions() {
    const { start, goal } = this.#app.state;
    const first = { start, goal, chosenGoal: this.chosenGoal, moves: 0 };
    this.#versions ??= new UndoList({ versions: [first], cursor: 0 });
    return this.#versions;
  }

  /** The moves that the visitor has played since the puzzle was set. */
  get moves() {
    return this.versions.current.moves;
  }

  /** @returns {History} */
  get history() {
    this.versions.current.shown = this.#app.solution.shown;
    return this.versions.history;
  }

  /** @param {History} history of an earlier visit, which ended at the present puzzle */
  resume(history) {
    this.#versions = new UndoList(history);
    this.#app.solution.restore(this.versions.current.shown);
  }

  /** @param {Version["shown"]} shown an answer that is about to go, for Undo to bring back */
  remember(shown) {
    if (shown) this.versions.current.shown = shown;
  }

  #record() {
    const { start, goal } = this.#app.state;
    const { current } = this.versions;
    // A move in a playback may lead back to the start, and still discards the answer.
    if (current.start === start && current.goal === goal && this.#movesAfter === undefined) return;
    this.versions.add({ start, goal, chosenGoal: this.chosenGoal, moves: this.#movesAfter ?? 0 });
    this.#settle();
  }

  /** Whatever was under way was meant for the puzzle as it was. */
  #settle() {
    this.drafts = {};
    this.#shuffling.cancel();
  }

  /** @param {-1 | 1} direction */
  undo(direction) {
    if (direction < 0 ? this.versions.canUndo : this.versions.canRedo) this.#goBy(direction);
  }

  /** Undoes all of the visitor's moves. */
  startAgain() {
    const { versions, cursor } = this.versions.history;
    this.#goBy(versions.findLastIndex(({ moves }, at) => at <= cursor && moves === 0) - cursor);
  }

  /** @param {number} steps through the versions */
  #goBy(steps) {
    const { solution } = this.#app;
    solution.clear();
    const { start, goal, chosenGoal, shown } = this.versions.step(steps);
    this.chosenGoal = chosenGoal;
    this.#settle();
    this.#app.change({ start, goal });
    solution.restore(shown);
  }

  /**
   * The board on screen, which during a playback is not the start.
   * @param {Side} side
   */
  shown(side) {
    const { overview, solution } = this.#app;
    return side === "goal" ? overview.goal : (solution.path?.step.board ?? overview.start);
  }

  /**
   * @param {Side} side
   * @returns {BoardActions}
   */
  actions(side) {
    return {
      slide: (cell) => this.#play(side, wasm.runTo(this.shown(side), cell)),
      push: (direction) => this.push(side, direction),
      swap: (a, b) => this.#set(side, wasm.swap(this.shown(side), a, b)),
      point: (cell, picked) => {
        this.#app.solution.playback?.pause();
        this.#announce(this.#app.text.board.pointAt(gridOf(this.shown(side)).tiles[cell], picked));
      },
    };
  }

  /**
   * @param {Side} side
   * @param {Move} direction the way that the tile goes
   */
  push(side, direction) {
    this.#play(side, wasm.pushTile(this.shown(side), direction));
  }

  /**
   * @param {Side} side
   * @param {string} moves
   */
  #play(side, moves) {
    const { solution, overview } = this.#app;
    if (!moves) {
      if (solution.playback) solution.playback.pause();
      else if (solution.task.isRunning) solution.clear();
      return;
    }
    const board = this.shown(side);
    // Playing on from the middle of a playback is a new game.
    const before = board === overview.start ? this.moves : 0;
    this.#set(side, wasm.replay(board, moves), side === "start" ? before + moves.length : 0);
  }

  /**
   * @param {Side} side
   * @param {string} board
   */
  #set(side, board, moves = 0) {
    this.#app.solution.clear();
    if (side === "goal") this.chosenGoal = wasm.goalIn(board, this.#app.overview.size);
    this.#movesAfter = moves;
    this.#app.change({ [side]: board });
    this.#movesAfter = undefined;
    this.#announce(this.#app.text.board.rows(board));
  }

  /** @param {string} sentence */
  #announce(sentence) {
    this.announcement = sentence;
    this.#app.refresh();
  }

  /**
   * Sets a puzzle that came from elsewhere, as a stop for the Back button.
   * @param {State} puzzle
   * @param {Side} [source] the field that it was typed in
   */
  load(puzzle, source) {
    const accepted = this.#app.change(puzzle, { newEntry: true, source });
    if (accepted) {
      // The same puzzle again keeps its answer.
      this.#app.solution.playback?.seek(0);
      this.#settle();
    }
    return accepted;
  }

  /**
   * Sets a goal that stays when the board changes.
   * @param {string} goal a name, or a board
   * @param {State} [more] a start to go with it
   * @param {Side} [source]
   */
  chooseGoal(goal, more, source) {
    const before = this.chosenGoal;
    this.chosenGoal = goal;
    const accepted = this.load({ ...more, goal }, source);
    if (!accepted) this.chosenGoal = before;
    return accepted;
  }

  /**
   * Chooses the goal in a text.
   * @param {string} text
   */
  readGoal(text) {
    try {
      return this.chooseGoal(wasm.goalIn(toText(text), this.#app.overview.size), {}, "goal");
    } catch (error) {
      this.#app.report(error, "goal");
      return false;
    }
  }

  /** Takes the text in the boards' fields, if there is any. Tells whether all is well. */
  submitDrafts() {
    const { start, goal } = this.drafts;
    if (start !== undefined && !this.#readStart(start)) return false;
    return goal === undefined || this.readGoal(goal);
  }

  /** @param {string} text */
  #readStart(text) {
    try {
      const [start, goal] = wasm.puzzleIn(toText(text), this.#app.overview.size, this.usualGoal);
      return this.load({ start, goal }, "start");
    } catch (error) {
      this.#app.report(error, "start");
      return false;
    }
  }

  /** The goal for a board that brings none of its own. */
  get usualGoal() {
    return this.chosenGoal ?? "last";
  }

  /**
   * Sets a board from a list or a paste.
   * @param {{ board: string, goal: string | null }} entry
   */
  loadEntry({ board, goal }) {
    const { rows, cols } = gridOf(board);
    return this.load({
      start: board,
      goal: goal ?? wasm.goalAt(this.usualGoal, `${rows}x${cols}`),
    });
  }

  /**
   * Deals a board of another size.
   * @param {string} size
   */
  resize(size) {
    const goal = wasm.goalAt(this.usualGoal, size);
    const [start] = wasm.scramble(goal, randomSeed(), 1, "");
    this.load({ start, goal });
  }

  async shuffle() {
    this.#app.dismissNotice();
    this.#settle();
    const { isSmall, size } = this.#app.overview;
    const goal = wasm.goalAt(this.usualGoal, size);
    const distance = toText(this.distance).trim();
    const request = { goal, seed: randomSeed(), count: isSmall ? 8 : 1, distance };
    await this.#shuffling.run(async ({ signal }) => {
      // A distance on a big board is measured by solving.
      const engine = isSmall || !distance ? this.#app.engine : (await this.#app.solvers()).lead;
      const boards = await engine.call("scramble", request, { signal });
      // On a tiny board the first draw is often the one on screen, or the goal itself.
      const { start } = this.#app.overview;
      const fresh = boards.find((board) => board !== start && board !== goal);
      this.load({ start: fresh ?? boards[0], goal });
    }, "shuffle");
  }
}
