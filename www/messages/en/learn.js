// The lessons. Every result in a sentence comes from the engine.

import { count } from "../format.js";
import { practice } from "./practice.js";
import { some } from "./words.js";

/** @import { Frame, Overview, Parity, Report, Try } from "#types" */

const list = new Intl.ListFormat("en-GB");
const oddOrEven = (/** @type {number} */ number) => (number % 2 ? "odd" : "even");

const pages = {
  graph: {
    name: "Graphs and layers",
    title: "A puzzle is a graph",
    lead: "A program has no feel for a good move. It does not need one: it can try every move, in an order that makes the first answer a shortest one.",
    invitation: "Step through the three-move search one child at a time, with its code beside it.",
    link: "Watch this search",
  },
  parents: {
    name: "Parent indices",
    title: "How the path comes back",
    lead: "Reaching the goal is half of the job. To say which moves led there, the search needs just one more number for each board.",
    invitation: "The lab shows the array beside the tree. Pick any node to see its own path.",
    link: "Open the finished search",
  },
  seen: {
    name: "Duplicates",
    title: "Have I seen this board?",
    lead: "BFS asks this of every child that it makes, so a search is only as fast as its answer.",
    invitation: "Run the whole search with each detector, and compare probes, memory and time.",
    link: "Compare the detectors",
  },
  parity: {
    name: "Unsolvable boards",
    title: "Half of all boards cannot be solved",
    lead: "Tip the tiles out and put them back at random, and it is an even bet that no moves will ever sort them. Two small numbers tell which case you have.",
    invitation: "Take the board with 7 and 8 swapped to the solver, and find a swap that mends it.",
    link: "Open the unsolvable board",
  },
  astar: {
    name: "From BFS to A*",
    title: "From BFS to A*",
    lead: "BFS spreads evenly, because it has no idea where the goal is. Give it a rough idea, and it finds an equally short path for a fraction of the work.",
    invitation: "Put the three searches on one timeline, then try other heuristics.",
    link: "Race BFS against A*",
  },
  heuristics: {
    name: "Good guesses",
    title: "What makes a heuristic good",
    lead: "A* is only as good as its guess. On this puzzle the truth is known for every board, so a guess can be tested on all of them.",
    invitation: "Write a formula of your own, and see it tested as you type.",
    link: "Test your heuristic",
  },
  depth: {
    name: "Going deep",
    title: "Depth-first search and iterative deepening",
    lead: "BFS runs out of memory long before it runs out of time. A search that follows one path at a time needs hardly any.",
    invitation: "See where each of the three goes on the way to the same goal.",
    link: "Race the three",
  },
  costs: {
    name: "Move costs",
    title: "When moves have costs",
    lead: "Suppose that tiles are heavy, and moving tile 7 costs 7. The path with the fewest moves need no longer be the cheapest.",
    invitation: "Put the three side by side, and try a board of your own.",
    link: "Compare them by cost",
  },
  hill: {
    name: "Hill climbing",
    title: "Hill climbing and its traps",
    lead: "Why keep a frontier at all? Just go on to whichever neighbour looks best. It is very fast, and on this puzzle it nearly always fails.",
    invitation: "Try each method on a thousand boards, and see what it pays for its speed.",
    link: "Run the experiment",
  },
  practice: {
    name: "Practice",
    title: "Be the search",
    lead: "These questions are about your own puzzle. Everyone who opens the same link gets the same ones.",
  },
};

const figures = {
  neighbours: {
    title: "Boards are nodes, moves are edges",
    prose: [
      "Think of every arrangement of the tiles as a point, and join two points when one move turns one into the other. That is a graph, and solving the puzzle is finding a path through it.",
      "Nobody stores this graph. From any board, the neighbours can be worked out on the spot: the blank goes up, down, left or right.",
    ],
    here: "You are here",
    moves: { U: "Blank up", D: "Blank down", L: "Blank left", R: "Blank right" },
    wall: "No move",
    caption: (/** @type {number} */ edges) =>
      `This board has ${some(edges, "neighbour")}. Pick one to walk there.`,
  },
  whole: {
    title: "A small puzzle, whole",
    prose: [
      "With two rows of three, the graph is small enough to draw. Each dot is a board and each line a move. A column holds the boards that are equally far from the start.",
      "A search spreads from the start until it touches the goal. The 3×3 graph has 504 times as many boards, and is searched in just the same way.",
    ],
    step: (/** @type {number} */ depth, /** @type {number} */ boards) =>
      depth
        ? `${some(boards, "board")} are within ${some(depth, "move")} of the start.`
        : "Step forward to spread from the start.",
    end: (/** @type {Report} */ { length, stored }) =>
      `The goal is the farthest of all ${some(stored, "board")}, ${some(length ?? 0, "move")} away.`,
  },
  growth: {
    title: "The oldest board goes first",
    prose: [
      "Breadth-first search (BFS) keeps a queue of waiting boards, the frontier. It takes the one at the front and expands it: it makes each neighbour, or child, and sends the new ones to the back.",
      "Children queue behind everything that was there before them. So all boards one move from the start are expanded before any that is two moves away, and the tree fills row by row.",
    ],
    start: "Only the start is in the queue. Step forward, or press →.",
    step: (/** @type {Frame} */ { focus: { index, depth }, frontier }) =>
      `Node #${index}, ${some(depth, "move")} from the start, is expanded. The queue now holds ${some(frontier, "board")}.`,
    end: (/** @type {Report} */ { length, expanded }) =>
      `After ${some(expanded, "expansion")} the goal has appeared, ${some(length ?? 0, "move")} from the start.`,
  },
  layers: {
    title: "So the first answer is a shortest one",
    prose: [
      "Call the boards that are exactly d moves from the start layer d. BFS does not begin a layer until it has finished the one before.",
      "Suppose it meets the goal in layer d. A shorter solution would put the goal in an earlier layer, and those have all been searched. So there is none.",
      "Here is one of the hardest 3×3 boards, a layer at a time. The bars are on a log scale.",
    ],
    step: (/** @type {number} */ depth, /** @type {number} */ boards) =>
      depth
        ? `Layer ${depth} waits, with ${some(boards, "board")}. The goal was in no earlier layer, so it takes at least ${some(depth, "move")}.`
        : "Layer 0 is the start alone.",
    end: (/** @type {Report} */ { length, expanded }) =>
      `The goal is in layer ${length}. It took ${some(expanded, "expansion")} to be sure that nothing is shorter.`,
  },
  array: {
    title: "Each node notes where it came from",
    prose: [
      "The queue is a plain array. New boards are added at its end, and an index, the front, moves along it. Nothing is ever removed.",
      "So a node keeps its place for good, and its index can serve as its name. Each child stores the index of the node that made it: its parent.",
    ],
    start: "The start is #0, the only node without a parent.",
    step: (/** @type {number} */ index, /** @type {number[]} */ children) =>
      `Expanding #${index} adds ${list.format(children.map((child) => `#${child}`)) || "nothing"}, with parent index ${index}.`,
    end: (/** @type {number} */ index) => `#${index} is the goal, so the search stops.`,
  },
  hops: {
    title: "Follow the indices home",
    prose: [
      "Begin at the goal and hop to its parent, then to that node’s parent, until you reach #0. Each hop undoes one move.",
      "The boards come out last first, so reverse them. A copy of the whole path in every node would also work, but one index is far smaller, and it says just as much.",
    ],
    step: (/** @type {number} */ index, /** @type {number} */ parent) =>
      `The parent index of #${index} is ${parent}, so hop to #${parent}.`,
    end: (/** @type {string} */ path, /** @type {string} */ moves) =>
      `That is the start. Reversed, the hops are ${path}, and the blank’s moves are ${moves}.`,
  },
  unchecked: {
    title: "Without a check, the search repeats itself",
    prose: [
      "Every move can be undone, so one child of each node is the board that it just came from. If that copy is kept, everything below it is searched again.",
      "The answer is still right, but each layer is nearly three times the last, without end. On an unsolvable board the search would never stop. The cure is to remember each board, and to drop a child that has been seen.",
    ],
    choices: ["No check", "Drop duplicates"],
    caption: (/** @type {Report} */ { length, stored }) =>
      `A path of ${some(length ?? 0, "move")}, found by storing ${some(stored, "node")}.`,
  },
  set: {
    title: "An ordered set",
    prose: [
      "Read a board as a nine-digit number, with 0 for the blank, and keep those numbers in order. Each comparison then rules out about half of what is left.",
      "It is the least code, since most languages have one built in. It is also the slowest of the three, as every look-up takes many comparisons.",
    ],
  },
  rank: {
    title: "The Cantor code",
    prose: [
      "Imagine all 9! arrangements in sorted order. A board’s place in that list is its rank. For each cell, count the smaller tiles after it, multiply by the factorial of the cells that remain, and add up.",
      "No two boards share a rank, so one bit for each is enough, and a look-up reads just that bit. The catch is the size: a 4×4 board would need 16! bits, over two terabytes.",
    ],
  },
  hash: {
    title: "A hash table",
    prose: [
      "Divide the board’s number by a modulus, and let the remainder pick a bucket. Boards that land in the same bucket form a chain, and only that chain is searched.",
      "It needs room only for the boards that are met, so it suits any size of puzzle. This table is small on purpose, so that there are chains to see.",
    ],
  },
  modulus: {
    title: "A bad modulus ruins it",
    prose: [
      "A hash table is fast only while its chains are short. A large prime spreads the boards well, and a small one leaves too few buckets.",
      "Worse, the digits 0 to 8 add up to 36, so every board’s number is a multiple of 9. The modulus 999,999 can use only one bucket in nine. With 9, everything lands in bucket 0, and the table is one long list.",
    ],
    caption: (
      /** @type {number} */ modulus,
      /** @type {number} */ boards,
      /** @type {number} */ used,
    ) =>
      `With modulus ${count(modulus)}, the first ${some(boards, "board")} fall into ${some(used, "bucket")}.`,
  },
  walk: {
    title: "Every move flips two numbers",
    prose: [
      "First, count the fewest swaps that would turn the board into the goal, if any two cells could be swapped, the blank included. Second, count the blank’s steps from its own goal cell.",
      "A move is one swap, and it takes the blank one step. So each number changes by one, from even to odd or back. At the goal both are 0, and from there on they are always both even or both odd.",
    ],
    start: "At the goal, both numbers are 0. Step forward to make a move.",
    step: (/** @type {number} */ moves, /** @type {Parity} */ { swaps, blankSteps }) =>
      `After ${some(moves, "move")}, ${swaps} and ${blankSteps} are both ${oddOrEven(swaps)}.`,
  },
  swap: {
    title: "Swapping two tiles flips only one",
    prose: [
      "Now cheat: lift two tiles out and exchange them. The swap count changes by one, but the blank has not moved. One number is odd and the other even, and no move can bring them back in step.",
      "Swapping the same two tiles pairs each board that is in step with one that is not, so exactly half are lost. The other half can all be solved, though that takes a longer proof.",
    ],
    choices: ["The goal", "Swap 7 and 8"],
    hint: "Pick two tiles to swap them",
    keys: "The arrows move the cursor, and Enter picks a tile.",
    caption: (/** @type {Overview} */ { parity, solvable }) =>
      solvable
        ? `Both numbers are ${oddOrEven(parity.swaps)}, so this board can reach the goal.`
        : `${parity.swaps} is ${oddOrEven(parity.swaps)} and ${parity.blankSteps} is ${oddOrEven(parity.blankSteps)}, so no moves lead to the goal.`,
  },
  rings: {
    title: "The graph is in two pieces",
    prose: [
      "Here are all 24 boards of the 2×2 puzzle. The blank can only go round, so they form two rings of 12, with no move from one to the other.",
      "This start is the goal with 1 and 2 swapped. Follow the search round its ring.",
    ],
    step: (/** @type {number} */ depth, /** @type {number} */ boards) =>
      depth
        ? `${some(boards, "board")} are within ${some(depth, "move")} of the start.`
        : "The start is on one ring, and the goal on the other.",
    end: (/** @type {Report} */ { stored }) =>
      `The search has closed its ring of ${count(stored)}, and has nowhere left to go.`,
  },
  map: {
    title: "The search agrees",
    prose: [
      "This map has one pixel for each arrangement. Let BFS run from the board with 7 and 8 swapped, and light every board that it reaches.",
      "This graph too is in two pieces, and the goal is in the other one. BFS must visit its whole piece to learn that. Parity knows at once.",
    ],
    step: (/** @type {number} */ reached, /** @type {number} */ all) =>
      `${count(reached)} of ${count(all)} arrangements reached so far.`,
    end: (/** @type {number} */ reached, /** @type {number} */ all) =>
      `The queue is empty at ${count(reached)} of ${count(all)}: exactly half, and the goal is not among them.`,
  },
  estimate: {
    title: "Guess the moves that are left",
    prose: [
      "A heuristic, h, is a quick estimate of the distance to the goal. The simplest counts the misplaced tiles. Manhattan distance does better: it adds up each tile’s rows and columns from home.",
      "A move shifts one tile by one cell, so neither guess can be too high. The blank is not counted.",
    ],
    choices: ["Misplaced tiles", "Manhattan"],
  },
  informed: {
    title: "Expand the most promising board",
    prose: [
      "A* is BFS with another queue. With g for the moves made so far, it always takes the node with the lowest f = g + h: the best that a solution through that node could be.",
      "As h is never too high, no waiting node can beat the goal once the goal’s turn comes. The path is still a shortest one, and the better the guess, the thinner the tree.",
    ],
    choices: ["BFS", "A*, misplaced", "A*, Manhattan"],
    caption: (/** @type {Report} */ { length, expanded }) =>
      `A path of ${some(length ?? 0, "move")}, after ${some(expanded, "expansion")}.`,
  },
  fifteen: {
    title: "4×4 needs more",
    prose: [
      "One more row and column make the graph over fifty million times larger. BFS and A* keep every node that they meet, so memory runs out first. Here each may store a million.",
      "IDA* keeps only its current path. It searches depth first, turns back where f passes a bound, and raises the bound until it succeeds. With a sharper h, such as linear conflict or a pattern database, 4×4 is within reach.",
    ],
    choices: ["BFS", "A*", "IDA*"],
    arrangements: "Arrangements",
    stopped: (/** @type {Report} */ { stored, maxDepth }) =>
      `No answer. It has stored ${some(stored, "node")}, and the deepest is ${some(maxDepth, "move")} from the start.`,
    solved: (/** @type {number} */ length) =>
      `Solved in ${some(length, "move")}, the fewest possible, with hardly any memory.`,
  },
  admissible: {
    title: "Never guess too high",
    prose: [
      "A heuristic is admissible if h is never more than the true distance. In the chart, it must stay on or under the dashed line.",
      "Squaring each tile’s rows and columns looks like a better guess, since its mean is nearer the truth. But one board above the line is enough to spoil it.",
    ],
    choices: ["Misplaced tiles", "Manhattan", "Squares"],
    caption: (/** @type {import("#types").Audit} */ { boards, overestimates }) =>
      overestimates
        ? `Not admissible: it is too high on ${count(overestimates)} of the ${count(boards)} boards.`
        : `Admissible: it is too high on none of the ${count(boards)} boards.`,
  },
  overshoot: {
    title: "What a high guess costs",
    prose: [
      "If h is too high on a board of the shortest path, that board looks worse than it is, and waits. Meanwhile A* may reach the goal by a longer way, and stop.",
    ],
    choices: ["Manhattan", "Squares"],
    caption: (/** @type {Report} */ { length, optimal }) =>
      `A path of ${some(length ?? 0, "move")}${optimal ? ", the fewest possible" : ""}.`,
  },
  relaxed: {
    title: "Drop a rule, and solve that",
    prose: [
      "A relaxed problem has fewer rules, so its true cost is admissible for the real one. If tiles can jump anywhere, that cost is the misplaced tiles. If they can slide over each other, it is Manhattan distance. Linear conflict puts part of a rule back.",
      "One heuristic dominates another if it is never lower. Of two admissible ones, the dominant one leaves A* less to do.",
    ],
    choices: ["Jump", "Slide over", "Conflict", "All rules"],
    caption: (/** @type {import("#types").Audit} */ { mean, work, against }) =>
      `${against.relation === "dominates" ? "It dominates the one before. " : ""}The mean h is ${mean.toFixed(1)}, and A* expands about ${some(Math.round(work?.expanded ?? 0), "node")}.`,
  },
  reopen: {
    title: "Admissible, but not consistent",
    prose: [
      "A heuristic is consistent if it never falls by more than a move costs. Then A* first expands each board by a cheapest way, and is done with it.",
      "Take Manhattan distance, but say 0 whenever the blank is in the middle row. That is never too high, yet it can fall by 9 in one move. A* must then be ready to reopen a board.",
    ],
    captions: [
      (/** @type {Frame} */ { focus }) =>
        `Node #${focus.index} is expanded with g = ${focus.cost}. An h of 0 has made it look good.`,
      (/** @type {Frame} */ { event }) =>
        event.kind === "child"
          ? `Later the same board turns up with g = ${event.cost}, so #${event.replaces} is reopened as #${event.index}.`
          : "",
      (/** @type {Frame} */ _frame, /** @type {number} */ length) =>
        `The shortest path runs through that board: ${some(length, "move")}.`,
      (/** @type {Frame} */ _frame, /** @type {number} */ length) =>
        `An A* that never reopens a board returns ${some(length, "move")}.`,
    ],
  },
  stack: {
    title: "The newest board goes first",
    prose: [
      "Depth-first search (DFS) is BFS with a stack in place of the queue. It always goes on from the newest board, and turns back only when it must.",
      "Left alone, it can wander for thousands of moves past a goal that is three away. Here a depth limit of 3 makes it turn back.",
    ],
    start: "Only the start is on the stack. Step forward, or press →.",
    step: (/** @type {Frame} */ { focus: { index, depth }, frontier }) =>
      `Node #${index}, at depth ${depth}, is expanded. The stack now holds ${some(frontier, "board")}.`,
    end: (/** @type {Report} */ { length, expanded }) =>
      `After ${some(expanded, "expansion")} it has the goal, ${some(length ?? 0, "move")} from the start.`,
  },
  deepening: {
    title: "Raise the limit, and begin again",
    prose: [
      "Nobody knows the right limit beforehand. Iterative deepening tries 0, then 1, then 2, and forgets everything in between. The first limit that is enough is the length of a shortest path.",
      "It repeats the top of the tree, but that is cheap, because most nodes are at the bottom.",
    ],
    start: "With the limit 0, only the start is tested. Step forward for the limit 1.",
    step: (/** @type {Frame} */ { focus, bound }) =>
      focus.depth
        ? `With the limit ${bound}, node #${focus.index} at depth ${focus.depth} is expanded.`
        : `The limit is now ${bound}, and the tree begins again.`,
    end: (/** @type {Report} */ { length }) =>
      `The limit ${length} is enough. No smaller one was, so the path is a shortest one.`,
  },
  memory: {
    title: "Time, memory or length",
    prose: [
      "Here is a board 19 moves from its goal. BFS finds a shortest path, with a huge frontier. Plain DFS finds a path that nobody could use.",
      "Iterative deepening finds a shortest path while holding a handful of nodes. It pays in time, as it has no record of boards to save it from repeats.",
    ],
    choices: ["BFS", "DFS", "Iterative deepening"],
    caption: (/** @type {Report} */ { length, peakFrontier }) =>
      `A path of ${some(length ?? 0, "move")}, with at most ${some(peakFrontier, "node")} waiting at once.`,
  },
  cheapFirst: {
    title: "The cheapest board goes first",
    prose: [
      "A node’s g is now the cost of its path: the sum of the tiles that were moved. Uniform-cost search always takes the node with the lowest g, however deep it is.",
      "It tests for the goal only when a node’s turn comes. By then every cheaper path has been tried, so none can beat this one.",
    ],
    start: "The start has g = 0. Step forward, or press →.",
    step: (/** @type {Frame} */ { focus: { index, depth, cost } }) =>
      `Node #${index} has the lowest g, ${cost}, at depth ${depth}.`,
    end: (/** @type {Report} */ { length, cost }) =>
      `The goal’s turn has come: ${some(length ?? 0, "move")}, at a cost of ${cost}.`,
  },
  cheapest: {
    title: "Fewest is not cheapest",
    prose: [
      "BFS takes no notice of costs, so it still finds the fewest moves. On this board, a longer path that spares the heavy tiles costs less.",
      "A* finds that path with less work. Its h counts each tile’s steps from home at that tile’s cost, so it is still never too high.",
    ],
    choices: ["BFS", "Uniform-cost", "A*"],
    caption: (/** @type {Report} */ { length, cost, optimal }) =>
      `${some(length ?? 0, "move")} at a cost of ${cost}: ${optimal ? "the cheapest possible" : "the fewest, but not the cheapest"}.`,
  },
  climb: {
    title: "Downhill, until there is no way down",
    prose: [
      "Hill climbing looks at the neighbours, moves to the one with the lowest h, and forgets the rest. It never goes back.",
      "It stops where every neighbour is worse: a local minimum. To finish from there, some tile must first move away from its home, and hill climbing will not allow that.",
    ],
    step: (/** @type {Try} */ { from, to }) =>
      `The best neighbour lowers h from ${from} to ${to}, so go there.`,
    end: (/** @type {number} */ h) =>
      `Every neighbour is worse. The search is stuck at h = ${h}, though the board can be solved.`,
  },
  escape: {
    title: "Three ways out",
    prose: [
      "Restart: walk at random from the start, and climb from there. Or anneal: take an uphill move now and then, by a chance that falls with the temperature. Or keep a beam of the few best boards, and not just one.",
      "None of them promises a path, let alone a short one. The shortest here has 12 moves.",
    ],
    choices: ["Restarts", "Annealing", "A beam of 3"],
    caption: (/** @type {Report} */ { length, expanded }) =>
      `${length === null ? "Stuck" : `A path of ${some(length, "move")}`}, after ${some(expanded, "step")}.`,
  },
};

export const messages = {
  lessons: "Lessons",
  turns: "Previous and next lesson",
  previous: "Previous",
  next: "Next",
  show: "What the figure shows",
  position: (/** @type {number} */ step, /** @type {number} */ steps) => `Step ${step} of ${steps}`,
  board: "Board",
  goal: "Goal",
  child: "Child",
  tree: (/** @type {number} */ nodes) => `A search tree of ${some(nodes, "node")}`,
  parent: (/** @type {number | null} */ index) => (index === null ? "start" : `parent ${index}`),
  lookUp: (/** @type {boolean} */ found, /** @type {number} */ boards) =>
    found
      ? `This child is among the ${some(boards, "board")} on record, so it is dropped.`
      : `This child is new, so it is recorded. That makes ${some(boards, "board")}.`,
  estimateSum: (/** @type {number[]} */ terms, /** @type {number} */ sum) =>
    `Each tile shows its share: h = ${terms.filter(Boolean).join(" + ") || 0} = ${sum}.`,
  parity: {
    swaps: "Swaps from the goal",
    blankSteps: "The blank’s steps from home",
    odd: "odd",
    even: "even",
    solvable: "In step: solvable",
    unsolvable: "Out of step: unsolvable",
  },
  pages,
  figures,
  practice,
};
