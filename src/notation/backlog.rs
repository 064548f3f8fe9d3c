//! The entries that have been read and not yet handed out.
//!
//! A line of a list may have two readings, which a later line can decide between. So it waits here.

use super::Entry;
use super::cells::Row;
use super::line::{Extra, Layout, numbers, read_line};
use crate::{Board, Error};
use std::collections::VecDeque;

/// A line waits for this many boards at most.
const MOST_WAITING: usize = 100;

struct Held {
    entry: Entry,
    /// The numbers of a line that has two readings.
    in_doubt: Option<Vec<u32>>,
}

#[derive(Default)]
pub(super) struct Backlog {
    pub layout: Layout,
    /// What the last line of a list had beside its board.
    usual_extra: Option<Extra>,
    held: VecDeque<Held>,
    pub has_had_any: bool,
}

impl Backlog {
    pub fn new(layout: Layout) -> Self {
        Self { layout, ..Self::default() }
    }

    pub fn add(&mut self, line: usize, board: Result<Board, Error>) {
        self.hold(Entry { line, board }, None);
    }

    fn hold(&mut self, entry: Entry, in_doubt: Option<Vec<u32>>) {
        self.has_had_any = true;
        self.held.push_back(Held { entry, in_doubt });
    }

    /// Whether one row is a whole board, even if its shape or its extras are in doubt.
    pub fn is_board(&self, row: &Row) -> bool {
        let read = read_line(&numbers(row), self.layout, self.usual_extra);
        matches!(read, Ok(_) | Err(Error::AmbiguousShape { .. } | Error::AmbiguousExtra { .. }))
    }

    /// Adds a board that is written on one line.
    pub fn add_line(&mut self, line: usize, row: &Row) {
        let numbers = numbers(row);
        let read = read_line(&numbers, self.layout, self.usual_extra);
        let in_doubt = matches!(read, Err(Error::AmbiguousExtra { .. })).then_some(numbers);
        if let Ok((_, extra)) = read {
            self.settle(extra);
        }
        self.hold(Entry { line, board: read.map(|(board, _)| board) }, in_doubt);
    }

    /// A line has shown how the list is laid out, so those that were in doubt are read again.
    fn settle(&mut self, extra: Extra) {
        if self.usual_extra.replace(extra) == Some(extra) {
            return;
        }
        for Held { entry, in_doubt } in &mut self.held {
            if let Some(numbers) = in_doubt.take() {
                entry.board = read_line(&numbers, self.layout, Some(extra)).map(|(board, _)| board);
            }
        }
    }

    /// No line will come to settle anything.
    pub fn stop_waiting(&mut self) {
        self.held.iter_mut().for_each(|held| held.in_doubt = None);
    }

    pub fn pop(&mut self) -> Option<Entry> {
        let has_waited_enough = self.held.len() >= MOST_WAITING;
        self.held
            .pop_front_if(|held| held.in_doubt.is_none() || has_waited_enough)
            .map(|held| held.entry)
    }
}
