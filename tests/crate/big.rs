//! `auto` and the pattern databases, on boards that have no distance table.

use crate::plain;
use crate::support::*;
use proptest::prelude::*;
use slidelab::HeuristicKind;
use slidelab::internals::Heuristic;
use slidelab::{Error, Job, Move, NamedGoal, Puzzle, Scrambler, Size, solve};

/// One of the 17 boards that need 80 moves.
const HARDEST: &str = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

#[test]
fn pattern_searches_equal_bfs_on_every_small_board() {
    for goal in ["2x3", "2x4", "4x2"]
        .map(size)
        .into_iter()
        .flat_map(|size| [0, 1, 3].map(|home| NamedGoal::First.board(size).swapped(0, home)))
    {
        for (tiles, distance) in plain::distances(&goal) {
            let puzzle = Puzzle::new(board(goal.size(), &tiles), goal).unwrap();
            assert_eq!(
                checked(&puzzle, &options("algorithm=idastar&heuristic=pattern")).length,
                Some(distance)
            );
        }
    }
}

#[test]
fn shortest_lengths_equal_bfs_for_every_home_of_the_blank() {
    for (shape, distance) in
        [("2x5", 40), ("3x4", 34), ("4x3", 30), ("2x6", 40), ("4x4", 26), ("3x5", 24)]
    {
        for home in 0..size(shape).cells() {
            let goal = NamedGoal::Spiral.board(size(shape));
            let goal = goal.swapped(goal.blank(), home);
            let puzzle = Puzzle::new(
                Scrambler::at_distance(goal, distance, 3).unwrap().next().unwrap(),
                goal,
            )
            .unwrap();
            for query in
                ["algorithm=bidirectional", "", "effort=quick", "algorithm=astar&heuristic=pattern"]
            {
                let report = checked(&puzzle, &options(query));
                assert_eq!(
                    (report.length, report.optimal),
                    (Some(distance as usize), true),
                    "{puzzle:?} {query}"
                );
            }
        }
    }
}

#[test]
fn uniform_fifteen_puzzles_get_the_length_that_plain_ida_star_finds() {
    for home in [15, 2, 9] {
        let goal = NamedGoal::Last.board(Size::FIFTEEN).swapped(15, home);
        for start in Scrambler::at_distance(goal, 44, 8).unwrap().take(3) {
            let puzzle = Puzzle::new(start, goal).unwrap();
            assert_eq!(
                checked(&puzzle, &options("algorithm=idastar&heuristic=conflict")).length,
                Some(44)
            );
            assert_eq!(checked(&puzzle, &options("")).length, Some(44));
        }
    }
}

#[test]
fn a_hard_board_has_a_good_answer_while_its_bound_rises() {
    let mut job = Job::new(&Puzzle::read(HARDEST, "last").unwrap(), &options("")).unwrap();
    let first_bound = job.progress().lower_bound.unwrap();
    while job.progress().best.is_none() {
        assert_eq!(job.advance(), None);
    }
    let best = job.progress().best.unwrap();
    assert!(!best.optimal && (first_bound + 1..=80).contains(&best.lower_bound.unwrap()));

    let quick = run(HARDEST, "last", "effort=quick");
    assert!(!quick.optimal && (80..=90).contains(&quick.length.unwrap()));
}

#[cfg(feature = "cli")]
#[test]
fn a_budget_gives_the_same_answer_after_any_earlier_request() {
    // Other tests leave their tables in this process, so only a new one is cold.
    let arguments = ["solve", HARDEST, "--effort", "quick", "--json"];
    let output = assert_cmd::cargo::cargo_bin_cmd!().args(arguments).output().unwrap();
    let cold: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    run("13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2", "last", "");
    assert_eq!(serde_json::to_value(run(HARDEST, "last", "effort=quick")).unwrap(), cold);
}

#[cfg(feature = "cli")]
fn report_on_threads(start: &str, threads: &str) -> serde_json::Value {
    let arguments = ["solve", start, "--json", "--threads", threads];
    let output = assert_cmd::cargo::cargo_bin_cmd!().args(arguments).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

#[cfg(feature = "cli")]
#[test]
fn threads_change_nothing_in_the_report_of_a_hard_board() {
    let alone = report_on_threads(HARDEST, "1");
    assert_eq!((&alone["length"], &alone["optimal"]), (&80.into(), &true.into()));
    assert_eq!(report_on_threads(HARDEST, "5"), alone);
}

#[cfg(feature = "cli")]
#[test]
fn threads_change_nothing_in_the_report_of_a_big_board() {
    for (shape, seed) in [("3x6", 1), ("4x5", 2), ("7x7", 3)] {
        let goal = NamedGoal::Last.board(size(shape));
        let start = Scrambler::uniform(goal, seed).next().unwrap().to_string();
        let alone = report_on_threads(&start, "1");
        assert_eq!(alone["status"], "solved");
        assert_eq!(report_on_threads(&start, "3"), alone);
    }
}

#[test]
fn a_large_board_near_its_goal_is_proven() {
    for (shape, distance) in [("5x5", 40), ("2x10", 40), ("7x9", 60), ("10x10", 30)] {
        let goal = NamedGoal::Spiral.board(size(shape));
        let start = Scrambler::at_distance(goal, distance, 1).unwrap().next().unwrap();
        let report = checked(&Puzzle::new(start, goal).unwrap(), &options(""));
        assert_eq!((report.length, report.optimal), (Some(distance as usize), true), "{shape}");
    }
}

#[test]
fn the_greatest_distance_on_offer_can_be_dealt_at_every_size() {
    for size in (11..=100).flat_map(Size::with_cells).filter(|size| size.rows() <= size.cols()) {
        let goal = NamedGoal::Last.board(size);
        let Err(Error::DistanceLimit { most, .. }) = Scrambler::at_distance(goal, 999, 1) else {
            panic!("{size}")
        };
        let start = Scrambler::at_distance(goal, most, 1).unwrap().next().unwrap();
        assert!(
            Heuristic::new(HeuristicKind::Manhattan, &goal).estimate(&start).floor() > most / 3,
            "{size}"
        );
    }
}

#[test]
fn patterns_are_refused_above_sixteen_cells() {
    let goal = NamedGoal::Last.board(size("3x6"));
    let refusal = solve(&Puzzle::new(goal, goal).unwrap(), &options("heuristic=pattern"));
    assert_eq!(refusal, Err(Error::PatternTooLarge { size: goal.size() }));
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_size_gets_a_path_and_a_true_bound(puzzle in solvable_puzzle(any_size())) {
        let report = checked(&puzzle, &options("effort=quick"));
        prop_assert!(report.length.is_some());
        prop_assert_eq!(report.optimal, report.lower_bound.is_none());
        prop_assert!(report.lower_bound.map(|bound| bound as usize) < report.length);
    }

    #[test]
    fn the_pattern_estimate_is_updated_as_it_is_worked_out(puzzle in solvable_puzzle(one_of_sizes(&["3x3", "4x3", "2x6"]))) {
        let (start, heuristic) = (puzzle.start(), Heuristic::new(HeuristicKind::Pattern, puzzle.goal()));
        let here = heuristic.estimate(start);
        prop_assert!(here >= Heuristic::new(HeuristicKind::Manhattan, puzzle.goal()).estimate(start));
        for next in Move::ALL.into_iter().filter_map(|each| start.moved(each)) {
            prop_assert_eq!(heuristic.after_move(here, start, &next, start.blank(), next.blank()), heuristic.estimate(&next));
        }
    }
}
