//! Practice questions, for the Learn view.

use crate::choices::whole_number;
use crate::lab::practice::Quiz;
use crate::wasm::convert::{Fields, read_request, to_js};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = dealQuiz, unchecked_return_type = "T.Quiz")]
pub fn deal_quiz(request: Fields, seed: &str) -> Result<JsValue, JsValue> {
    let request = read_request(request)?;
    Ok(to_js(&Quiz::deal(&request.puzzle()?, &request.options, whole_number("seed", seed)?)?))
}
