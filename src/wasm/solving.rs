//! Work that can take a while, and so runs in the worker.

use super::convert::{Fields, read_request, to_js, work_for};
use crate::choices::whole_number;
use crate::{Error, Job, Scrambler};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Solving(Job);

#[wasm_bindgen]
impl Solving {
    #[wasm_bindgen(constructor)]
    pub fn new(request: Fields) -> Result<Self, JsValue> {
        let request = read_request(request)?;
        Ok(Self(Job::new(&request.puzzle()?, &request.options)?))
    }

    #[wasm_bindgen(unchecked_return_type = "T.Report | null")]
    pub fn advance(&mut self, milliseconds: f64) -> JsValue {
        to_js(&work_for(milliseconds, || self.0.advance()))
    }

    #[wasm_bindgen(unchecked_return_type = "T.Counters")]
    pub fn progress(&self) -> JsValue {
        to_js(&self.0.counters())
    }
}

#[wasm_bindgen]
pub fn scramble(goal: &str, seed: u32, count: usize, distance: &str) -> Result<Vec<String>, Error> {
    let scrambler = match distance {
        "" => Scrambler::uniform(goal.parse()?, seed.into()),
        _ => {
            Scrambler::at_distance(goal.parse()?, whole_number("distance", distance)?, seed.into())?
        }
    };
    Ok(scrambler.take(count).map(|board| board.to_string()).collect())
}
