import { count } from "../format.js";

export const DIRECTIONS = { U: "up", D: "down", L: "left", R: "right" };

export const ALGORITHMS = {
  auto: "Auto",
  bfs: "BFS",
  bidirectional: "Bidirectional BFS",
  dfs: "DFS",
  iddfs: "Iterative deepening",
  greedy: "Greedy search",
  astar: "A*",
  idastar: "IDA*",
};

/**
 * @param {number} number
 * @param {string} noun one whose plural ends in s
 */
export const some = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
