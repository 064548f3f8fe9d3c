export const settings = { title: "Settings", editPuzzle: "Edit", none: "None" };

export const optionNames = {
  seen: "Duplicate detector",
  modulus: "Modulus",
  order: "Move order",
  goalTest: "Goal test",
  prune: "Drop a child if it is",
  depthLimit: "Depth limit",
  maxNodes: "Node limit",
};

export const optionValues = {
  seen: { rank: "Cantor rank", hash: "Hash table", set: "Ordered set" },
  goalTest: { expand: "On expansion", generate: "On generation" },
  prune: {
    reached: "Reached before",
    expanded: "Expanded before",
    path: "On its own path",
    parent: "The move back",
    none: "Never drop",
  },
};
