//! What must hold for every filter and every look. The headers drive it all, so a new filter is tested with no change here.

use crate::clip::{self, Clip};
use crate::pictures::{difference, engine, paint, small_photo};
use funhouse::filter::{Filter, Kind, Param};
use funhouse::native::{Engine, Picture};
use std::rc::Rc;

/// Its defaults are defined to change nothing.
const NEUTRAL: &str = "adjust";

fn filters(engine: &Engine) -> Vec<Rc<Filter>> {
    engine.catalogue.filters().cloned().collect()
}

fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn is_black(picture: &Picture) -> bool {
    picture.rgba.as_chunks().0.iter().all(|&[r, g, b, a]| r.max(g).max(b).min(a) < 8)
}

/// The ends of a parameter's range, or all its options, and a value in between where those are all alike.
fn trials(param: &Param) -> Vec<String> {
    let repeated = |value: f32| vec![value.to_string(); param.default.numbers.len()].join(" ");
    let between = param.min + (param.max - param.min) * 0.37;
    match param.kind {
        Kind::Number | Kind::Point => [param.min, param.max, between].map(repeated).into(),
        Kind::Integer => [param.min, param.max, between.round()].map(repeated).into(),
        Kind::Numbers => [param.min, param.max].map(repeated).into(),
        Kind::Rect => vec!["0 0 1 1".into(), "0.1 0.2 0.3 0.3".into()],
        Kind::Colour => vec!["#39f".into(), "#fc6".into()],
        Kind::Choice => param.options.clone(),
        Kind::Image => [param.options.clone(), vec!["url(picture)".into()]].concat(),
    }
}

fn chain_with(filter: &Filter, param: &Param, value: &str) -> String {
    let condition = if param.when.is_empty() { String::new() } else { format!(", {}", param.when) };
    format!("{}({}={value}{condition})", filter.name, param.name)
}

/// The cat, between a strip of every hue and a strip of greys.
fn scene() -> Picture {
    let cat = small_photo();
    paint(cat.size, |x, y| {
        let hue = |phase: f32| (128.0 + 127.0 * (y as f32 / 16.0 - phase).cos()) as u8;
        let grey = (y * 3).min(255) as u8;
        match x {
            0..22 => [hue(0.0), hue(2.1), hue(4.2), 255],
            140.. => [grey, grey, grey, 255],
            _ => cat.pixel(x, y),
        }
    })
}

fn engine_with_picture() -> Engine {
    let mut engine = engine();
    let blob = |x: u32, y: u32| if x.abs_diff(24).max(y.abs_diff(30)) < 12 { 255 } else { 0 };
    let picture = paint([64, 64], |x, y| [blob(x, y), blob(x, y).max(y as u8 * 2), blob(x, y).max(x as u8), 255]);
    engine.add_image("picture", &picture).unwrap();
    engine
}

#[test]
fn every_filter_changes_the_picture_and_responds_to_each_parameter() {
    let mut engine = engine_with_picture();
    let mut clip = Clip::new(&engine, &scene());
    let mut faults = Vec::new();
    for filter in filters(&engine) {
        let frames = clip::frames_for(&filter);
        let plain = clip.play(&mut engine, "", frames);
        let change = difference(&clip.play(&mut engine, &filter.name, frames), &plain);
        if (change < 0.5) != (filter.name == NEUTRAL) {
            faults.push(format!("{} changes the picture by {change:.2}", filter.name));
        }
        for param in &filter.params {
            let usual = clip.play(&mut engine, &chain_with(&filter, param, &param.initial), frames);
            let mut responses = Vec::new();
            for value in trials(param).iter().filter(|value| **value != param.initial) {
                let chain = chain_with(&filter, param, value);
                let picture = clip.play(&mut engine, &chain, frames);
                responses.push(difference(&picture, &usual) > 0.02);
                if is_black(&picture) {
                    faults.push(format!("{chain} is black"));
                }
            }
            // A late stage may look like the result, as when no highlight is in view.
            let every_option_counts = matches!(param.kind, Kind::Choice | Kind::Image) && param.name != "stage";
            if !responses.contains(&true) || every_option_counts && responses.contains(&false) {
                faults.push(format!("{} ignores {}: {responses:?}", filter.name, param.name));
            }
        }
    }
    assert_none(faults);
}

/// The filter, rewired to call each of its passes at every pixel. Red shows a result that is not finite. Green and blue
/// are the calls of `source` in 256ths, each pass's weighted by the area that it draws.
fn probe(filter: &Filter, shares: &[f32]) -> String {
    let mut code = filter.code.replace("fn shade(", "fn probed(").replace("source(", "counted(");
    let passes = filter.passes.iter().zip(shares).filter(|(pass, _)| pass.mesh.is_none());
    let calls = passes.map(|(pass, share)| (format!("shade_{}", pass.name), *share)).chain([("probed".into(), 1.0)]);
    let body: String =
        calls.map(|(name, share)| format!("probe_share = {share:?}; bad |= broken({name}(uv));")).collect();
    code += &format!(
        "var<private> probe_share: f32; var<private> probe_reads: f32;
        fn counted(uv: vec2f) -> vec4f {{ probe_reads += probe_share; return source(uv); }}
        fn broken(c: vec4f) -> bool {{ return any((bitcast<vec4u>(c) & vec4u(0x7f800000u)) == vec4u(0x7f800000u)); }}
        fn shade(uv: vec2f) -> vec4f {{
            var bad = false; {body}
            return vec4f(f32(bad), f32(u32(probe_reads)) / 255.0, fract(probe_reads), 1.0);
        }}"
    );
    code
}

#[test]
fn every_filter_is_finite_at_the_ends_of_its_ranges_and_declares_its_reads() {
    let mut engine = engine_with_picture();
    // Odd sides put a pixel on the very centre, and flat areas have no gradient: both invite a division by zero.
    let cat = small_photo();
    let flats = [[0, 0, 0, 255], [255; 4], [0; 4]];
    let awkward = paint([75, 51], |x, y| flats.get(x as usize / 10).copied().unwrap_or(cat.pixel(x * 2, y)));
    let (mut clip, mut faults) = (Clip::new(&engine, &awkward), Vec::new());
    for filter in filters(&engine) {
        let values: Vec<_> = filter.params.iter().map(|param| param.default.clone()).collect();
        // At 720p, once it has settled.
        let variables = [1280.0, 720.0, 1280.0, 720.0, 1000.0, 1000.0];
        let shares = filter.passes.iter().map(|pass| {
            [(&pass.width, 1280.0), (&pass.height, 720.0), (&pass.repeat, 1.0)]
                .map(|(expr, whole)| {
                    expr.as_ref().map_or(1.0, |expr| expr.evaluate(variables, &values).max(0.0) / whole)
                })
                .iter()
                .product()
        });
        engine.define(&filter.name, &probe(&filter, &shares.collect::<Vec<f32>>())).unwrap();
        let counts = clip.play(&mut engine, &filter.name, 1).rgba;
        let total: f32 = counts.chunks(4).map(|pixel| f32::from(pixel[1]) + f32::from(pixel[2]) / 255.0).sum();
        let reads = total / (counts.len() / 4) as f32;
        // A quarter of a read is left for passes of a few texels.
        if !filter.reads.is_some_and(|declared| reads <= declared + 0.25) {
            faults.push(format!("{} declares {:?} reads and makes {reads:.2}", filter.name, filter.reads));
        }
        let varied = |param| trials(param).into_iter().map(|value| chain_with(&filter, param, &value));
        for chain in filter.params.iter().flat_map(varied).chain([filter.name.clone()]) {
            if clip.play(&mut engine, &chain, clip::frames_for(&filter).min(2)).rgba.chunks(4).any(|pixel| pixel[0] > 0)
            {
                faults.push(format!("{chain} gives NaN or infinity"));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn every_filter_keeps_transparency() {
    let mut engine = engine();
    let mut clip = Clip::new(&engine, &paint([48, 32], |_, _| [0; 4]));
    // These draw an object of their own, such as a paper border, around the picture.
    let own_object = ["torn", "jigsaw", "surface"];
    let mut faults = Vec::new();
    for filter in filters(&engine).iter().filter(|filter| !own_object.contains(&filter.name.as_str())) {
        if clip.play(&mut engine, &filter.name, 2).rgba.chunks(4).any(|pixel| pixel[3] > 0) {
            faults.push(format!("{} makes a clear picture opaque", filter.name));
        }
    }
    assert_none(faults);
}

#[test]
fn filters_with_a_memory_keep_time_at_any_frame_rate_and_rest_with_the_clock() {
    let mut engine = engine();
    let mut clip = Clip::new(&engine, &scene());
    let mut faults = Vec::new();
    for Filter { name, .. } in filters(&engine).iter().map(Rc::as_ref).filter(|filter| clip::remembers(filter)) {
        let mut at = |rate: u32, seconds_a_frame: f32| clip.play_at(&mut engine, name, rate + 1, seconds_a_frame, 0);
        let (slow, fast) = (at(30, 1.0 / 30.0), at(120, 1.0 / 120.0));
        // What a filter that counted frames would get wrong: as many frames, but in a quarter of the time.
        let hurried = clip.hurried(&mut engine, name, 31, 1.0 / 30.0, 4.0);
        let (error, yardstick) = (difference(&slow, &fast), difference(&slow, &hurried));
        if error > 0.4 * yardstick {
            faults.push(format!(
                "{name} differs by {error:.1} between 30 and 120 frames a second, against {yardstick:.1}"
            ));
        }
        let [paused, still_paused] = [1, 20].map(|rests| clip.play_at(&mut engine, name, 31, 1.0 / 30.0, rests));
        if difference(&paused, &still_paused) > 0.1 || difference(&paused, &slow) > 1.0 {
            faults.push(format!("{name} moves while the clock stands still"));
        }
    }
    assert_none(faults);
}

#[test]
fn every_filter_has_help_and_a_lesson_whose_links_work() {
    let engine = engine();
    let mut faults = Vec::new();
    for filter in filters(&engine) {
        let links: Vec<&str> = filter.lesson.split("](#").skip(1).filter_map(|rest| rest.split(')').next()).collect();
        if links.is_empty() || filter.lesson.len() < 200 || filter.params.iter().any(|param| param.help.is_empty()) {
            faults.push(format!("{} lacks a lesson, a link or help", filter.name));
        }
        if !["Warp", "Colour", "Light", "Art", "Process", "Time"].contains(&filter.category.as_str()) {
            faults.push(format!("{} is in no known category", filter.name));
        }
        for chain in links.iter().map(|link| format!("{}({})", filter.name, link.replace('+', " "))) {
            faults.extend(engine.catalogue.resolve(&chain).err().map(|error| format!("{chain}: {error}")));
        }
    }
    assert_none(faults);
}

#[test]
fn every_look_differs_from_the_source_and_from_every_other() {
    let looks: Vec<serde_json::Value> = serde_json::from_str(include_str!("../../www/looks.json")).unwrap();
    assert!(looks.len() >= 100);
    let mut engine = engine();
    let mut clip = Clip::new(&engine, &scene());
    let mut seen = vec![("the source", clip.play(&mut engine, "", clip::LONG))];
    let mut faults = Vec::new();
    for look in &looks {
        let [name, _, chain] = ["name", "category", "chain"].map(|key| look[key].as_str().unwrap());
        let stages = engine.catalogue.resolve(chain).unwrap_or_else(|error| panic!("{name}: {error}"));
        let picture =
            clip.play(&mut engine, chain, stages.iter().map(|stage| clip::frames_for(&stage.filter)).max().unwrap());
        if is_black(&picture) {
            faults.push(format!("{name} is black"));
        }
        let alike = seen.iter().filter(|(other, theirs)| *other == name || difference(theirs, &picture) < 3.0);
        faults.extend(alike.map(|(other, _)| format!("{name} is much like {other}")));
        seen.push((name, picture));
    }
    assert_none(faults);
}
