import { count, duration } from "../format.js";
import { ALGORITHMS, DIRECTIONS, some } from "./words.js";

/** @import { Inversions, MovesVerdict, PathStep, Reading, Report, Slide } from "#types" */

export const solve = {
  puzzle: "Puzzle",
  result: "Result",
  setUp: "Set a puzzle",
  start: "Start",
  goal: "Goal",
  namedGoal: "Named goal",
  customGoal: "Custom",
  help: "Slide a tile with a click, a swipe or the arrow keys.",
  editGoal: "Edit the goal",
  follow: "Follow along",
  animation: { play: "Play the animation", pause: "Pause the animation" },
  enter: "Enter a puzzle",
  picture: "Picture",
  more: "More",
  distanceHelp: "Shuffle deals a board that is this many moves from the goal.",
  size: "Size",
  rows: "Rows",
  cols: "Columns",
  effort: "Effort",
  efforts: { quick: "Quick", normal: "Normal", thorough: "Thorough" },
  undo: "Undo",
  redo: "Redo",
  solve: "Solve",
  hint: "Hint",
  asText: { start: "Board as text", goal: "Goal as text" },
  examples: "Examples",
  chooseExample: "Choose…",
  distance: "Distance",
  anyDistance: "Any",
  shuffle: "Shuffle",
};

export const examples = {
  wikioi: "A quick one, to the spiral · 4 moves · wikioi 1225",
  nilsson: "A tree that fits a page · 5 moves · Nilsson",
  textbook: "A typical board · 26 moves · Russell and Norvig",
  hardest: "The hardest board · 31 moves",
  liuRujia: "A goal of its own · 31 moves · Liu Rujia",
  unsolvable: "Two tiles swapped · unsolvable",
  small: "A 2×3 board · 5 moves",
  fifteen: "A 15-puzzle · 57 moves",
};

export const result = {
  ready: "How few moves will do?",
  readyDetail:
    "Slide the tiles until they match the goal, or press Solve to watch a shortest way there.",
  suggestions: "Or try one of these",
  suggested: {
    textbook: "The textbook’s board",
    hardest: "The hardest board",
    unsolvable: "An impossible one",
  },
  movesMade: (/** @type {number} */ moves) => `${some(moves, "move")} made`,
  playingDetail: "Hint shows a best next move, and Solve finishes from here.",
  startAgain: "Start again",
  youSolvedIt: (/** @type {number} */ moves) => `Solved in ${some(moves, "move")}!`,
  atGoal: "Already at the goal",
  atGoalDetail: "The board matches the goal. Shuffle it, or choose an example.",
  solving: "Searching…",
  progress: (/** @type {number} */ expanded) => `${some(expanded, "board")} expanded so far.`,
  building: "Building look-up tables. They are kept for the next board.",
  proving: "Making sure that no answer is shorter.",
  bestSoFar: "Moves in the best answer so far",
  provenSoFar: "Moves that any answer needs, as proven so far",
  stop: "Stop",
  stopAndPlay: "Stop and play the best so far",
  readyForLarge: "Slide the tiles until they match the goal, or press Solve to watch a way there.",
  tookAuto: "BFS cannot finish at this size.",
  watchBfs: "Watch BFS try",
  useAuto: "Solve it with Auto",
  stopped: "Stopped at the limit",
  stoppedDetail: (/** @type {Report} */ report) =>
    report.limit === "depthLimit"
      ? `No solution was found within the depth limit of ${count(report.maxDepth)}.`
      : `${ALGORITHMS[report.algorithm]} stored ${some(report.stored, "board")} and had not met the goal.`,
  length: (/** @type {number} */ moves) => some(moves, "move"),
  atLeast: (/** @type {number} */ bound) => `not proven shortest: at least ${count(bound)}`,
  costed: (/** @type {Report} */ { length, cost }) =>
    `${some(length ?? 0, "move")}, cost ${count(cost ?? 0)}`,
  cheapest: "cheapest possible",
  costsAtLeast: (/** @type {number} */ bound) => `not proven cheapest: at least ${count(bound)}`,
  leastCostSoFar: "Cost that any answer has, as proven so far",
  bestCostSoFar: "Cost of the best answer so far",
  stuckDetail: (/** @type {Report} */ { algorithm, expanded }) =>
    `${ALGORITHMS[algorithm]} found no way on after ${some(expanded, "step")}. That does not make the puzzle unsolvable.`,
  watch: "Watch it search",
  shortest: "shortest possible",
  effort: (/** @type {Report} */ report, /** @type {number} */ milliseconds) =>
    report.algorithm === "auto" && report.generated === 0
      ? `Read from a table of all boards in ${duration(milliseconds)}.`
      : `${ALGORITHMS[report.algorithm]} expanded ${some(report.expanded, "board")} in ${duration(milliseconds)}.`,
  hint: (/** @type {Slide} */ { tile, tileGoes }) => `Slide tile ${tile} ${DIRECTIONS[tileGoes]}`,
  hintDetail: (/** @type {Report} */ { length, optimal }) =>
    optimal
      ? `That is a best next move. The goal is ${some(length ?? 0, "move")} away.`
      : `That is a good next move. It leads to the goal in ${some(length ?? 0, "move")}.`,
  caption: (/** @type {PathStep} */ { number, slide }, /** @type {number} */ length) =>
    slide
      ? `Move ${count(number)} of ${count(length)}: blank ${DIRECTIONS[slide.blankGoes]}, tile ${slide.tile} slides ${DIRECTIONS[slide.tileGoes]}`
      : `The start, with ${some(length, "move")} to go`,
  strip: "The boards on the path",
  stripRange: (/** @type {number} */ first, /** @type {number} */ last) =>
    `Showing moves ${count(first)} to ${count(last)}. The strip follows the playback.`,
  /** @type {(number: number, length: number, tile: number, goes: Slide["tileGoes"]) => string} tile 0 has no number */
  nextMove: (number, length, tile, goes) =>
    `Move ${count(number)} of ${count(length)}: slide ${tile || "it"} ${DIRECTIONS[goes]}`,
  allPlayed: (/** @type {number} */ length) => `Done, after ${some(length, "move")}`,
  way: "The way to solve it",
  ways: { shortest: "Shortest", cheapest: "Cheapest", found: "As found", rows: "Row by row" },
  rowsBadge: "a way to learn",
  rowsDetail: (/** @type {Report} */ { length, cost, optimal }) =>
    `This way works on any board. Finish a row at a time, and the last two rows by columns. ${optimal && cost === length ? "The shortest way" : "The search’s answer"} has ${some(length ?? 0, "move")}.`,
  stage(/** @type {number[]} */ tiles, /** @type {boolean} */ hasNumbers) {
    const [first, second, third] = tiles;
    if (third)
      return `Turn ${hasNumbers ? `${first}, ${second} and ${third}` : "the last three"} into place`;
    if (second)
      return `Bring ${hasNumbers ? `${first} and ${second}` : "the ringed pair"} home together`;
    return `Bring ${hasNumbers ? first : "the ringed tile"} home`;
  },
  notation: "How to write the moves",
  notations: { blank: "The blank’s moves", tiles: "Tile numbers", directions: "Tile directions" },
  unsolvable: "Unsolvable",
  unsolvableDetail: "No sequence of slides leads from this board to this goal.",
};

export const parity = {
  odd: "odd",
  even: "even",
  swaps: "Swaps that would turn the board into the goal, if any two cells could swap",
  blankSteps: "Steps from the blank to its place in the goal",
  reason:
    "A slide is one swap and one step of the blank, so it flips both numbers between odd and even. At the goal both are 0. Here one is odd and the other even, and so they will stay.",
  inversions: (/** @type {number} */ inversions) =>
    `The board has ${some(inversions, "inversion")}.`,
  inversionRule(/** @type {Inversions} */ start, /** @type {Inversions} */ goal) {
    const meaning = `Those are pairs of tiles with the larger first, reading row by row. The goal has ${count(goal.count)}.`;
    if (start.blankRow === null)
      return `${meaning} With an odd width, no slide changes the count between odd and even.`;
    return `${meaning} With an even width, add the blank’s row from the top: ${start.count} + ${start.blankRow} here, and ${goal.count} + ${goal.blankRow} at the goal. No slide changes that sum between odd and even.`;
  },
  searchAnyway: "Not convinced? Search every board that it can reach",
  mend: "Make it solvable",
  swap: (/** @type {number} */ a, /** @type {number} */ b) => `Swap tiles ${a} and ${b}`,
  takeGoal: (/** @type {string} */ name) => `Take the goal “${name}”`,
};

export const marking = {
  headline(/** @type {MovesVerdict} */ { isRight, reachesGoal, length, illegalMove, read }) {
    if (read.form === "no-solution")
      return isRight ? "Right: there is no solution" : "There is a solution";
    if (illegalMove) return `Move ${count(illegalMove)} cannot be played`;
    return reachesGoal
      ? `Your ${some(length, "move")} ${length === 1 ? "reaches" : "reach"} the goal`
      : "Your moves miss the goal";
  },
  excess(/** @type {MovesVerdict} */ { excess, cost, best: { optimal: isProven } }) {
    if (cost !== null) {
      const standard = isProven ? "the cheapest" : "ours";
      if (excess) return `cost ${count(cost)}: ${count(excess)} more than ${standard}`;
      return `cost ${count(cost)}: ${isProven ? "cheapest possible" : "as cheap as ours"}`;
    }
    if (excess === 0) return isProven ? "shortest possible" : "as short as ours";
    return `${count(excess ?? 0)} more than ${isProven ? "the shortest" : "ours"}`;
  },
  namesTiles:
    "They work only if they name the way that the tile slides, not the blank, so they are played that way.",
  standing(
    /** @type {MovesVerdict} */ { reachesGoal, remaining, remainingIsProven, best, moves, cost },
  ) {
    if (best.length === null) return "No moves can reach it: this puzzle is unsolvable.";
    if (cost !== null)
      return `${best.optimal ? "The cheapest solution" : "Our best answer"} costs ${count(best.cost ?? 0)}.`;
    const shortest = `${best.optimal ? "The shortest solution" : "Our best answer"} has ${some(best.length, "move")}.`;
    return reachesGoal || !moves
      ? shortest
      : `They stop ${remainingIsProven ? "" : "at most "}${some(remaining ?? 0, "move")} from the goal. ${shortest}`;
  },
  detour: (/** @type {MovesVerdict} */ { firstDetour, cost }) =>
    `Move ${count(firstDetour ?? 0)} is the first that is on no ${cost === null ? "shortest" : "cheapest"} path.`,
  show: "Show it",
  why: "Did a search find it? Ask why",
  read(/** @type {Reading} */ { form, firstLine, lastLine, convention }) {
    const whose = `the ${convention}’s directions`;
    const what = {
      directions: whose,
      tiles: "the tiles that slide",
      "tiles-and-directions": `tiles, with ${whose}`,
      boards: "a path of boards",
      "boards-in-reverse": "a path of boards, from the last back to the first",
      "no-solution": "",
    }[form];
    const lines =
      firstLine === lastLine
        ? `Line ${count(firstLine)} is`
        : `Lines ${count(firstLine)} to ${count(lastLine)} are`;
    return `${lines} read as ${what}:`;
  },
  notOneMove: (/** @type {number} */ line) =>
    `The board on line ${count(line)} is not one move from the one before it.`,
  fromTo: (/** @type {string} */ last, /** @type {string} */ next) => `From ${last} to ${next}`,
  claims: (/** @type {number} */ claimed, /** @type {number} */ length) =>
    `The text claims a length of ${count(claimed)}, but its path has ${some(length, "move")}.`,
  namesGoal: (/** @type {string} */ goal) => `It names another goal, ${goal}.`,
  useThatGoal: "Mark it against that",
};

export const marks = {
  title: (/** @type {number} */ files) => some(files, "answer"),
  tally: (/** @type {number} */ right) => `${count(right)} right`,
  file: "File",
  result: "Result",
  save: (/** @type {string} */ format) => `Save the marks as ${format}`,
  summary(/** @type {MovesVerdict} */ verdict) {
    const { isRight, worksAs, illegalMove, read } = verdict;
    if (read.form === "no-solution")
      return isRight ? "Right: no solution" : "Says that there is no solution";
    if (worksAs) return "Right if directions are the tile’s";
    if (illegalMove) return `Move ${count(illegalMove)} cannot be played`;
    return isRight ? `Right, ${marking.excess(verdict)}` : "Misses the goal";
  },
  claims: (/** @type {number} */ claimed) => `claims ${count(claimed)}`,
};

export const inbox = {
  ownMoves: "Your moves",
  ownMovesExample: "Your moves or output",
  check: "Check",
  open: "Open a file",
  openHelp:
    "You can also drop files, or paste boards or moves, anywhere on the page. Several answers are marked at once.",
  tooLarge: (/** @type {string} */ most) =>
    `that is more than ${most} of text; the slidelab command reads files of any size`,
  tooMany: (/** @type {number} */ most) =>
    `that is more than ${count(most)} boards; the slidelab command reads any number`,
  tooManyFiles: (/** @type {number} */ most) =>
    `that is more than ${count(most)} files; the slidelab command marks any number`,
  onePicture: "these files are not text, and the puzzle takes one picture at a time",
  notPicture: (/** @type {string} */ file) =>
    `“${file}” is neither text nor a picture that this browser can open; try a JPEG or a PNG`,
  pictureTooLarge: (/** @type {string} */ most) => `that file is larger than ${most}`,
  ownGoals: "each with its own goal",
  list: (/** @type {number} */ boards) => some(boards, "board"),
  noneSolvable: "None of them can reach this goal.",
  closeList: "Close the list",
  line: "Line",
  board: "Board",
  length: "Moves",
  cost: "cost",
  play: (/** @type {number} */ line) => `Play the board on line ${line}`,
};
