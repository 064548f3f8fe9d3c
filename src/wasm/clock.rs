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

/// Like [`work_for`], for work that may fail and tells whether it is done.
#[cfg(feature = "wasm-lab")]
pub fn try_work_for<E>(
    milliseconds: f64,
    mut work: impl FnMut() -> Result<bool, E>,
) -> Result<bool, E> {
    let ended = || Some(work()).filter(|done| !matches!(done, Ok(false)));
    work_for(milliseconds, ended).unwrap_or(Ok(false))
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
