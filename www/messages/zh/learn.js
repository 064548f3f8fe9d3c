// The lessons, in Simplified Chinese.

import { count } from "../format.js";
import { practice } from "./practice.js";

/** @typedef {typeof import("../en/learn.js").messages} LearnText */

const oddOrEven = (/** @type {number} */ number) => (number % 2 ? "奇数" : "偶数");

/** @type {LearnText["pages"]} */
const pages = {
  graph: {
    name: "图与分层",
    title: "八数码是一张图",
    lead: "程序不懂哪一步是好棋，也不需要懂：把每种走法都试一遍，只要顺序得当，最先找到的解就是最短的。",
    invitation: "对照代码，逐个子节点地看那次三步的搜索。",
    link: "观看这次搜索",
  },
  parents: {
    name: "父节点下标",
    title: "路径是怎样找回来的",
    lead: "搜到目标只完成了一半。要说出是怎么走到的，每个状态只需多记一个数。",
    invitation: "在实验室里，数组和搜索树并排显示。点任意一个节点，就能看到它的路径。",
    link: "打开搜索的结果",
  },
  seen: {
    name: "判重",
    title: "这个状态见过吗？",
    lead: "宽搜每生成一个子节点都要问一遍，所以判重有多快，基本上决定了搜索有多快。",
    invitation: "用每种判重方法跑完整个搜索，比一比探查次数、内存和时间。",
    link: "比较判重方法",
  },
  parity: {
    name: "无解的状态",
    title: "一半的状态无解",
    lead: "把数码倒出来再随手放回去，有一半的可能怎么走都无法还原。只要算两个小小的数，就知道是哪种情况。",
    invitation: "把 7 和 8 对调的状态交给求解器，再找一次能让它有解的交换。",
    link: "打开这个无解状态",
  },
  astar: {
    name: "从宽搜到 A*",
    title: "从宽搜到 A*",
    lead: "宽搜不知道目标在哪里，只好向四面均匀铺开。给它一个大致的方向，花少得多的工夫就能找到同样短的路径。",
    invitation: "让三种搜索在同一条时间轴上比赛，再换别的估价函数试试。",
    link: "让宽搜和 A* 比一比",
  },
  heuristics: {
    name: "好的估价",
    title: "什么样的估价函数才算好",
    lead: "A* 的好坏取决于它的估计。在这个谜题里，每个棋盘的真实距离都是已知的，所以估计可以在全部棋盘上检验。",
    invitation: "写一个你自己的公式，边输入边看检验结果。",
    link: "检验你的估价函数",
  },
  depth: {
    name: "深度优先",
    title: "深度优先搜索与迭代加深",
    lead: "宽搜往往时间还够，内存就先用完了。每次只沿一条路径走的搜索几乎不占内存。",
    invitation: "看看三种搜索在通往同一个目标的路上各去了哪里。",
    link: "让三者比一比",
  },
  costs: {
    name: "移动代价",
    title: "当移动有了代价",
    lead: "假设数码有轻有重，移动数码 7 的代价是 7。步数最少的路径就未必代价最小了。",
    invitation: "把三种搜索并排比较，再换上你自己的棋盘。",
    link: "按代价比较",
  },
  hill: {
    name: "爬山法",
    title: "爬山法和它的陷阱",
    lead: "何必保存那么多待扩展的节点？哪个邻居看起来最好就往哪走。这样非常快，但在八数码上几乎总是失败。",
    invitation: "在一千个棋盘上试试每种方法，看它为速度付出了什么。",
    link: "运行实验",
  },
  practice: {
    name: "练习",
    title: "你来当搜索程序",
    lead: "题目出自你当前的棋盘。打开同一个链接的人，拿到的题目完全相同。",
  },
};

/** @type {LearnText["figures"]} */
const figures = {
  neighbours: {
    title: "状态是节点，移动是边",
    prose: [
      "把数码的每种排法看作一个点，一步就能互相到达的两个点之间连一条线。这就是一张图，解八数码就是在图中找一条路径。",
      "这张图不必存下来。任何状态的邻居都能当场算出：让空格向上、下、左、右走一步即可。",
    ],
    here: "当前位置",
    moves: { U: "空格上移", D: "空格下移", L: "空格左移", R: "空格右移" },
    wall: "走不通",
    caption: (edges) => `这个状态有 ${edges} 个邻居。选一个走过去。`,
  },
  whole: {
    title: "一个小谜题的全图",
    prose: [
      "两行三列的棋盘，图小到可以整个画出来。每个点是一个状态，每条线是一步。同一列的状态离起点一样远。",
      "搜索从起点向外扩散，直到碰到目标。3×3 的图有它 504 倍的状态，搜索的办法完全一样。",
    ],
    step: (depth, boards) =>
      depth ? `离起点 ${depth} 步以内有 ${count(boards)} 个状态。` : "前进一步，从起点向外扩散。",
    end: ({ length, stored }) => `目标是全部 ${count(stored)} 个状态中最远的，相距 ${length} 步。`,
  },
  growth: {
    title: "先来的状态先扩展",
    prose: [
      "宽度优先搜索（宽搜，BFS）用队列存放等待处理的状态。它取出队首加以扩展：生成它的每个邻居，也就是子节点，再把没见过的放到队尾。",
      "子节点总是排在已有节点的后面。所以离起点一步的状态全部扩展完，才轮到离起点两步的，搜索树就这样一行一行地长出来。",
    ],
    start: "队列里只有起点。请前进一步，或按 → 键。",
    step: ({ focus: { index, depth }, frontier: waiting }) =>
      `扩展了离起点 ${depth} 步的节点 #${index}。队列里现在有 ${count(waiting)} 个状态。`,
    end: ({ length, expanded }) =>
      `扩展 ${count(expanded)} 次后，目标出现了，它离起点 ${length} 步。`,
  },
  layers: {
    title: "所以最先找到的解最短",
    prose: [
      "把离起点恰好 d 步的状态叫作第 d 层。宽搜处理完一层，才会开始下一层。",
      "假设它在第 d 层遇到目标。如果还有更短的解，目标就该出现在更早的某一层，可那些层都已经搜过了。所以不存在更短的解。",
      "图中是八数码最难的状态之一，每步前进一层。条形采用对数刻度。",
    ],
    step: (depth, boards) =>
      depth
        ? `第 ${depth} 层的 ${count(boards)} 个状态正在等待。前面各层都没有目标，所以至少要走 ${depth} 步。`
        : "第 0 层只有起点。",
    end: ({ length, expanded }) =>
      `目标在第 ${length} 层。扩展了 ${count(expanded)} 次，才能断定没有更短的解。`,
  },
  array: {
    title: "每个节点记下自己的来处",
    prose: [
      "队列就是一个普通数组。新状态加在末尾，队首只是一个不断后移的下标，数组里的内容从不删除。",
      "因此节点的位置永远不变，下标就可以当作它的名字。每个子节点都记下生成它的那个节点的下标，即父节点下标。",
    ],
    start: "起点是 #0，只有它没有父节点。",
    step: (index, children) =>
      children.length
        ? `扩展 #${index}，加入 ${children.map((child) => `#${child}`).join("、")}，父节点下标记为 ${index}。`
        : `扩展 #${index}，没有得到新状态。`,
    end: (index) => `#${index} 就是目标，搜索到此结束。`,
  },
  hops: {
    title: "顺着下标走回起点",
    prose: [
      "从目标跳到它的父节点，再跳到父节点的父节点，直到 #0。每跳一次，就倒退一步。",
      "这样得到的顺序是反的，倒过来就是路径。在每个节点里存一份完整路径当然也行，但一个下标省得多，信息却一点不少。",
    ],
    step: (index, parent) => `#${index} 的父节点下标是 ${parent}，于是跳到 #${parent}。`,
    end: (path, moves) => `回到起点了。倒过来就是 ${path}，空格的走法是 ${moves}。`,
  },
  unchecked: {
    title: "不判重，搜索就会原地打转",
    prose: [
      "每一步都能退回去，所以每个节点总有一个子节点就是它刚离开的状态。留下这个副本，它下面的一切都得重搜一遍。",
      "答案仍然正确，但每层都是上一层的近三倍，没有尽头；遇到无解的状态，搜索永远不会结束。办法是记住每个状态，丢掉见过的子节点，这就是判重。",
    ],
    choices: ["不判重", "判重"],
    caption: ({ length, stored }) => `存了 ${count(stored)} 个节点，找到一条 ${length} 步的路径。`,
  },
  set: {
    title: "有序集合",
    prose: [
      "把空格当作 0，状态就能读成一个九位数。让这些数保持有序，每比较一次就能排除大约一半。",
      "多数语言都自带有序集合，所以代码最少。但每次查找都要比较很多次，它也是三种方法里最慢的。",
    ],
  },
  rank: {
    title: "康托展开",
    prose: [
      "设想把 9! 种排列从小到大排好，状态在其中的位置就是它的排名。对每一格，数出后面比它小的数有几个，乘以剩余格数的阶乘，再全部相加。",
      "不同状态的排名一定不同，所以每个状态只占一个二进制位，查找也只读这一位。代价是表的大小：4×4 需要 16! 位，超过 2 TB。",
    ],
  },
  hash: {
    title: "哈希表",
    prose: [
      "用状态对应的数除以一个模数，按余数选一个桶。落进同一个桶的状态连成一条链，查找时只看这条链。",
      "它只需存放遇到过的状态，所以多大的棋盘都适用。这里故意用了一张小表，好让你看到链。",
    ],
  },
  modulus: {
    title: "模数选错，全盘皆输",
    prose: [
      "链短，哈希表才快。大质数能把状态分散得很均匀；模数太小，桶就不够用。",
      "更糟的是，0 到 8 的和是 36，所以每个状态对应的数都是 9 的倍数。模 999,999 时，九个桶里只有一个用得上；模 9 时，所有状态都落进 0 号桶，哈希表退化成一条长链。",
    ],
    caption: (modulus, boards, used) =>
      `模 ${count(modulus)} 时，前 ${count(boards)} 个状态落进了 ${count(used)} 个桶。`,
  },
  walk: {
    title: "每走一步，两个数的奇偶一起变",
    prose: [
      "第一个数：如果任意两格（包括空格）都能对调，最少对调几次能变成目标。第二个数：空格离它的目标位置有几步。",
      "走一步就是对调一次，同时空格挪动一格，所以两个数都加一或减一，奇偶同时改变。在目标处它们都是 0，此后永远同奇同偶。",
    ],
    start: "在目标处，两个数都是 0。前进一步试试。",
    step: (moves, { swaps, blankSteps }) =>
      `走了 ${moves} 步，${swaps} 和 ${blankSteps} 都是${oddOrEven(swaps)}。`,
  },
  swap: {
    title: "对调两个数码，只变一个",
    prose: [
      "现在作个弊：抠出两个数码，互换位置。对调次数变了一，空格却没动。两个数一奇一偶，再怎么走也无法恢复一致。",
      "固定对调某两个数码，就把奇偶一致的状态和不一致的状态一一配成了对，所以恰好一半无解。另一半全都有解，不过证明要长一些。",
    ],
    choices: ["目标", "对调 7 和 8"],
    hint: "选两个数码，对调它们",
    keys: "方向键移动光标，回车键选中数码。",
    caption: ({ parity, solvable }) =>
      solvable
        ? `两个数都是${oddOrEven(parity.swaps)}，所以这个状态能走到目标。`
        : `${parity.swaps} 是${oddOrEven(parity.swaps)}，${parity.blankSteps} 是${oddOrEven(parity.blankSteps)}，所以怎么走都到不了目标。`,
  },
  rings: {
    title: "图分成了两块",
    prose: [
      "这是 2×2 谜题的全部 24 个状态。空格只能绕圈走，所以它们连成两个环，各 12 个，两环之间没有任何一步相通。",
      "这里的起点是把目标中的 1 和 2 对调得到的。看搜索沿着它的环走一圈。",
    ],
    step: (depth, boards) =>
      depth
        ? `离起点 ${depth} 步以内有 ${count(boards)} 个状态。`
        : "起点在一个环上，目标在另一个环上。",
    end: ({ stored }) => `搜索走完了这个环上的 ${count(stored)} 个状态，再也无处可去。`,
  },
  map: {
    title: "搜索也得出同样的结论",
    prose: [
      "这张图上，每种排列占一个像素。从 7 和 8 对调的状态开始宽搜，把到达的状态一一点亮。",
      "整张图分成互不相连的两块，目标在另一块里。宽搜要走遍自己这一块才能知道，用奇偶性却一算便知。",
    ],
    step: (reached, all) => `${count(all)} 种排列中，已到达 ${count(reached)} 种。`,
    end: (reached, all) =>
      `队列空了。${count(all)} 种排列只到达 ${count(reached)} 种，恰好一半，其中没有目标。`,
  },
  estimate: {
    title: "估一估还剩几步",
    prose: [
      "估价函数 h 用来快速估计离目标还有多远。最简单的是数一数错位的数码。曼哈顿距离更准：把每个数码离目标位置的行数和列数全部加起来。",
      "每一步只让一个数码挪一格，所以这两种估计都不会偏高。空格不计入。",
    ],
    choices: ["错位数", "曼哈顿距离"],
  },
  informed: {
    title: "先扩展最有希望的状态",
    prose: [
      "A* 就是换了一种队列的宽搜。记已走的步数为 g，它每次取出 f = g + h 最小的节点；经过这个节点的解，至少要走 f 步。",
      "因为 h 从不偏高，轮到目标时，等待中的节点都不可能给出更好的解。路径依然最短，而且估得越准，搜索树越瘦。",
    ],
    choices: ["宽搜", "A*，错位数", "A*，曼哈顿"],
    caption: ({ length, expanded }) => `扩展 ${count(expanded)} 次，找到一条 ${length} 步的路径。`,
  },
  fifteen: {
    title: "4×4 还需要更多办法",
    prose: [
      "只多一行一列，图就大了五千多万倍。宽搜和 A* 要保存遇到的每个节点，内存会先耗尽。这里各允许它们存一百万个。",
      "IDA* 只保存当前这条路径：它做深度优先搜索，f 超过上限就回头，再逐步放宽上限，直到成功。配上线性冲突、模式数据库这类更准的 h，4×4 就解得动了。",
    ],
    choices: ["宽搜", "A*", "IDA*"],
    arrangements: "排列总数",
    stopped: ({ stored, maxDepth }) =>
      `没有找到解。已存 ${count(stored)} 个节点，最深的离起点 ${maxDepth} 步。`,
    solved: (length) => `找到 ${length} 步的最短解，几乎不占内存。`,
  },
  admissible: {
    title: "绝不高估",
    prose: [
      "如果 h 从不超过真实距离，这个估价函数就是可采纳的。在图中，它不能越过虚线。",
      "把每个数码的行差和列差取平方，均值更接近真实值，看起来是更好的估计。但只要有一个棋盘越线，它就不可采纳。",
    ],
    choices: ["错位数码", "曼哈顿", "平方和"],
    caption: ({ boards, overestimates }) =>
      overestimates
        ? `不可采纳：${count(boards)} 个棋盘中有 ${count(overestimates)} 个被高估。`
        : `可采纳：${count(boards)} 个棋盘中没有一个被高估。`,
  },
  overshoot: {
    title: "高估的代价",
    prose: [
      "如果最短路径上某个棋盘的 h 过高，它就显得比实际更差，只好等待。与此同时，A* 可能沿一条更长的路到达目标，然后停下。",
    ],
    choices: ["曼哈顿", "平方和"],
    caption: ({ length, optimal }) => `路径有 ${length} 步${optimal ? "，已是最少" : ""}。`,
  },
  relaxed: {
    title: "去掉一条规则再求解",
    prose: [
      "松弛问题的规则更少，所以它的真实代价对原问题是可采纳的。如果数码可以跳到任何位置，这个代价就是错位数码的个数；如果数码可以互相越过，它就是曼哈顿距离。线性冲突又把一部分规则加了回来。",
      "如果一个估价从不低于另一个，就说它占优。两个可采纳的估价中，占优的那个让 A* 做的事更少。",
    ],
    choices: ["任意跳", "可越过", "线性冲突", "全部规则"],
    caption: ({ mean, work, against }) =>
      `${against.relation === "dominates" ? "它对前一个占优。" : ""}h 的均值是 ${mean.toFixed(1)}，A* 约扩展 ${count(Math.round(work?.expanded ?? 0))} 个结点。`,
  },
  reopen: {
    title: "可采纳，但不一致",
    prose: [
      "如果 h 的降幅从不超过一步的代价，它就是一致的。这时 A* 第一次扩展某个棋盘走的就是最便宜的路，之后无须再管它。",
      "取曼哈顿距离，但只要空格在中间一行就说 0。它从不高估，却可能一步下降 9。于是 A* 必须准备好重新打开棋盘。",
    ],
    captions: [
      ({ focus }) => `结点 #${focus.index} 以 g = ${focus.cost} 被扩展。h 为 0 让它看起来很好。`,
      ({ event }) =>
        event.kind === "child"
          ? `后来同一个棋盘以 g = ${event.cost} 出现，于是 #${event.replaces} 被重新打开，成为 #${event.index}。`
          : "",
      (_frame, length) => `最短路径正经过这个棋盘：共 ${length} 步。`,
      (_frame, length) => `从不重新打开棋盘的 A* 得到的是 ${length} 步。`,
    ],
  },
  stack: {
    title: "后来的状态先扩展",
    prose: [
      "深度优先搜索（深搜，DFS）就是把宽搜的队列换成栈。它总是从最新的状态往下走，走不通才回头。",
      "若不加限制，目标明明只有三步远，它也可能绕上几千步。这里用深度上限 3 让它回头。",
    ],
    start: "栈里只有起点。前进一步，或按 →。",
    step: ({ focus: { index, depth }, frontier }) =>
      `扩展深度为 ${depth} 的节点 #${index}。栈里现在有 ${frontier} 个状态。`,
    end: ({ length, expanded }) => `扩展 ${expanded} 次后找到了目标，距起点 ${length} 步。`,
  },
  deepening: {
    title: "放宽上限，从头再来",
    prose: [
      "合适的上限事先并不知道。迭代加深依次试 0、1、2，每轮之间什么都不记。第一个够用的上限，就是最短路径的长度。",
      "树的上层会被反复搜索，但代价不大，因为大多数节点都在最底层。",
    ],
    start: "上限为 0 时只检查起点。前进一步，进入上限为 1 的一轮。",
    step: ({ focus, bound }) =>
      focus.depth
        ? `上限为 ${bound}，扩展深度为 ${focus.depth} 的节点 #${focus.index}。`
        : `上限变为 ${bound}，搜索树从头再来。`,
    end: ({ length }) => `上限 ${length} 够用了。更小的上限都不够，所以这条路径最短。`,
  },
  memory: {
    title: "时间、内存和长度",
    prose: [
      "这个状态离目标 19 步。宽搜能找到最短路径，但等待扩展的节点极多。普通深搜找到的路径长得没法用。",
      "迭代加深只需记住少数几个节点，就能找到最短路径。它不记录见过的状态，所以要多花时间。",
    ],
    choices: ["宽搜", "深搜", "迭代加深"],
    caption: ({ length, peakFrontier }) =>
      `路径有 ${count(length ?? 0)} 步，同时等待的节点最多 ${count(peakFrontier)} 个。`,
  },
  cheapFirst: {
    title: "代价最小的状态先扩展",
    prose: [
      "现在节点的 g 是路径的代价，即所移动数码之和。一致代价搜索总是取 g 最小的节点，不管它有多深。",
      "轮到一个节点时才判断它是不是目标。那时更便宜的路径都已试过，所以不会有更好的。",
    ],
    start: "起点的 g = 0。前进一步，或按 →。",
    step: ({ focus: { index, depth, cost } }) =>
      `节点 #${index} 的 g 最小，是 ${cost}，深度为 ${depth}。`,
    end: ({ length, cost }) => `轮到目标了：${length} 步，代价 ${cost}。`,
  },
  cheapest: {
    title: "步数最少不等于代价最小",
    prose: [
      "宽搜不理会代价，找到的仍是步数最少的路径。在这个棋盘上，多走几步、少动重的数码，代价反而更小。",
      "A* 用更少的工作量找到这条路径。它的 h 把每个数码离目标位置的步数乘以该数码的代价，所以仍然不会高估。",
    ],
    choices: ["宽搜", "一致代价", "A*"],
    caption: ({ length, cost, optimal }) =>
      `${length} 步，代价 ${cost}：${optimal ? "代价已是最小" : "步数最少，代价却不是最小"}。`,
  },
  climb: {
    title: "一路下坡，直到无坡可下",
    prose: [
      "爬山法考察各个邻居，走到 h 最小的那个，其余的都忘掉。它从不回头。",
      "所有邻居都更差时它就停下，这叫局部极小值。要从这里走到目标，必须先让某个数码远离目标位置，而爬山法不允许这样做。",
    ],
    step: ({ from, to }) => `最好的邻居把 h 从 ${from} 降到 ${to}，于是走过去。`,
    end: (h) => `所有邻居都更差。搜索困在 h = ${h}，而这个棋盘其实有解。`,
  },
  escape: {
    title: "三种脱困的办法",
    prose: [
      "重启：从起点随机走一段，再从那里爬。退火：偶尔接受上坡的一步，概率随温度降低而减小。束搜索：保留最好的几个状态，而不是只留一个。",
      "它们都不保证找到路径，更不保证路径短。这里的最短路径有 12 步。",
    ],
    choices: ["重启", "退火", "束宽为 3"],
    caption: ({ length, expanded }) =>
      `走了 ${count(expanded)} 步，${length === null ? "陷入困境" : `得到 ${count(length)} 步的路径`}。`,
  },
};

/** @type {LearnText} */
export const messages = {
  lessons: "课程",
  turns: "上一课和下一课",
  previous: "上一课",
  next: "下一课",
  show: "图中显示的内容",
  position: (step, steps) => `第 ${step} 步，共 ${steps} 步`,
  board: "状态",
  goal: "目标",
  child: "子节点",
  tree: (nodes) => `有 ${count(nodes)} 个节点的搜索树`,
  parent: (index) => (index === null ? "起点" : `父节点 ${index}`),
  lookUp: (found, boards) =>
    found
      ? `已记录的 ${count(boards)} 个状态里有它，所以丢弃这个子节点。`
      : `这个子节点是新的，记下来。现在共有 ${count(boards)} 个状态。`,
  estimateSum: (terms, sum) =>
    `每个数码上标着它的那一份：h = ${terms.filter(Boolean).join(" + ") || 0} = ${sum}。`,
  parity: {
    swaps: "变成目标所需的对调次数",
    blankSteps: "空格离目标位置的步数",
    odd: "奇数",
    even: "偶数",
    solvable: "奇偶一致：有解",
    unsolvable: "奇偶不一致：无解",
  },
  pages,
  figures,
  practice,
};
