//! Inputs on which other solvers are known to go wrong.

use crate::support::*;
use slidelab::{NamedGoal, Status};

#[test]
fn an_unsolvable_board_is_answered_without_a_search() {
    let report = run("812043765", "last", "");
    assert_eq!(
        (report.status, report.length, report.counters.expanded),
        (Status::Unsolvable, None, 0)
    );
    assert_eq!(report.reachable_goals, Some(vec![NamedGoal::Spiral]));
    assert_eq!(run("812043765", "spiral", "").length, Some(5));
}

#[test]
fn parity_does_not_assume_one_goal_or_an_odd_width() {
    assert_eq!(run("0 1/3 2", "last", "").length, Some(2));
    assert_eq!(run("0 1/3 2", "first", "").status, Status::Unsolvable);
}

#[test]
fn no_cap_fails_the_hardest_boards() {
    assert_eq!(run("647850321", "last", "").length, Some(31));
}

#[test]
fn a_tile_does_not_wrap_round_a_row() {
    assert_eq!(run("123450678", "last", "").length, Some(13));
}

#[test]
fn the_start_may_be_the_goal() {
    for query in ["", "algorithm=bfs", "algorithm=bfs&goalTest=generate"] {
        assert_eq!(run("123804765", "spiral", query).length, Some(0));
    }
}
