//! The workbench, for a worker of the page to call.

use onslaught::workbench;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The worker defines it.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f64);
}

/// Both the call and its reply are JSON.
#[wasm_bindgen]
pub fn call(call: &str) -> String {
    workbench::reply(call, &|share| report_progress(share))
}

/// The TypeScript declarations of every call and reply.
#[wasm_bindgen]
pub fn declarations() -> String {
    workbench::declarations()
}
