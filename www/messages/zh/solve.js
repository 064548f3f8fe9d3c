import { count, duration } from "../format.js";
import { ALGORITHMS, DIRECTIONS } from "./words.js";

/** @typedef {import("../en/index.js").Messages} Messages */

export const solve = {
  puzzle: "谜题",
  result: "结果",
  setUp: "设置谜题",
  start: "初始",
  goal: "目标",
  namedGoal: "常用目标",
  customGoal: "自定义",
  help: "点击、划动或使用方向键来滑动数码。",
  editGoal: "编辑目标",
  follow: "跟着做",
  animation: { play: "播放动画", pause: "暂停动画" },
  enter: "录入棋盘",
  picture: "图片",
  more: "更多",
  distanceHelp: "“打乱”会给出距目标正好这么多步的棋盘。",
  size: "尺寸",
  rows: "行数",
  cols: "列数",
  effort: "力度",
  efforts: { quick: "快速", normal: "普通", thorough: "充分" },
  undo: "撤销",
  redo: "重做",
  solve: "求解",
  hint: "提示",
  asText: { start: "棋盘文本", goal: "目标文本" },
  examples: "示例",
  chooseExample: "请选择…",
  distance: "距离",
  anyDistance: "任意",
  shuffle: "打乱",
};

export const examples = {
  wikioi: "到螺旋目标的简单题 · 4 步 · wikioi 1225",
  nilsson: "一页画得下的搜索树 · 5 步 · Nilsson",
  textbook: "典型的棋盘 · 26 步 · Russell 与 Norvig",
  hardest: "最难的八数码 · 31 步",
  liuRujia: "自带目标的棋盘 · 31 步 · 刘汝佳",
  unsolvable: "交换了两个数码 · 无解",
  small: "2×3 棋盘 · 5 步",
  fifteen: "十五数码 · 57 步",
};

/** @type {Messages["result"]} */
export const result = {
  ready: "最少要走几步？",
  readyDetail: "滑动数码，使棋盘与目标一致；或者点击“求解”，观看一条最短路径。",
  suggestions: "也可以试试这些",
  suggested: { textbook: "教材中的棋盘", hardest: "最难的八数码", unsolvable: "一个无解的棋盘" },
  movesMade: (moves) => `已走 ${count(moves)} 步`,
  playingDetail: "“提示”给出最好的下一步，“求解”从这里走完。",
  startAgain: "重新开始",
  youSolvedIt: (moves) => `用 ${count(moves)} 步完成！`,
  atGoal: "已经是目标状态",
  atGoalDetail: "棋盘与目标一致。请打乱，或选择一个示例。",
  solving: "正在搜索…",
  progress: (expanded) => `已扩展 ${count(expanded)} 个状态。`,
  building: "正在建表。这些表会留给下一个棋盘使用。",
  proving: "正在确认没有更短的解。",
  bestSoFar: "目前最好的解的步数",
  provenSoFar: "目前已证明的最少步数",
  stop: "停止",
  stopAndPlay: "停止并播放目前最好的解",
  readyForLarge: "滑动数码，使棋盘与目标一致；或者点击“求解”，观看一种解法。",
  tookAuto: "这个尺寸下宽搜无法完成。",
  watchBfs: "看宽搜如何尝试",
  useAuto: "改用自动算法求解",
  stopped: "已达上限",
  stoppedDetail: (report) =>
    report.limit === "depthLimit"
      ? `在深度上限 ${count(report.maxDepth)} 之内没有找到解。`
      : `${ALGORITHMS[report.algorithm]}存储了 ${count(report.stored)} 个状态，仍未遇到目标。`,
  length: (moves) => `${count(moves)} 步`,
  atLeast: (bound) => `未证明最短：至少 ${count(bound)} 步`,
  watch: "观看搜索过程",
  costed: ({ length, cost }) => `${count(length ?? 0)} 步，代价 ${count(cost ?? 0)}`,
  cheapest: "代价已是最小",
  costsAtLeast: (bound) => `未证明代价最小：至少 ${count(bound)}`,
  leastCostSoFar: "目前已证明的最小代价",
  bestCostSoFar: "目前最好的解的代价",
  stuckDetail: ({ algorithm, expanded }) =>
    `${ALGORITHMS[algorithm]}走了 ${count(expanded)} 步后无路可走。这并不说明谜题无解。`,
  shortest: "已是最短",
  effort: (report, milliseconds) =>
    report.algorithm === "auto" && report.generated === 0
      ? `查表得出，用时 ${duration(milliseconds)}。`
      : `${ALGORITHMS[report.algorithm]}扩展了 ${count(report.expanded)} 个状态，用时 ${duration(milliseconds)}。`,
  hint: ({ tile, tileGoes }) => `把数码 ${tile} 向${DIRECTIONS[tileGoes]}滑`,
  hintDetail: ({ length, optimal }) =>
    optimal
      ? `这是最好的下一步。距目标还有 ${count(length ?? 0)} 步。`
      : `这是不错的下一步，沿此走 ${count(length ?? 0)} 步可到达目标。`,
  caption: ({ number, slide }, length) =>
    slide
      ? `第 ${count(number)} 步，共 ${count(length)} 步：空格${DIRECTIONS[slide.blankGoes]}移，数码 ${slide.tile} 向${DIRECTIONS[slide.tileGoes]}滑`
      : `初始状态，还有 ${count(length)} 步`,
  strip: "路径上的棋盘",
  stripRange: (first, last) => `正在显示第 ${count(first)} 到 ${count(last)} 步，随播放翻页。`,
  nextMove: (number, length, tile, goes) =>
    `第 ${count(number)} 步，共 ${count(length)} 步：把${tile ? ` ${tile} ` : "它"}向${DIRECTIONS[goes]}滑`,
  allPlayed: (length) => `${count(length)} 步已走完`,
  way: "解法",
  ways: { shortest: "最短", cheapest: "代价最小", found: "搜索所得", rows: "逐行复原" },
  rowsBadge: "学得会的解法",
  rowsDetail: ({ length, cost, optimal }) =>
    `这种方法适用于任何棋盘：一次复原一行，最后两行按列复原。${optimal && cost === length ? "最短解" : "搜索所得的解"}是 ${count(length ?? 0)} 步。`,
  stage(tiles, hasNumbers) {
    const [first, second, third] = tiles;
    if (third) return `把${hasNumbers ? ` ${first}、${second}、${third} ` : "最后三块"}转到位`;
    if (second) return `把${hasNumbers ? ` ${first} 和 ${second} ` : "圈出的两块"}一起归位`;
    return `把${hasNumbers ? ` ${first} ` : "圈出的一块"}归位`;
  },
  notation: "走法的写法",
  notations: { blank: "空格的走法", tiles: "数码编号", directions: "数码的方向" },
  unsolvable: "无解",
  unsolvableDetail: "无论怎样滑动，这个棋盘都到达不了这个目标。",
};

/** @type {Messages["parity"]} */
export const parity = {
  odd: "奇数",
  even: "偶数",
  swaps: "若任意两格都能交换，把棋盘变成目标所需的交换次数",
  blankSteps: "空格到它的目标位置的步数",
  reason:
    "每滑动一次，就是一次交换，空格也走一步，所以两个数的奇偶性同时改变。到达目标时两个数都是 0。而现在一奇一偶，将永远如此。",
  inversions: (inversions) => `棋盘的逆序数是 ${count(inversions)}。`,
  inversionRule(start, goal) {
    const meaning = `逐行读下来，大数在前的每一对数码算一个逆序。目标的逆序数是 ${count(goal.count)}。`;
    if (start.blankRow === null) return `${meaning}宽度为奇数时，滑动不改变逆序数的奇偶性。`;
    return `${meaning}宽度为偶数时，要加上空格所在的行号（从上数起）：这里是 ${start.count} + ${start.blankRow}，目标是 ${goal.count} + ${goal.blankRow}。滑动不改变这个和的奇偶性。`;
  },
  searchAnyway: "不信？搜遍它能到达的所有状态",
  mend: "让它有解",
  swap: (a, b) => `交换数码 ${a} 和 ${b}`,
  takeGoal: (name) => `改用目标“${name}”`,
};

/** @type {Messages["marking"]} */
export const marking = {
  headline({ isRight, reachesGoal, length, illegalMove, read }) {
    if (read.form === "no-solution") return isRight ? "正确：确实无解" : "其实有解";
    if (illegalMove) return `第 ${count(illegalMove)} 步走不了`;
    return reachesGoal ? `你的 ${count(length)} 步到达了目标` : "你的走法没有到达目标";
  },
  excess({ excess, cost, best: { optimal: isProven } }) {
    if (cost !== null) {
      if (excess)
        return `代价 ${count(cost)}：比${isProven ? "最小代价" : "我们的解"}多 ${count(excess)}`;
      return `代价 ${count(cost)}：${isProven ? "已是最小" : "不比我们的解大"}`;
    }
    if (excess === 0) return isProven ? "已是最短" : "不比我们的解长";
    return `比${isProven ? "最短解" : "我们的解"}多 ${count(excess ?? 0)} 步`;
  },
  namesTiles: "只有把方向理解为数码（而非空格）的移动方向，这些走法才成立，因此按此播放。",
  standing({ reachesGoal, remaining, remainingIsProven, best, moves, cost }) {
    if (best.length === null) return "任何走法都到不了：这个谜题无解。";
    if (cost !== null)
      return `${best.optimal ? "最小代价" : "我们最好的解的代价"}为 ${count(best.cost ?? 0)}。`;
    const shortest = `${best.optimal ? "最短解" : "我们最好的解"}为 ${count(best.length)} 步。`;
    return reachesGoal || !moves
      ? shortest
      : `走完后距目标${remainingIsProven ? "" : "至多"}还有 ${count(remaining ?? 0)} 步。${shortest}`;
  },
  detour: ({ firstDetour, cost }) =>
    `第 ${count(firstDetour ?? 0)} 步首次偏离了所有${cost === null ? "最短" : "代价最小的"}路径。`,
  show: "查看",
  why: "是搜索找到的？查查原因",
  read({ form, firstLine, lastLine, convention }) {
    const whose = `${convention === "tile" ? "数码" : "空格"}的移动方向`;
    const what = {
      directions: whose,
      tiles: "依次滑动的数码",
      "tiles-and-directions": `数码及${whose}`,
      boards: "由棋盘组成的路径",
      "boards-in-reverse": "由棋盘组成的路径（从后往前）",
      "no-solution": "",
    }[form];
    const lines =
      firstLine === lastLine ? count(firstLine) : `${count(firstLine)} 到 ${count(lastLine)}`;
    return `第 ${lines} 行读作${what}：`;
  },
  notOneMove: (line) => `第 ${count(line)} 行的棋盘不能由前一个棋盘走一步得到。`,
  fromTo: (last, next) => `从 ${last} 到 ${next}`,
  claims: (claimed, length) =>
    `文中声称有 ${count(claimed)} 步，而路径实际有 ${count(length)} 步。`,
  namesGoal: (goal) => `文中给出了另一个目标 ${goal}。`,
  useThatGoal: "按该目标检查",
};

/** @type {Messages["marks"]} */
export const marks = {
  title: (files) => `${count(files)} 份答案`,
  tally: (right) => `${count(right)} 份正确`,
  file: "文件",
  result: "结果",
  save: (format) => `将结果保存为 ${format}`,
  summary(verdict) {
    const { isRight, worksAs, illegalMove, read } = verdict;
    if (read.form === "no-solution") return isRight ? "正确：无解" : "误称无解";
    if (worksAs) return "若方向指数码的移动方向，则正确";
    if (illegalMove) return `第 ${count(illegalMove)} 步走不了`;
    return isRight ? `正确，${marking.excess(verdict)}` : "没有到达目标";
  },
  claims: (claimed) => `声称 ${count(claimed)} 步`,
};

/** @type {Messages["inbox"]} */
export const inbox = {
  ownMoves: "你的走法",
  ownMovesExample: "你的走法，或程序的输出",
  check: "检查",
  open: "打开文件",
  openHelp: "也可以把文件拖到页面任意位置，或直接粘贴棋盘或走法。多份答案可一次批改。",
  tooLarge: (most) => `文本超过了 ${most}；slidelab 命令可以读取任意大小的文件`,
  tooMany: (most) => `棋盘超过了 ${count(most)} 个；slidelab 命令不限数量`,
  tooManyFiles: (most) => `文件超过了 ${count(most)} 个；slidelab 命令不限数量`,
  onePicture: "这些文件不是文本，而图片一次只能用一张",
  notPicture: (file) => `“${file}”既不是文本，也不是此浏览器能打开的图片；请试试 JPEG 或 PNG`,
  pictureTooLarge: (most) => `文件超过了 ${most}`,
  ownGoals: "各有自己的目标",
  list: (boards) => `${count(boards)} 个棋盘`,
  noneSolvable: "这些棋盘都到达不了当前目标。",
  closeList: "关闭列表",
  line: "行",
  board: "棋盘",
  length: "步数",
  cost: "代价",
  play: (line) => `播放第 ${line} 行的棋盘`,
};
