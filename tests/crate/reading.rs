use crate::support::*;
use proptest::prelude::*;
use slidelab::{Board, Puzzle};

fn message(start: &str, goal: &str) -> String {
    Puzzle::read(start, goal).unwrap_err().to_string()
}

#[test]
fn the_plain_forms_are_one_board() {
    for text in [
        "283104765",
        "2 8 3 1 0 4 7 6 5",
        "2,8,3, 1,0,4, 7,6,5",
        "283/104/765",
        " 2 8 3 / 1 0 4 / 7 6 5 ",
    ] {
        assert_eq!(text.parse::<Board>().unwrap().to_string(), "2 8 3/1 0 4/7 6 5");
    }
}

#[test]
fn errors_name_the_cause() {
    for (start, goal, cause) in [
        ("283104766", "", "tile 6 appears twice"),
        ("283104769", "", "5 is missing"),
        ("123456789", "", "no blank"),
        ("1 2 3/4 0/5 6 7", "", "row 2 has 2 cells"),
        ("1 2 3 0 5 4", "", "2x3 or 3x2"),
        ("1 2 3 4 0", "", "5 cells"),
        ("1 2 three 0", "", "“three”"),
        ("1230", "123456780", "the start is 2x2, but the goal is 3x3"),
        ("1230", "snail", "last, first, spiral"),
    ] {
        assert!(message(start, goal).contains(cause), "{start}: {}", message(start, goal));
    }
}

#[test]
fn a_list_takes_its_shape_from_the_other_board() {
    assert_eq!(Puzzle::read("1 2 3 0 5 4", "12/34/50").unwrap().size(), size("3x2"));
    assert_eq!(Puzzle::read("123/054", "1 2 3 4 5 0").unwrap().size(), size("2x3"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_board_reads_back_from_its_text(board in any_size().prop_flat_map(any_board)) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }
}
