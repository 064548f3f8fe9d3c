// The practice mode, in Simplified Chinese.

import { count } from "../format.js";

/** @typedef {typeof import("../en/learn.js").messages} LearnText */

const TIES = {
  "low-h": "取 h 较小的，仍相同则取编号较小的",
  fifo: "取编号较小的",
  lifo: "取编号较大的",
  board: "取排列较小的",
};

/** @type {LearnText["practice"]["next"]} */
const next = {
  title: "下一个扩展哪个节点？",
  depth: (depth) => `深度 ${depth}`,
  rule(step, { algorithm, weight, tieBreak }) {
    const scene = `扩展 ${step} 次后，这些节点在等待，编号就是存入的顺序。`;
    if (algorithm === "bfs") return `${scene}宽搜把它们放在队列里。`;
    if (algorithm === "dfs") return `${scene}深搜把它们放在栈里。`;
    if (algorithm === "ucs")
      return `${scene}它们按 g 排序，g 相同时${TIES[tieBreak === "low-h" ? "fifo" : tieBreak]}。`;
    const formula = algorithm === "greedy" ? "h" : `g + ${weight === 1 ? "" : `${weight} × `}h`;
    return `${scene}它们按 f = ${formula} 排序，f 相同时${TIES[tieBreak]}。`;
  },
  explanation(index, priority, isTied, { algorithm, tieBreak }) {
    if (algorithm === "bfs") return `队列先进先出，最早存入的是 #${index}。`;
    if (algorithm === "dfs") return `栈后进先出，最晚存入的是 #${index}。`;
    if (algorithm === "ucs")
      return `#${index} 的 g 最小，是 ${priority}${isTied ? "，并在并列中胜出" : ""}。`;
    return isTied
      ? `最小的 f 是 ${priority}，但不止一个。这时${TIES[tieBreak]}，即 #${index}。`
      : `#${index} 的 f 最小，是 ${priority}。`;
  },
};

/** @type {LearnText["practice"]} */
export const practice = {
  seed: (seed) => `随机种子 ${seed}`,
  deal: "换一组题",
  follows: (algorithm) => `所用算法：${algorithm}，带判重。`,
  alsoAsks: (algorithm) => `部分题目考${algorithm}，用的是别的棋盘。`,
  shuffled: "你的起点离目标太近，出不了题，所以改从一个打乱的状态开始。",
  number: (number, all) => `第 ${number} 题，共 ${all} 题`,
  score: (right, answered) => `得分 ${right} / ${answered}`,
  answer: "你的答案",
  check: "提交",
  notNumber: "请输入一个非负整数。",
  right: "答对了。",
  wrong: "不对。",
  onward: "下一题",
  finish: "查看成绩",
  result: (right, all) => `${all} 题答对 ${right} 题`,
  perfect: "全对！想再挑战一下，可以去实验室换个状态或算法再回来。",
  advice: "回头看看解析，或者换一组题再试一次。",
  shown: "答案：",
  allShown: "题目讲完了",
  review: "回到最后一题",
  next,
  duplicate: {
    title: "这个子节点重复吗？",
    rule: (parent) => `节点 #${parent} 刚生成了这个子节点。带编号的是目前已存的全部状态。`,
    yes: "重复，见过",
    no: "不重复，是新的",
    parent: "父节点",
    twin: "相同",
    seen: (index) => `它和 #${index} 是同一个状态，所以被丢弃。`,
    fresh: (index) => `已存的状态都和它不同，所以存为 #${index}。`,
  },
  rank: {
    title: "这个状态的康托展开值是多少？",
    rule: "逐行读出各格，空格记作 0。对每一格，数出后面比它小的数有几个，乘以这一格的权，再把乘积相加。",
    weights: "各格的权，按顺序排列",
    weight: ({ places, weight }) => `${places}! = ${count(weight)}`,
    explanation: (rank) => `康托展开值是 ${count(rank)}，即有这么多种排列排在它前面。`,
  },
  estimate: {
    title: "这个状态的 h 是多少？",
    manhattan: "用曼哈顿距离：把每个数码离目标位置的行数和列数全部加起来。空格不计入。",
    misplaced: "用错位数：数一数有几个数码不在目标位置上。空格不计入。",
    weighted: "移动数码 t 的代价是 t，所以每个数码的那一份要乘以它的数值。",
  },
  cost: {
    title: "这个子节点的 g 是多少？",
    rule: "移动数码 t 的代价是 t，节点的 g 是整条路径的代价。",
    explanation: (before, tile, after) =>
      `移动的是数码 ${tile}，所以 g = ${before} + ${tile} = ${after}。`,
  },
  backUp: {
    title: (index) => `RBFS 向 #${index} 回传的 f 是多少？`,
    rule: "这些是它的后继，都超出了 f 上限，即将被遗忘。后继的 f 取它的 g + h 与父节点的 f 中较大的一个。",
    explanation: (value) => `它记下后继中最小的 f，即 ${value}。`,
  },
  climb: {
    title: "爬山法从这里走向哪里？",
    rule: (order) => `邻居按 ${order} 的顺序排列，并列时取靠前的。不允许平移。`,
    stuck: "哪也不去，陷入困境",
    moves: (move, h) => `“${move}”是第一个 h 最小的邻居，h = ${h}，比现在好。`,
    stays: (h) => `没有哪个邻居的 h 小于 ${h}。`,
  },
  chance: {
    title: "模拟退火接受这一步的概率是多少？",
    rule: (from, to, temperature) =>
      `这一步使 h 从 ${from} 变为 ${to}，温度是 ${temperature}。上坡一步的概率是 e^(−Δh / T)。`,
    explanation: (rise, temperature, percent) => `e^(−${rise} / ${temperature}) 约为 ${percent}%。`,
  },
  keep: {
    title: "这个子节点能进入束中吗？",
    rule: (width) => `束宽是 ${width}，这些是目前最好的子节点。并列时保留较早的。`,
    yes: "能，保留",
    no: "不能，丢弃",
    explanation: (isKept, h, worst) =>
      `它的 h 是 ${h}，${isKept ? "" : "不"}小于束中最差的 ${worst}。`,
  },
};
