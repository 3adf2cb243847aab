//! The tools behind the lessons, the editor and the exercises.

use crate::pictures::{engine, paint, small_photo};
use funhouse::native::{Engine, Picture};
use funhouse::tools::{budget, chart, measure, plain, probe};

fn shade(body: &str) -> String {
    format!("fn shade(uv: vec2f) -> vec4f {{\n{body}\n}}")
}

fn trial(engine: &mut Engine, code: &str) -> funhouse::Result<()> {
    let Some(trial) = budget::trial(code)? else { return Ok(()) };
    engine.define("trial", &trial)?;
    budget::verdict(&engine.apply("trial", &paint([4, 3], |x, y| [x as u8 * 60, y as u8 * 90, 99, 255]))?.rgba)
}

#[test]
fn an_endless_loop_is_cut_off_and_refused_on_its_line() {
    let mut engine = engine();
    for endless in [
        "while x < 2.0 { x *= 0.5; }",
        "\u{a0}\u{200e}while\u{2028}x < 2.0 { x *= 0.5; } // \u{85}while x < 2.0 {}",
        "for (var i = 0; i < 9; i *= 2) { for (;x < 0.0;) {} continue; }",
        "loop /* { */ { if x > 2.0 { return vec4f(x); } continuing { x *= 0.5; } }",
    ] {
        let code = shade(&format!("var x = uv.x; var budget0000_left = 1u;\r\n{endless}\nreturn vec4f(1.0);"));
        assert_eq!(trial(&mut engine, &code).unwrap_err().line, Some(3), "{endless}");
        engine.define("cut", &budget::guard(&code).unwrap()).unwrap();
        assert_eq!(engine.apply("cut cut", &paint([2, 2], |_, _| [0, 0, 0, 255])).unwrap().pixel(1, 1), [255; 4]);
    }
    let in_pass = "//! pass p\nfn shade_p(uv: vec2f) -> vec4f {\nloop { if uv.x > 2.0 { return vec4f(); } }\n}\n";
    assert_eq!(trial(&mut engine, &(in_pass.to_string() + &shade("return p(uv);"))).unwrap_err().line, Some(3));
}

#[test]
fn each_call_of_a_fused_filter_has_the_whole_budget() {
    let mut engine = engine();
    let code =
        shade("var n = 0.0; for (var i = 0; i < 15000; i++) { n += 1.0; } return vec4f(vec3f(n / 15000.0), 1.0);");
    trial(&mut engine, &code).unwrap();
    engine.define("long", &budget::guard(&code).unwrap()).unwrap();
    engine.define("twice", &format!("//! reads: 1\n{}", shade("return source(uv) * source(uv.yx);"))).unwrap();
    assert_eq!(engine.apply("long twice", &paint([2, 2], |_, _| [0; 4])).unwrap().pixel(0, 0), [255; 4]);
}

#[test]
fn the_budget_changes_no_built_in_filter_and_each_can_be_probed() {
    let mut engine = engine();
    for filter in engine.catalogue.filters().cloned().collect::<Vec<_>>() {
        let guarded = budget::guard(&filter.code).unwrap();
        engine.define("guarded", &guarded).unwrap_or_else(|error| panic!("{}: {error}", filter.name));
        let probe = probe::derive(&guarded, "", 640.0, 360.0).unwrap();
        engine.define("probe", &probe).unwrap_or_else(|error| panic!("{}: {error}", filter.name));
        trial(&mut engine, &filter.code).unwrap_or_else(|error| panic!("{}: {error}", filter.name));
        if ["mosaic", "oil", "blur"].contains(&filter.name.as_str()) {
            assert!(engine.apply("guarded", &small_photo()) == engine.apply(&filter.name, &small_photo()));
        }
    }
}

#[test]
fn passes_that_draw_much_share_the_budget() {
    let body = shade("for (var i = 0; i < 1000; i++) {}\nreturn source(uv);");
    let filter =
        |options| format!("//! pass p: {options}\n{}\n{}", body.replace("shade", "shade_p"), shade("return p(uv);"));
    let mut engine = engine();
    trial(&mut engine, &filter("repeat = 8")).unwrap();
    assert_eq!(trial(&mut engine, &filter("repeat = 200")).unwrap_err().line, Some(3));
    assert_eq!(budget::guard(&filter("repeat = 99, width = 8000")).unwrap_err().line, Some(1));
}

#[test]
fn calls_that_double_are_refused() {
    let doubling: String = (1..60).map(|n| format!("fn f{n}() {{ f{0}(); f{0}(); }}\n", n - 1)).collect();
    let error = budget::guard(&format!("fn f0() {{}}\n{doubling}{}", shade("f59(); return vec4f();"))).unwrap_err();
    assert!(error.message.contains("too many calls"), "{error}");
}

#[test]
fn no_text_panics_the_rewriters() {
    let pieces =
        ["fn ", "shade", "(", ")", "{", "}", "->", "loop", " for ", ";", "é", "\n", "//! reads: 1\n", "budget"];
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..3000 {
        let noise: String = (0..random.usize(..14)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        for code in [shade(&noise), noise.clone() + &shade("loop {}")] {
            if let Ok(guarded) = budget::guard(&code) {
                assert!(guarded.lines().count() >= code.lines().count());
            }
            let _ = (budget::trial(&code), probe::derive(&code, "", 9.0, 9.0), plain::explain(&code, &noise, 2));
            assert!(!budget::inert(&code).contains("loop"));
        }
    }
}

/// The places read for a pixel of `picture`, in pixels.
fn reads(engine: &mut Engine, name: &str, args: &str, picture: &Picture, [x, y]: [f32; 2]) -> Vec<[f32; 2]> {
    let [width, height] = picture.size.map(|side| side as f32);
    let code = engine.catalogue.get(name).unwrap().code.clone();
    engine.define("probe", &probe::derive(&code, &format!("f({args})"), width, height).unwrap()).unwrap();
    let at = engine.catalogue.get("probe").unwrap().params.last().unwrap().name.clone();
    let chain = format!("probe({at}={} {}, {args})", x / width, y / height);
    let found = probe::decode(&engine.apply(&chain, picture).unwrap().rgba);
    assert_eq!(found[0], 0.0, "partial");
    found[1..]
        .chunks(5)
        .map(|read| [read[0] * width, read[1] * height].map(|at| (at * 100.0).round() / 100.0))
        .collect()
}

#[test]
fn the_probe_follows_reads_through_passes_and_repeats() {
    let (mut engine, photo) = (engine(), small_photo());
    assert_eq!(reads(&mut engine, "emboss", "", &photo, [40.5, 20.5]), [[39.5, 19.5], [40.5, 20.5]]);
    assert_eq!(reads(&mut engine, "kernel", "", &photo, [40.5, 20.5]).len(), 9);
    assert_eq!(reads(&mut engine, "mosaic", "", &photo, [70.5, 40.5]), [[64.5, 32.5]]);
    let averaged = reads(&mut engine, "mosaic", "size=4, sample=average", &photo, [6.5, 1.5]);
    assert_eq!(averaged, [[5.0, 1.0], [7.0, 1.0], [5.0, 3.0], [7.0, 3.0]]);

    let walk = "//! integer steps = 3 in 0..9\n//! pass job\n//! pass walk: into = job, repeat = steps
        fn shade_job(uv: vec2f) -> vec4f { return source(uv); }
        fn shade_walk(uv: vec2f) -> vec4f { return job(uv + vec2f(f32(iteration + 1), 0.0) / resolution); }\n";
    engine.define("walk", &(walk.to_string() + &shade("return job(uv);"))).unwrap();
    assert_eq!(reads(&mut engine, "walk", "", &photo, [10.5, 5.5]), [[16.5, 5.5]]);
    assert_eq!(reads(&mut engine, "walk", "steps=0", &photo, [10.75, 5.5]), [[10.5, 5.5], [11.5, 5.5]]);
}

#[test]
fn errors_are_in_plain_words_on_the_authors_line() {
    let mut engine = engine();
    for (body, line, words) in [
        ("let a = 1.0;\nreturn sauce(uv);", 3, "Nothing is called “sauce”"),
        ("let a = 1.0\n\nreturn source(uv);", 2, "“;” is missing"),
        ("let a = 1.0;\na = 2.0;\nreturn source(uv);", 3, "with “var”"),
        ("let a = 1.0;\nreturn uv;", 3, "wrong type"),
        ("let a = 1i;\nlet b = uv.x * a;\nreturn source(uv);", 3, "different types"),
        ("let a = 1i;\nreturn source(uv.x);", 3, "type"),
        ("var a = 1i;\na = uv.x;\nreturn source(uv);", 3, "type"),
        ("let a = 1i;\nlet b = mix(uv, source(uv), 0.5);\nreturn source(uv);", 3, "type"),
        ("let a = 1i;\nlet b = source(uv) + uv;\nreturn source(uv);", 3, "different types"),
        ("let a = 1i;\nreturn vec4f(uv, 1.0);", 3, "component"),
        ("let a = 1i;", 1, "end in a “return”"),
    ] {
        let error = engine.define("bad", &shade(body)).unwrap_err();
        let plain = plain::explain(&shade(body), &error.message, error.line.unwrap());
        assert!(plain.message.contains(words) && plain.line == Some(line), "{error} became {plain}");
    }
}

#[test]
fn the_score_and_the_heat_map_count_the_same_pixels() {
    let target = paint([10, 10], |_, _| [100, 100, 100, 255]).rgba;
    let result = paint([10, 10], |x, _| [100, if x < 3 { 180 } else { 103 }, 100, 255]).rgba;
    assert_eq!((measure::score(&target, &target), measure::score(&result, &target)), (100, 70));
    assert_eq!(measure::heat_map(&result, &target).chunks(4).filter(|pixel| pixel[..3] == [0; 3]).count(), 70);
    assert_eq!(measure::heat_map(&[255; 4], &[0; 4])[0], 255);
}

#[test]
fn the_charts_hold_the_values_that_they_name() {
    let counts = |name| measure::histogram(&chart::draw(name, 256, 24).unwrap());
    assert!(counts("ramp").iter().all(|&count| count > 0));
    assert_eq!([counts("checkerboard")[0], counts("checkerboard")[255]], [128 * 24; 2]);
    let bars = Picture { size: [8, 2], rgba: chart::draw("Bars", 8, 2).unwrap() };
    assert_eq!([bars.pixel(1, 0), bars.pixel(6, 1)], [[255, 255, 0, 255], [0, 0, 191, 255]]);
    assert!(chart::draw("gird", 8, 8).unwrap_err().message.contains("“grid”"));
}
