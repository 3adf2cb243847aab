//! Filters and chains as JavaScript objects, for controls and galleries.

use super::host::{array, object, set};
use crate::chain::Stage;
use crate::filter::{Filter, Kind};
use js_sys::Array;
use wasm_bindgen::JsValue;

fn text(text: &str) -> JsValue {
    text.into()
}

pub fn filter(filter: &Filter) -> JsValue {
    let params = array(&[]);
    for param in &filter.params {
        let options = array(&[]);
        for option in &param.options {
            options.push(&text(option));
        }
        let [name, kind, initial, when, help] =
            [&param.name, Kind::NAMES[param.kind as usize], &param.initial, &param.when, &param.help].map(text);
        let values = [name, kind, initial, when, help, param.min.into(), param.max.into(), options.into()];
        params.push(&object("name kind initial when help min max options", &values));
    }
    let [name, title, category, lesson, code] =
        [&*filter.name, &filter.title, &filter.category, &filter.lesson, &filter.code].map(text);
    object("name title category lesson code params", &[name, title, category, lesson, code, params.into()])
}

pub fn stages(stages: &[Stage]) -> Array {
    let list = array(&[]);
    for stage in stages {
        let [args, values] = [object("", &[]), object("", &[])];
        for ((param, given), value) in stage.filter.params.iter().zip(&stage.given).zip(&stage.values) {
            let numbers = array(&[]);
            for &number in &value.numbers {
                numbers.push(&number.into());
            }
            set(&values, &param.name, &numbers);
            if let Some(given) = given {
                set(&args, &param.name, &text(given));
            }
        }
        list.push(&object("filter args values", &[filter(&stage.filter), args, values]));
    }
    list
}
