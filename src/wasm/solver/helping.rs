//! One board on many workers. They share no memory, so tasks, results and tables cross as values.

use super::solving::Solving;
use crate::pattern::CacheEntry;
use crate::tasks::{Running, Task, Work};
use crate::wasm::clock::work_for;
use crate::wasm::convert::to_js;
use serde_wasm_bindgen::{Error, from_value};
use std::sync::Arc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Solving {
    #[wasm_bindgen(unchecked_return_type = "object | null")]
    pub fn lend(&mut self) -> JsValue {
        to_js(&self.0.lend())
    }

    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back(&mut self, task: JsValue, result: JsValue) -> Result<(), Error> {
        self.0.take_back(&from_value(task)?, from_value(result)?);
        Ok(())
    }
}

#[wasm_bindgen]
pub struct Helping(Running);

#[wasm_bindgen]
impl Helping {
    #[wasm_bindgen(constructor)]
    pub fn new(task: JsValue) -> Result<Self, Error> {
        Ok(Self(Running::new(from_value(task)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "object | null")]
    pub fn advance(&mut self, milliseconds: f64) -> JsValue {
        to_js(&work_for(milliseconds, || self.0.advance()))
    }

    pub fn progress(&self) {}
}

/// The number of the table that a task builds, if that is its work.
#[wasm_bindgen(js_name = tableOf)]
pub fn table_of(task: JsValue) -> Result<Option<usize>, Error> {
    Ok(match from_value::<Task>(task)?.work {
        Work::Table(_, index) => Some(index),
        _ => None,
    })
}

/// The numbers of the tables that a task needs, and that this worker lacks.
#[wasm_bindgen(js_name = missingTables)]
pub fn missing_tables(task: JsValue) -> Result<Vec<usize>, Error> {
    let task: Task = from_value(task)?;
    Ok(match task.work {
        Work::Search(tier, _) => task.tables_of(tier).missing(),
        _ => Vec::new(),
    })
}

fn tables_for(task: JsValue) -> Result<Option<Arc<CacheEntry>>, Error> {
    let task: Task = from_value(task)?;
    Ok(task.tier().map(|tier| task.tables_of(tier)))
}

#[wasm_bindgen(js_name = tableBits)]
pub fn table_bits(task: JsValue, index: usize) -> Result<Option<js_sys::BigUint64Array>, Error> {
    Ok(tables_for(task)?.and_then(|tables| Some(tables.table(index)?.bits[..].into())))
}

#[wasm_bindgen(js_name = addTable)]
pub fn add_table(task: JsValue, index: usize, bits: Vec<u64>) -> Result<(), Error> {
    if let Some(tables) = tables_for(task)? {
        tables.add_table(index, bits);
    }
    Ok(())
}
