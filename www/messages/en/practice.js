// The practice mode.

import { count } from "../format.js";
import { some } from "./words.js";

/** @import { CantorTerm, Settings } from "#types" */

const TIES = {
  "low-h": "the lower h, and then to the lower number",
  fifo: "the lower number",
  lifo: "the higher number",
  board: "the smaller board, read as a list",
};

const next = {
  title: "Which node is expanded next?",
  depth: (/** @type {number} */ depth) => `depth ${depth}`,
  rule(/** @type {number} */ step, /** @type {Settings} */ { algorithm, weight, tieBreak }) {
    const scene = `After ${some(step, "expansion")} these nodes wait, numbered in the order that they were stored.`;
    if (algorithm === "bfs") return `${scene} BFS keeps them in a queue.`;
    if (algorithm === "dfs") return `${scene} DFS keeps them on a stack.`;
    if (algorithm === "ucs")
      return `${scene} They are ordered by g. A tie goes to ${TIES[tieBreak === "low-h" ? "fifo" : tieBreak]}.`;
    const formula = algorithm === "greedy" ? "h" : `g + ${weight === 1 ? "" : `${weight} × `}h`;
    return `${scene} They are ordered by f = ${formula}. A tie goes to ${TIES[tieBreak]}.`;
  },
  explanation(
    /** @type {number} */ index,
    /** @type {number | null} */ priority,
    /** @type {boolean} */ isTied,
    /** @type {Settings} */ { algorithm, tieBreak },
  ) {
    if (algorithm === "bfs") return `A queue gives up its oldest node, which is #${index}.`;
    if (algorithm === "dfs") return `A stack gives up its newest node, which is #${index}.`;
    if (algorithm === "ucs")
      return `#${index} has the lowest g, ${priority}${isTied ? ", and wins the tie" : ""}.`;
    return isTied
      ? `The lowest f is ${priority}, and it is shared. The tie goes to ${TIES[tieBreak]}: #${index}.`
      : `#${index} has the lowest f, ${priority}.`;
  },
};

export const practice = {
  seed: (/** @type {string} */ seed) => `Seed ${seed}`,
  deal: "New questions",
  follows: (/** @type {string} */ algorithm) =>
    `The search is ${algorithm}, and it drops duplicates.`,
  alsoAsks: (/** @type {string} */ algorithm) =>
    `Some questions are about ${algorithm}, on other boards.`,
  shuffled: "Your start is too near the goal to ask about, so it begins from a shuffled board.",
  number: (/** @type {number} */ number, /** @type {number} */ all) =>
    `Question ${number} of ${all}`,
  score: (/** @type {number} */ right, /** @type {number} */ answered) =>
    `Score ${right} / ${answered}`,
  answer: "Your answer",
  check: "Check",
  notNumber: "Type a whole number.",
  right: "Right.",
  wrong: "Not quite.",
  shown: "The answer:",
  allShown: "That was the last question",
  onward: "Next question",
  finish: "See the result",
  result: (/** @type {number} */ right, /** @type {number} */ all) => `You got ${right} of ${all}`,
  perfect:
    "Every one. For a new challenge, change the puzzle or the algorithm in the lab and come back.",
  advice: "Look back over the explanations, or deal new questions and try again.",
  review: "Back to the last question",
  next,
  duplicate: {
    title: "Is this child a duplicate?",
    rule: (/** @type {number} */ parent) =>
      `Node #${parent} has just made this child. The numbered boards are all that the search has stored.`,
    yes: "Yes, seen before",
    no: "No, it is new",
    parent: "parent",
    twin: "the same",
    seen: (/** @type {number} */ index) => `It is the same board as #${index}, so it is dropped.`,
    fresh: (/** @type {number} */ index) =>
      `No stored board matches it, so it is stored as #${index}.`,
  },
  rank: {
    title: "What is this board’s Cantor rank?",
    rule: "Read the cells row by row, with 0 for the blank. For each, count the smaller numbers that come after it, and multiply by that cell’s weight. Add up the products.",
    weights: "The cells’ weights, in order",
    weight: (/** @type {CantorTerm} */ { places, weight }) => `${places}! = ${count(weight)}`,
    explanation: (/** @type {number} */ rank) =>
      `The rank is ${count(rank)}: that many arrangements sort before it.`,
  },
  estimate: {
    title: "What is this board’s h?",
    manhattan:
      "Use Manhattan distance: add up how many rows and columns each tile is from its place in the goal. The blank does not count.",
    misplaced:
      "Count the misplaced tiles: those that are not where the goal has them. The blank does not count.",
    weighted: "Moving tile t costs t, so multiply each tile’s share by its number.",
  },
  cost: {
    title: "What is this child’s g?",
    rule: "Moving tile t costs t, and a node’s g is the cost of its whole path.",
    explanation: (
      /** @type {number} */ before,
      /** @type {number} */ tile,
      /** @type {number} */ after,
    ) => `Tile ${tile} has moved, so g = ${before} + ${tile} = ${after}.`,
  },
  backUp: {
    title: (/** @type {number} */ index) => `Which f does RBFS back up to #${index}?`,
    rule: "These are its successors, and all are past the f-limit, so they will be forgotten. A successor’s f is its g + h, or its parent’s f if that is higher.",
    explanation: (/** @type {number} */ value) =>
      `It keeps the lowest f among its successors, ${value}.`,
  },
  climb: {
    title: "Where does hill climbing go from here?",
    rule: (/** @type {string} */ order) =>
      `The neighbours are in the order ${order}, and a tie goes to the first. No level moves are allowed.`,
    stuck: "Nowhere: it is stuck",
    moves: (/** @type {string} */ move, /** @type {number} */ h) =>
      `${move} is the first with the lowest h, ${h}, and that is an improvement.`,
    stays: (/** @type {number} */ h) => `No neighbour has an h below ${h}.`,
  },
  chance: {
    title: "How likely is annealing to take this move?",
    rule: (
      /** @type {number} */ from,
      /** @type {number} */ to,
      /** @type {string} */ temperature,
    ) =>
      `The move takes h from ${from} to ${to}, and the temperature is ${temperature}. An uphill move’s chance is e^(−Δh / T).`,
    explanation: (
      /** @type {number} */ rise,
      /** @type {string} */ temperature,
      /** @type {number} */ percent,
    ) => `e^(−${rise} / ${temperature}) is about ${percent}%.`,
  },
  keep: {
    title: "Does this child get into the beam?",
    rule: (/** @type {number} */ width) =>
      `The beam’s width is ${width}, and these are the best children so far. A tie goes to the older.`,
    yes: "Yes, it is kept",
    no: "No, it is dropped",
    explanation: (
      /** @type {boolean} */ isKept,
      /** @type {number} */ h,
      /** @type {number} */ worst,
    ) => `Its h, ${h}, is ${isKept ? "" : "not "}below the worst in the beam, ${worst}.`,
  },
};
