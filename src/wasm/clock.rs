//! Work in slices of time.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Pages, workers and Node all have it, though not on the same kind of global object.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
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
