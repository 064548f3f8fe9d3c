//! Work that can take a while, and so runs in the worker.

use crate::choices::whole_number;
use crate::wasm::clock::work_for;
use crate::wasm::convert::{Fields, error_report, read_request, to_js};
use crate::{Error, Job, Report, Request, Scrambler};
use js_sys::Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Solving(pub(super) Job);

#[wasm_bindgen]
impl Solving {
    #[wasm_bindgen(constructor)]
    pub fn new(request: Fields) -> Result<Self, JsValue> {
        let request = read_request(request)?;
        Ok(Self(Job::of_posed(&request.pose(&request.start)?, &request.options)?))
    }

    #[wasm_bindgen(unchecked_return_type = "T.Report | null")]
    pub fn advance(&mut self, milliseconds: f64) -> Result<JsValue, Error> {
        Ok(to_js(&work_for(milliseconds, || self.0.advance()).map(Report::checked).transpose()?))
    }

    #[wasm_bindgen(unchecked_return_type = "T.SolveProgress")]
    pub fn progress(&self) -> JsValue {
        to_js(&self.0.progress())
    }
}

#[wasm_bindgen]
pub struct SolvingAll {
    request: Request,
    /// Texts, which stay in JavaScript until their turn: copying them all at once would block.
    starts: Array,
    job: Option<Job>,
    answers: Array,
}

#[derive(Serialize)]
struct BatchProgress {
    done: u32,
    total: u32,
}

#[wasm_bindgen]
impl SolvingAll {
    #[wasm_bindgen(constructor)]
    pub fn new(request: Fields, starts: Option<Array>) -> Result<Self, JsValue> {
        let request = read_request(request)?;
        request.check()?;
        let starts = starts.ok_or_else(|| Error::bad_option("starts", "", "[board, board, …]"))?;
        Ok(Self { request, starts, job: None, answers: Array::new() })
    }

    #[wasm_bindgen(
        unchecked_return_type = "(T.Report | T.Fault & { status: 'error', line: number, message: string })[] | undefined"
    )]
    pub fn advance(&mut self, milliseconds: f64) -> Option<Array> {
        work_for(milliseconds, || self.step())
    }

    fn step(&mut self) -> Option<Array> {
        let done = self.answers.length();
        if done == self.starts.length() {
            return Some(self.answers.clone());
        }
        let begin = || {
            let start = self.starts.get(done).as_string().unwrap_or_default();
            Job::of_posed(&self.request.pose(&start)?, &self.request.options)
        };
        let answer = match self.job.take().map_or_else(begin, Ok) {
            Ok(job) => self.job.insert(job).advance()?.checked(),
            Err(error) => Err(error),
        };
        let answer = match answer {
            Ok(report) => to_js(&report),
            Err(error) => error_report(&error, done as usize + 1),
        };
        self.job = None;
        self.answers.push(&answer);
        None
    }

    #[wasm_bindgen(unchecked_return_type = "{ done: number, total: number }")]
    pub fn progress(&self) -> JsValue {
        to_js(&BatchProgress { done: self.answers.length(), total: self.starts.length() })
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
