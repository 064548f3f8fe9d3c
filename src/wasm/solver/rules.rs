//! Questions about boards that are answered at once, on the page's own thread.

use crate::lab::check::could_be_answer;
use crate::lab::compare::{DETECTOR_RACE, USUAL_RACE, read_race};
use crate::lab::overview::Overview;
use crate::lab::watch::map_width;
use crate::lab::{path_steps, pushes};
use crate::notation::{Entry, read_boards, read_goal, read_start};
use crate::seen::Cantor;
use crate::short::RowByRow;
use crate::wasm::convert::{Fields, error_report, read_request, to_js};
use crate::{Board, Error, Goal, Moves, NamedGoal, Preset, Puzzle, Size};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(unchecked_return_type = "T.Overview")]
pub fn overview(request: Fields) -> Result<JsValue, JsValue> {
    Ok(to_js(&Overview::new(&read_request(request)?)?))
}

/// A goal, given by name or as text, as a board.
#[wasm_bindgen(js_name = goalBoard)]
pub fn goal_board(goal: &str, size: Option<String>) -> Result<String, Error> {
    let size = size.map(|size| size.parse()).transpose()?;
    Ok(read_goal(goal, size)?.board(size.unwrap_or(Size::EIGHT)).to_string())
}

/// The goal in a text, by its name if it has one. `size` is used only where the text leaves the shape open.
#[wasm_bindgen(js_name = goalIn)]
pub fn goal_in(text: &str, size: &str) -> Result<String, Error> {
    let size = size.parse()?;
    Ok(
        match read_goal(text, None)
            .or_else(|error| read_goal(text, Some(size)).map_err(|_| error))?
        {
            Goal::Board(goal) if goal.size() != size => {
                return Err(Error::SizeMismatch { start: size, goal: goal.size() });
            }
            Goal::Board(goal) if let Some(name) = NamedGoal::of(&goal) => name.to_string(),
            goal => goal.to_string(),
        },
    )
}

/// A goal as a board of some size. One that has no name cannot follow to another size, and is then `last`.
#[wasm_bindgen(js_name = goalAt)]
pub fn goal_at(goal: &str, size: &str) -> Result<String, Error> {
    Ok(read_goal(goal, None)?.or_last_for(size.parse()?).to_string())
}

/// The start in a text, and its own goal or else the usual one.
#[wasm_bindgen(js_name = puzzleIn)]
pub fn puzzle_in(text: &str, size: &str, usual_goal: &str) -> Result<Vec<String>, Error> {
    let size = size.parse()?;
    let read = |size| read_start(text, size, None);
    let (start, own_goal) = read(None).or_else(|error| read(Some(size)).map_err(|_| error))?;
    let goal =
        own_goal.unwrap_or(Goal::Board(read_goal(usual_goal, None)?.or_last_for(start.size())));
    Ok(vec![start.to_string(), goal.to_string()])
}

/// The moves that a click on a cell makes, if any.
#[wasm_bindgen(js_name = runTo)]
pub fn run_to(board: &str, cell: usize) -> Result<String, Error> {
    Ok(board.parse::<Board>()?.run_to(cell).to_string())
}

/// The move that slides a tile in this direction, or no move if no tile can go that way.
#[wasm_bindgen(js_name = pushTile)]
pub fn push_tile(board: &str, direction: &str) -> Result<String, Error> {
    let board: Board = board.parse()?;
    let blank_moves = direction.parse::<Moves>()?.0.into_iter().map(|tile| tile.opposite());
    Ok(blank_moves.filter(|&each| board.moved(each).is_some()).collect::<Moves>().to_string())
}

#[wasm_bindgen]
pub fn replay(board: &str, moves: &str) -> Result<String, Error> {
    Ok(board.parse::<Board>()?.replay(&moves.parse::<Moves>()?)?.to_string())
}

#[wasm_bindgen]
pub fn swap(board: &str, a: usize, b: usize) -> Result<String, Error> {
    Ok(board.parse::<Board>()?.swapped(a, b).to_string())
}

#[wasm_bindgen(js_name = pathSteps, unchecked_return_type = "T.PathStep[]")]
pub fn steps_between(start: &str, moves: &str, first: usize, end: usize) -> Result<JsValue, Error> {
    Ok(to_js(&path_steps(&start.parse()?, &moves.parse::<Moves>()?, first..end)?))
}

#[wasm_bindgen(js_name = pushes, unchecked_return_type = "T.Push[]")]
pub fn pushes_along(start: &str, moves: &str) -> Result<JsValue, Error> {
    Ok(to_js(&pushes(&start.parse()?, &moves.parse::<Moves>()?)?))
}

#[wasm_bindgen(js_name = rowByRow, unchecked_return_type = "T.RowByRow | null")]
pub fn row_by_row(start: &str, goal: &str) -> Result<JsValue, Error> {
    Ok(to_js(&RowByRow::of(&Puzzle::new(start.parse()?, goal.parse()?)?)))
}

/// The board with this Cantor rank, which is a pixel of the map.
#[wasm_bindgen(js_name = boardOfRank)]
pub fn board_of_rank(size: &str, rank: u32) -> Result<String, Error> {
    Ok(Cantor::new(size.parse()?).board(rank).to_string())
}

#[wasm_bindgen(js_name = hasMap)]
pub fn has_map(size: &str) -> Result<bool, Error> {
    Ok(map_width(size.parse()?).is_some())
}

#[wasm_bindgen(js_name = canSolve)]
pub fn can_solve(request: Fields) -> Result<bool, Error> {
    let request = read_request(request)?;
    Ok(request.options.suit_first_module(request.puzzle()?.size()))
}

#[wasm_bindgen(js_name = presetGoal)]
pub fn preset_goal(preset: &str) -> Result<Option<String>, Error> {
    Ok(preset.parse::<Preset>()?.goal().map(|goal| goal.to_string()))
}

/// A ready-made comparison, as a link writes it.
#[wasm_bindgen]
pub fn race(
    #[wasm_bindgen(unchecked_param_type = r#""usual" | "detectors" | "methods""#)] name: &str,
) -> String {
    let contenders: &[&str] = match name {
        "detectors" => &DETECTOR_RACE,
        "methods" => &crate::lab::methods::METHOD_RACE,
        _ => &USUAL_RACE,
    };
    contenders.join(";")
}

#[wasm_bindgen(js_name = readRace, unchecked_return_type = "T.Options[]")]
pub fn race_in(text: &str) -> Result<JsValue, Error> {
    Ok(to_js(&read_race(text)?))
}

#[derive(Serialize)]
#[serde(untagged)]
enum Listed {
    Board { line: usize, board: Board, goal: Option<String> },
    Bad(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Listing {
    entries: Vec<Listed>,
    could_be_answer: bool,
}

/// Up to `most` of the boards in a text. `size` is used only where the text leaves the shape open.
#[wasm_bindgen(
    js_name = readBoards,
    unchecked_return_type = "{ entries: ({ line: number, board: string, goal: string | null } | T.Fault & { line: number, message: string, status: 'error' })[], couldBeAnswer: boolean }"
)]
pub fn list_boards(text: &str, size: &str, most: usize) -> Result<JsValue, Error> {
    let entries = |size| read_boards(text, size, None).take(most).collect::<Vec<Entry>>();
    let faults = |entries: &[Entry]| entries.iter().filter(|entry| entry.board.is_err()).count();
    let mut read = entries(None);
    if read.iter().any(|entry| {
        matches!(entry.board, Err(Error::AmbiguousShape { .. } | Error::AmbiguousExtra { .. }))
    }) {
        read = std::cmp::min_by_key(read, entries(Some(size.parse()?)), |entries| faults(entries));
    }
    let could_be_answer = could_be_answer(text, &read);
    let listed = |Entry { line, board, goal }| match board {
        Ok(board) => Listed::Board { line, board, goal: goal.as_ref().map(Goal::to_string) },
        Err(error) => Listed::Bad(error_report(&error, line)),
    };
    Ok(to_js(&Listing { entries: read.into_iter().map(listed).collect(), could_be_answer }))
}
