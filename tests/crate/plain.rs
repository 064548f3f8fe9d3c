//! A slow, plain implementation that shares no logic with the crate.

use slidelab::Board;
use std::collections::{HashMap, VecDeque};

pub type Tiles = Vec<u8>;

pub fn slide(tiles: &[u8], cols: usize, letter: char) -> Option<Tiles> {
    let blank = tiles.iter().position(|&tile| tile == 0)?;
    let target = match letter {
        'U' if blank >= cols => blank - cols,
        'D' if blank + cols < tiles.len() => blank + cols,
        'L' if blank % cols > 0 => blank - 1,
        'R' if blank % cols < cols - 1 => blank + 1,
        _ => return None,
    };
    let mut moved = tiles.to_vec();
    moved.swap(blank, target);
    Some(moved)
}

pub fn replay(start: &Board, moves: &str) -> Option<Tiles> {
    let cols = start.size().cols();
    moves.chars().try_fold(start.tiles().to_vec(), |tiles, letter| slide(&tiles, cols, letter))
}

/// Every board that reaches the goal, with its distance.
pub fn distances(goal: &Board) -> HashMap<Tiles, usize> {
    let mut found = HashMap::from([(goal.tiles().to_vec(), 0)]);
    let mut queue = VecDeque::from([(goal.tiles().to_vec(), 0)]);
    while let Some((tiles, distance)) = queue.pop_front() {
        for child in "UDLR".chars().filter_map(|letter| slide(&tiles, goal.size().cols(), letter)) {
            if !found.contains_key(&child) {
                found.insert(child.clone(), distance + 1);
                queue.push_back((child, distance + 1));
            }
        }
    }
    found
}

/// All arrangements, in sorted order.
pub fn arrangements(cells: u8) -> Vec<Tiles> {
    let longer = |prefix: Tiles| {
        let unused: Tiles = (0..cells).filter(|tile| !prefix.contains(tile)).collect();
        unused.into_iter().map(move |tile| [&prefix[..], &[tile]].concat())
    };
    (0..cells).fold(vec![vec![]], |prefixes, _| prefixes.into_iter().flat_map(longer).collect())
}

pub struct Rules<'a> {
    pub order: &'a str,
    pub depth_first: bool,
    pub test_on_generation: bool,
    pub stop_after: u64,
}

#[derive(Debug, Default, PartialEq)]
pub struct Result {
    pub moves: Option<String>,
    pub expanded: u64,
    pub generated: u64,
    pub stored: u64,
}

/// Graph search with a queue or a stack. A stack takes its children in reverse.
pub fn search(start: &Board, goal: &Board, rules: &Rules) -> Result {
    let mut letters: Vec<char> = rules.order.chars().collect();
    if rules.depth_first {
        letters.reverse();
    }
    let mut came_from = HashMap::from([(start.tiles().to_vec(), None::<(Tiles, char)>)]);
    let mut frontier = VecDeque::from([start.tiles().to_vec()]);
    let mut result = Result::default();
    let mut found = start == goal;

    while !found && result.expanded < rules.stop_after {
        let next = if rules.depth_first { frontier.pop_back() } else { frontier.pop_front() };
        let Some(tiles) = next else { break };
        found = tiles == goal.tiles();
        result.expanded += u64::from(!found);
        for &letter in &letters {
            let Some(child) = slide(&tiles, start.size().cols(), letter).filter(|_| !found) else {
                continue;
            };
            result.generated += 1;
            if !came_from.contains_key(&child) {
                found = rules.test_on_generation && child == goal.tiles();
                came_from.insert(child.clone(), Some((tiles.clone(), letter)));
                frontier.push_back(child);
            }
        }
    }
    result.stored = came_from.len() as u64;
    result.moves = found.then(|| {
        let links = std::iter::successors(came_from[goal.tiles()].as_ref(), |(parent, _)| {
            came_from[parent].as_ref()
        });
        links.map(|&(_, letter)| letter).collect::<String>().chars().rev().collect()
    });
    result
}
