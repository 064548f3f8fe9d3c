//! Audits of heuristics.

use crate::lab::audit::{Auditor, Standard};
use crate::notation::read_goal;
use crate::wasm::clock::try_work_for;
use crate::wasm::convert::{Fields, read_request, to_js};
use crate::{Error, HeuristicKind, Scrambler, Size};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Auditing(Auditor);

#[wasm_bindgen]
impl Auditing {
    /// `values`, if there are any, take the place of the request's heuristic.
    #[wasm_bindgen(constructor)]
    pub fn new(request: Fields, against: &str, values: Option<String>) -> Result<Self, Error> {
        let request = read_request(request)?;
        let standard = Standard { cost: request.options.costs(), against: against.parse()? };
        let goal = read_goal(&request.goal, request.size)?;
        Ok(Self(match (values, request.options.heuristic) {
            (Some(_), Some(kind)) => {
                return Err(Error::bad_option("heuristic", kind.name(), "undefined (with values)"));
            }
            (Some(values), None) => Auditor::of_values(&values, &goal, request.size, standard)?,
            (None, kind) => {
                let goal = goal.board(request.size.unwrap_or(Size::EIGHT));
                Auditor::new(kind.unwrap_or(HeuristicKind::Manhattan), &goal, standard)?
            }
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "T.Audit | null")]
    pub fn advance(&mut self, milliseconds: f64) -> Result<JsValue, Error> {
        let is_done = try_work_for(milliseconds, || self.0.advance())?;
        Ok(to_js(&is_done.then(|| self.0.so_far())))
    }

    #[wasm_bindgen(unchecked_return_type = "T.Audit")]
    pub fn progress(&self) -> JsValue {
        to_js(self.0.so_far())
    }
}

/// Every board that reaches a goal, one a line.
#[wasm_bindgen(js_name = allBoards)]
pub fn all_boards(goal: &str) -> Result<String, Error> {
    Ok(Scrambler::all(&goal.parse()?)?.map(|board| format!("{board}\n")).collect())
}

/// Fails if the request's options do not suit its puzzle, or its formula cannot be used.
#[wasm_bindgen(js_name = checkRequest)]
pub fn check_request(request: Fields) -> Result<(), Error> {
    let request = read_request(request)?;
    crate::search::Settings::watched(&request.puzzle()?, &request.options).map(drop)
}
