//! Trials and experiments, for the Compare view. They run in the worker.

use crate::Error;
use crate::choices::whole_number;
use crate::lab::compare::{DepthStudy, Measurement, TEXTBOOK_RACE, Trial};
use crate::lab::methods::MethodStudy;
use crate::wasm::clock::{now, try_work_for, work_for};
use crate::wasm::convert::{Fields, read_request, to_js};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Measuring(Trial);

#[wasm_bindgen]
impl Measuring {
    #[wasm_bindgen(constructor)]
    pub fn new(request: Fields) -> Result<Self, JsValue> {
        let request = read_request(request)?;
        Ok(Self(Trial::new(&request.puzzle()?, &request.options)?))
    }

    #[wasm_bindgen(unchecked_return_type = "T.Measurement | null")]
    pub fn advance(&mut self, milliseconds: f64) -> Result<JsValue, Error> {
        let measurement = work_for(milliseconds, || self.0.advance(now));
        Ok(to_js(&measurement.map(Measurement::checked).transpose()?))
    }

    pub fn progress(&self) -> f64 {
        self.0.expanded() as f64
    }
}

#[wasm_bindgen]
pub struct Studying(DepthStudy);

#[wasm_bindgen]
impl Studying {
    #[wasm_bindgen(constructor)]
    pub fn new(boards: &str, seed: &str) -> Result<Self, Error> {
        let contenders = TEXTBOOK_RACE.iter().map(|text| text.parse()).collect::<Result<_, _>>()?;
        Ok(Self(DepthStudy::new(
            contenders,
            whole_number("boards", boards)?,
            whole_number("seed", seed)?,
        )?))
    }

    #[wasm_bindgen(unchecked_return_type = "T.DepthRow[] | null")]
    pub fn advance(&mut self, milliseconds: f64) -> Result<JsValue, Error> {
        let is_done = try_work_for(milliseconds, || self.0.advance())?;
        Ok(to_js(&is_done.then_some(&self.0.rows)))
    }

    #[wasm_bindgen(unchecked_return_type = "[share: number, rows: T.DepthRow[]]")]
    pub fn progress(&self) -> JsValue {
        to_js(&(self.0.share_done(), &self.0.rows))
    }
}

#[wasm_bindgen]
pub struct Surveying(MethodStudy);

#[wasm_bindgen]
impl Surveying {
    /// `race` has the configurations, split by `;`.
    #[wasm_bindgen(constructor)]
    pub fn new(race: &str, boards: &str, seed: &str) -> Result<Self, Error> {
        let contenders = race.split(';').map(str::parse).collect::<Result<_, _>>()?;
        Ok(Self(MethodStudy::new(
            contenders,
            whole_number("boards", boards)?,
            whole_number("seed", seed)?,
        )?))
    }

    #[wasm_bindgen(unchecked_return_type = "T.MethodRow[] | null")]
    pub fn advance(&mut self, milliseconds: f64) -> Result<JsValue, Error> {
        let is_done = try_work_for(milliseconds, || self.0.advance())?;
        Ok(to_js(&is_done.then(|| self.0.rows())))
    }

    #[wasm_bindgen(unchecked_return_type = "[share: number, rows: T.MethodRow[]]")]
    pub fn progress(&self) -> JsValue {
        to_js(&(self.0.share_done(), self.0.rows()))
    }
}
