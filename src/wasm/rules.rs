//! Questions about boards that are answered at once, on the page's own thread.

use super::convert::{Fields, read_request, to_js};
use crate::lab::{Overview, path_steps};
use crate::{Board, Error, Moves, NamedGoal};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(unchecked_return_type = "T.Overview")]
pub fn overview(request: Fields) -> Result<JsValue, JsValue> {
    Ok(to_js(&Overview::new(&read_request(request)?)?))
}

#[wasm_bindgen(js_name = namedGoal)]
pub fn named_goal(name: &str, size: &str) -> Result<String, Error> {
    Ok(name.parse::<NamedGoal>()?.board(size.parse()?).to_string())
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
