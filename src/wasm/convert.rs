//! Values, errors and the clock, between Rust and JavaScript.

use crate::{Error, Request};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type * as T from "./types.js";
export type Fields = [name: string, value: string][];
"#;

#[wasm_bindgen]
extern "C" {
    /// A request, as pairs of a public name and a value.
    #[wasm_bindgen(typescript_type = "Fields")]
    pub type Fields;

    /// Pages, workers and Node all have it, though not on the same kind of global object.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_throw()
}

pub fn read_request(fields: Fields) -> Result<Request, JsValue> {
    let fields: Vec<(String, String)> = serde_wasm_bindgen::from_value(fields.into())?;
    let mut request = Request::default();
    for (name, value) in &fields {
        request.set(name, value)?;
    }
    Ok(request)
}

/// Bad input is thrown as an `Error` that also has the `code` and the fields.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown: js_sys::Object = js_sys::Error::new(&error.to_string()).into();
        js_sys::Object::assign(&thrown, to_js(&error).unchecked_ref::<js_sys::Object>()).into()
    }
}

/// The time in milliseconds.
pub fn now() -> f64 {
    PERFORMANCE.with(web_sys::Performance::now)
}

/// Repeats a short piece of work until it gives a result or the time is up.
pub fn work_for<T>(milliseconds: f64, mut work: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = now() + milliseconds;
    loop {
        let result = work();
        if result.is_some() || now() >= deadline {
            return result;
        }
    }
}
