//! Many steps of BFS at once, for the long stretches where nothing can stop it and nobody watches.
//!
//! The work is that of [`Bfs::step`], regrouped: first the children of a run of nodes, then the
//! detector on all of them. Short loops without guesswork let the processor overlap its waits for
//! memory. The nodes and every counter come out the same.

use super::bfs::Bfs;
use super::onward::Onward;
use super::tree::{NodeIndex, Tree};
use super::{GoalTest, Node, Observer, Outcome, Prune};
use crate::puzzle::{Size, State};
use crate::seen::BATCH;
use std::ops::ControlFlow::{self, Continue};

/// A node has up to four children.
const LONGEST_RUN: usize = BATCH / 4;

/// The children of a run of nodes.
struct Run<S> {
    boards: [S; BATCH],
    /// Each one's parent, as a place in the run.
    parents: [u8; BATCH],
}

impl<S: State> Bfs<S> {
    /// Takes up to `budget` steps, in bulk where it can.
    pub fn advance<O: Observer<S>>(
        &mut self,
        mut budget: u64,
        observer: &mut O,
    ) -> ControlFlow<Outcome> {
        let settings = &self.tree.settings;
        let is_plain = !O::WATCHES && settings.prune == Prune::Reached && !settings.has_costs();
        let mut run = Run { boards: [self.tree.goal; BATCH], parents: [0; BATCH] };
        while budget > 0 {
            let mut taken = 0;
            if is_plain && self.front > 0 {
                self.tree.reserve_all_if_long();
                let onward = self.onward.get_or_insert_with(|| Onward::new(&self.tree));
                let mut expand =
                    |may_skip| self.tree.expand_run(self.front, budget, may_skip, onward, &mut run);
                taken = expand(true).or_else(|| expand(false)).unwrap_or(0);
            }
            self.front += taken;
            if taken == 0 {
                self.step(observer)?;
            }
            budget -= u64::from(taken.max(1));
        }
        Continue(())
    }
}

impl<S: State> Tree<S> {
    /// Expands up to `budget` nodes of one depth from `front` on, short of any that might end the
    /// search, and tells how many.
    ///
    /// If it `may_skip`, a move back that is sure to take one probe is counted and not made. It gives up
    /// if that does not stay sure. A node's index is its entry number in the detector.
    #[inline(never)]
    fn expand_run(
        &mut self,
        front: NodeIndex,
        budget: u64,
        may_skip: bool,
        onward: &Onward,
        run: &mut Run<S>,
    ) -> Option<u32> {
        let room = (self.settings.max_nodes - u64::from(self.len())) / 4;
        let waiting = &self.nodes[front as usize..];
        let waiting =
            &waiting[..waiting.len().min(budget.min(room).min(LONGEST_RUN as u64) as usize)];
        let Some(depth) = waiting
            .first()
            .map(|node| node.depth)
            .filter(|&depth| depth < self.settings.depth_limit)
        else {
            return Some(0);
        };

        let (mut choices, mut expanded, mut skipped) = ([0; LONGEST_RUN], 0, 0);
        for (choice, node) in choices.iter_mut().zip(waiting) {
            if (node.state == self.goal) | (node.depth != depth) {
                break;
            }
            let skips_back = may_skip & self.seen.takes_one_probe(node.parent);
            *choice = Onward::choice(
                self.size,
                &node.state,
                &self.nodes[node.parent as usize].state,
                skips_back,
            );
            skipped += usize::from(skips_back);
            expanded += 1;
        }
        let generated = match skipped == expanded {
            true => run.fill::<3>(waiting, &choices[..expanded], onward),
            false => run.fill::<4>(waiting, &choices[..expanded], onward),
        };
        let boards = &run.boards[..generated];
        if self.settings.goal_test == GoalTest::Generate && boards.contains(&self.goal) {
            return Some(0);
        }

        let parents = waiting[0].parent..waiting[waiting.len() - 1].parent + 1;
        let new = self.seen.insert_all(boards, if may_skip { parents } else { 0..0 })?;
        self.append_run(front, depth + 1, run, new.all());
        self.counters.popped += expanded as u64;
        self.counters.expanded += expanded as u64;
        self.counters.duplicates += (generated - new.all().len()) as u64;
        self.counters.generated += generated as u64;
        self.moves_back.count += skipped as u64;
        Some(expanded as u32)
    }

    /// Up to the 8-puzzle, room for every board is cheaper than moving the arrays as they grow.
    fn reserve_all_if_long(&mut self) {
        let is_nearly_full = self.nodes.len() + BATCH > self.nodes.capacity();
        if is_nearly_full && self.size.cells() <= Size::EIGHT.cells() {
            let boards = (self.size.arrangements() as usize / 2).saturating_sub(self.nodes.len());
            self.nodes.reserve_exact(boards);
            self.seen.reserve(boards);
        }
    }

    /// Stores the children that have these numbers in the run.
    #[inline(always)]
    fn append_run(&mut self, front: NodeIndex, depth: u32, run: &Run<S>, new: &[u8]) {
        let (mut index, mut peak) = (self.len(), 0);
        self.nodes.extend(new.iter().map(|&number| {
            let parent = front + u32::from(run.parents[usize::from(number)]);
            // When a child is stored, the frontier runs from just after its parent to the child.
            peak = peak.max(index - parent);
            index += 1;
            Node { state: run.boards[usize::from(number)], parent, depth }
        }));
        self.counters.peak_frontier = self.counters.peak_frontier.max(peak.into());
        self.counters.max_depth = self.nodes[self.nodes.len() - 1].depth;
    }
}

impl<S: State> Run<S> {
    /// Makes the most children that a node can have, and the next node's overwrite those that are too
    /// many. Tells how many there are.
    #[inline(always)]
    fn fill<const MOST: usize>(
        &mut self,
        nodes: &[Node<S>],
        choices: &[u16],
        onward: &Onward,
    ) -> usize {
        let mut count = 0;
        for ((node, &choice), parent) in nodes.iter().zip(choices).zip(0..) {
            let (slides, moves) = onward.slides(choice);
            self.parents[count..count + 4].copy_from_slice(&[parent; 4]);
            for (board, slide) in self.boards[count..count + MOST].iter_mut().zip(slides) {
                *board = node.state.after(slide);
            }
            count += moves;
        }
        count
    }
}
