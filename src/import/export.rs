//! Shadertoy's JSON, from its export or its API. It is rewritten as the one text that people paste.

use super::{Translation, shadertoy, tidy};
use crate::{Error, Result};
use serde_json::Value;

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn string(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn translate(json: &str) -> Result<Translation> {
    let root: Value = serde_json::from_str(json)
        .map_err(|error| Error::in_filter(error.line().max(1) as u32, format!("This is not valid JSON: {error}.")))?;
    let shaders = root.get("shaders").unwrap_or(&root);
    let shader = match shaders.as_array().map(Vec::as_slice) {
        None => root.get("Shader").unwrap_or(&root),
        Some([only]) => only,
        Some(all) => return Err(Error::in_filter(1, format!("This export holds {} shaders. Export one.", all.len()))),
    };
    let passes = list(&shader["renderpass"]);
    if passes.is_empty() {
        return Err(Error::in_filter(1, "This JSON is not a Shadertoy export: it has no “renderpass”."));
    }
    let title = string(&shader["info"]["name"]).replace(char::is_control, " ");
    let mut text = if title.is_empty() { String::new() } else { format!("//! title: {title}\n") };
    let (names, mut starts) = (tab_names(passes)?, Vec::new());
    for (pass, name) in passes.iter().zip(&names) {
        text += &format!("//! {name}\n");
        // A channel that the export leaves empty shows the picture, like any other that is not assigned.
        list(&pass["inputs"]).iter().for_each(|input| text += &channel(input, passes, &names));
        starts.push((text.matches('\n').count() as u32, name));
        text += &tidy(string(&pass["code"])).replace("//!", "// ");
        text += "\n\n";
    }
    // The JSON has each tab on one line, so the message says where in the tab.
    let translation = shadertoy::translate(&text).map_err(|error| {
        let place = error.line.and_then(|line| starts.iter().rfind(|(start, _)| *start < line).zip(Some(line)));
        let place = place.map(|((start, name), line)| format!("{name}, line {}: ", line - start)).unwrap_or_default();
        Error { message: place + &error.message, line: Some(1), ..error }
    })?;
    Ok(Translation { lines: vec![1; translation.lines.len()], ..translation })
}

fn tab_names(passes: &[Value]) -> Result<Vec<&'static str>> {
    let mut buffers = shadertoy::TABS[1..5].iter();
    let name = |pass: &Value| match string(&pass["type"]) {
        "common" => Ok("Common"),
        "image" => Ok("Image"),
        "buffer" => {
            let letter = string(&pass["name"]).rsplit(' ').next().filter(|letter| letter.len() == 1);
            let named = shadertoy::TABS[1..5].iter().find(|tab| letter.is_some_and(|letter| tab.ends_with(letter)));
            named.or(buffers.next()).copied().ok_or_else(|| Error::in_filter(1, "A shader has at most four buffers."))
        }
        "sound" => Err(Error::in_filter(1, "This shader has a Sound tab, and sound is not supported.")),
        "cubemap" => Err(Error::in_filter(1, "This shader has a Cube tab, and cube maps are not supported.")),
        other => Err(Error::in_filter(1, format!("Tabs of type “{}” are not supported.", crate::text::excerpt(other)))),
    };
    passes.iter().map(name).collect()
}

fn channel(input: &Value, passes: &[Value], names: &[&str]) -> String {
    let word = |value: &Value| -> String { string(value).chars().filter(char::is_ascii_alphabetic).collect() };
    let kind = word(input.get("ctype").unwrap_or(&input["type"]));
    let draws_it =
        |pass: &Value| pass["type"] == "buffer" && list(&pass["outputs"]).iter().any(|out| out["id"] == input["id"]);
    let shows =
        if kind == "buffer" { passes.iter().position(draws_it).map_or("none", |index| names[index]) } else { &kind };
    let sampler = &input["sampler"];
    let upside_down = kind == "webcam" && (sampler["vflip"] == "false" || sampler["vflip"] == false);
    let (number, flip) = (input["channel"].as_u64().unwrap_or(0), if upside_down { "upside down" } else { "" });
    format!("//! iChannel{number}: {shows}, {}, {}, {flip}\n", word(&sampler["filter"]), word(&sampler["wrap"]))
}
