/** Puzzles worth a look. Their names are in the message catalogue. */
export const EXAMPLES = {
  wikioi: { start: "2 8 3/1 0 4/7 6 5", goal: "spiral" },
  liuRujia: { start: "2 6 4/1 3 7/0 5 8", goal: "8 1 5/7 3 6/4 0 2" },
  hardest: { start: "8 6 7/2 5 4/3 0 1", goal: "last" },
  nilsson: { start: "2 8 3/1 6 4/7 0 5", goal: "spiral" },
  textbook: { start: "7 2 4/5 0 6/8 3 1", goal: "first" },
  unsolvable: { start: "1 2 3/4 5 6/8 7 0", goal: "last" },
  fifteen: { start: "13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2", goal: "last" },
  small: { start: "4 1 2/5 0 3", goal: "last" },
};
