use slidelab::lab::check::{Convention, Verdict};
use slidelab::notation::Sequence;
use slidelab::{Effort, Error, Move, NamedGoal, Puzzle, Scrambler};

fn check(moves: &str) -> Verdict {
    let puzzle = Puzzle::read("283104765", "spiral").unwrap();
    Verdict::new(&puzzle, &moves.parse().unwrap(), Convention::Blank, Effort::Normal).unwrap()
}

#[test]
fn every_way_to_write_the_answer() {
    for moves in [
        "ULDR",
        "u l d r",
        "path_to_goal: ['Up', 'Left', 'Down', 'Right']",
        "UP -> LEFT\nDOWN -> RIGHT",
        "上左下右",
        "↑←↓→",
        "ＵＬＤＲ",
        "8 2 1 8",
        "8218",
        "U1L1D1R1",
    ] {
        let verdict = check(moves);
        assert_eq!(
            (verdict.reaches_goal, verdict.excess, verdict.first_detour),
            (true, Some(0), None),
            "{moves}"
        );
    }
}

#[test]
fn a_long_way_round() {
    let verdict = check("URL2DR");
    assert_eq!(
        (verdict.reaches_goal, verdict.excess, verdict.first_detour),
        (true, Some(2), Some(2))
    );
    assert_eq!(check("ULDRLR").first_detour, Some(5));
}

#[test]
fn moves_that_miss() {
    let off_the_board = check("UUDR");
    assert_eq!(
        (off_the_board.illegal_move, off_the_board.moves.len(), off_the_board.remaining),
        (Some(2), 1, Some(3))
    );
    assert_eq!(check("8 5").illegal_move, Some(2));
    let short = check("UL");
    assert_eq!((short.reaches_goal, short.first_detour, short.remaining), (false, None, Some(2)));
    assert!(!check("ULDRUU").reaches_goal);
}

#[test]
fn the_other_convention_is_named() {
    let verdict = check("DRUL");
    assert_eq!((verdict.reaches_goal, verdict.works_as), (false, Some(Convention::Tile)));
    assert_eq!(check("DRU").works_as, None);
}

#[test]
fn bad_moves_are_refused() {
    assert_eq!(
        "up, sideways".parse::<Sequence>(),
        Err(Error::BadMove { token: "sideways".into() })
    );
    assert!(matches!(
        "R99999999999999999999999".parse::<Sequence>(),
        Err(Error::TooManyMoves { .. })
    ));
}

#[test]
fn an_unproven_rest_is_never_longer_than_the_way_back_and_on() {
    let goal = NamedGoal::Last.board("7x7".parse().unwrap());
    let puzzle = Puzzle::new(Scrambler::uniform(goal, 1).next().unwrap(), goal).unwrap();
    let mark = |moves: &[Move]| {
        let sequence = Sequence::Directions(moves.to_vec());
        Verdict::new(&puzzle, &sequence, Convention::Blank, Effort::Quick).unwrap()
    };
    let best = mark(&[]).best.moves.unwrap();
    assert_eq!(mark(&best[..9]).remaining, Some(best.len() - 9));
    for aside in Move::ALL {
        let verdict = mark(&[&best[..9], &[aside]].concat());
        assert!(verdict.remaining.unwrap() <= best.len() - 8);
        assert!(!verdict.remaining_is_proven);
    }
    assert!(check("UL").remaining_is_proven && check("UR").remaining_is_proven);
}
