use crate::pictures::{difference, engine, paint, small_photo};
use funhouse::native::Moment;
use funhouse::plan::Linking;

#[test]
fn chains_are_cut_only_where_it_pays() {
    let engine = engine();
    for (chain, passes) in [
        ("", 1),
        ("mirror fisheye mirror", 1),
        ("fisheye comic", 1),
        ("aberration fisheye", 1),
        ("aberration spectral", 2),
        ("fisheye aberration mosaic", 2),
    ] {
        assert_eq!(engine.effect(chain, Linking::Fused).unwrap().plan.passes.len(), passes, "{chain}");
    }
}

#[test]
fn fused_chains_match_the_same_chains_drawn_a_filter_at_a_time() {
    let mut engine = engine();
    let smooth = paint([97, 65], |x, y| [(x * 2) as u8, (y * 3) as u8, (x + y) as u8, 255]);
    let calls = ["mirror", "mirror(0, top)", "fisheye(0.5)", "aberration", "emboss", "comic(1)", "mosaic(2, average)"];
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..12 {
        let chain = (0..random.usize(2..6)).map(|_| random.choice(calls).unwrap()).collect::<Vec<_>>().join(" ");
        let [fused, unfused] = [Linking::Fused, Linking::Unfused].map(|linking| {
            let mut effect = engine.effect(&chain, linking).unwrap();
            engine.frame(&mut effect, &smooth, &Moment::default()).unwrap()
        });
        assert!(difference(&fused, &unfused) < 1.5, "{chain}");
    }
}

#[test]
fn a_pass_that_reads_only_settings_is_drawn_only_when_they_change() {
    let mut engine = engine();
    let code = "//! number level = 0.2 in 0..1\n//! pass fixed\n//! pass live\n//! pass later
        fn shade_fixed(uv: vec2f) -> vec4f { return vec4f(level); }
        fn shade_live(uv: vec2f) -> vec4f { return vec4f(fixed(uv).r + time); }
        fn shade_later(uv: vec2f) -> vec4f { return fixed(uv) * 2.0; }
        fn shade(uv: vec2f) -> vec4f { return vec4f(live(uv).r, later(uv).r, 0.0, 1.0); }";
    engine.define("mixed", code).unwrap();
    let mut effect = engine.effect("mixed", Linking::Fused).unwrap();
    for (level, side, time, passes, expected) in [
        (0.2, 4, 0.0, 4, [51, 102]),
        (0.2, 4, 0.2, 2, [102, 102]),
        (0.2, 4, 0.4, 2, [153, 102]),
        (0.4, 4, 0.4, 4, [204, 204]),
        (0.4, 8, 0.0, 4, [102, 204]),
    ] {
        effect.stages[0].values[0].numbers[0] = level;
        let moment = Moment { time, ..Moment::default() };
        let drawn = engine.frame(&mut effect, &paint([side; 2], |_, _| [0; 4]), &moment).unwrap();
        assert_eq!((effect.passes, &drawn.pixel(1, 1)[..2]), (passes, &expected[..]));
    }
}

#[test]
fn a_pass_that_is_skipped_reads_as_zeros() {
    let mut engine = engine();
    let code = "//! integer runs = 1 in 0..1\n//! pass fixed: repeat = runs
        fn shade_fixed(uv: vec2f) -> vec4f { return vec4f(1.0); }
        fn shade(uv: vec2f) -> vec4f { return vec4f(fixed(uv).rgb, 1.0); }";
    engine.define("skips", code).unwrap();
    let mut effect = engine.effect("skips", Linking::Fused).unwrap();
    for (runs, red) in [(1.0, 255), (0.0, 0)] {
        effect.stages[0].values[0].numbers[0] = runs;
        let drawn = engine.frame(&mut effect, &paint([4; 2], |_, _| [0; 4]), &Moment::default()).unwrap();
        assert_eq!(drawn.pixel(1, 1)[0], red);
    }
}

#[test]
fn a_filter_that_gives_uv_a_new_meaning_still_reads_within_the_picture() {
    let mut engine = engine();
    let ramp = "//! reads: 0\nfn shade(uv: vec2f) -> vec4f { return vec4f(vec3f(uv.x * 0.4), 1.0); }";
    engine.define("ramp", ramp).unwrap();
    for body in ["{ let uv = uv + 1.0; return source(uv); }", "return beyond(uv + 1.0);"] {
        let beyond = "fn beyond(uv: vec2f) -> vec4f { return source(uv); }";
        engine.define("stray", &format!("//! reads: 1\n{beyond} fn shade(uv: vec2f) -> vec4f {{ {body} }}")).unwrap();
        assert_eq!(engine.apply("ramp stray", &paint([200, 2], |_, _| [0; 4])).unwrap().pixel(100, 0)[0], 102);
    }
}

#[test]
fn a_slider_never_recompiles() {
    let (mut engine, photo) = (engine(), small_photo());
    let first = engine.apply("fisheye(0.2) mosaic(4)", &photo).unwrap();
    let compiled = engine.gpu.cached_pipelines();
    let second = engine.apply("fisheye(0.9) mosaic(9, average)", &photo).unwrap();
    assert_eq!(engine.gpu.cached_pipelines(), compiled);
    assert!(difference(&first, &second) > 5.0);
}

#[test]
fn a_filters_names_clash_with_nothing() {
    let mut engine = engine();
    let code = "//! number x = 0.25 in 0..1
        struct Pair { x: f32, time: f32 }
        const time = 0.5;
        var<private> fh: f32 = 2.0;
        fn luma(fh_input: f32) -> f32 { return fh_input * fh; }
        fn saturate(pair: Pair) -> f32 { return luma(pair.x * pair.time); }
        fn shade(uv: vec2f) -> vec4f { return source(uv) + vec4f(saturate(Pair(x, time)), 0.0, 0.0, 0.0); }";
    engine.define("clash", code).unwrap();
    let black = paint([3, 3], |_, _| [0, 0, 0, 255]);
    assert_eq!(engine.apply("clash clash(0.35)", &black).unwrap().pixel(1, 1), [153, 0, 0, 255]);
}

#[test]
fn a_compiler_error_is_on_the_authors_line() {
    let code = "// é\r\nfn shade(uv: vec2f) -> vec4f {\r\n  return source(uv);\r\n}\r\nfn unused() {\r\n  oops();\r\n}";
    assert_eq!(engine().define("broken", code).unwrap_err().line, Some(6));
}

#[test]
fn passes_repeat_keep_and_build_mipmaps() {
    let mut engine = engine();
    let code = "//! pass sum: width = 1, height = 1, format = float, keep, repeat = 3
        //! pass copy: width = 8, height = 8, mips
        fn shade_sum(uv: vec2f) -> vec4f { return sum(uv) + f32(iteration + 1) * 100.0; }
        fn shade_copy(uv: vec2f) -> vec4f { return vec4f(step(0.75, uv.x)); }
        fn shade(uv: vec2f) -> vec4f { return vec4f(sum(uv).r / 25500.0, copy_lod(uv, 3.0).g, copy_size.x / 255.0, 1.0); }";
    engine.define("count", code).unwrap();
    let mut effect = engine.effect("count", Linking::Fused).unwrap();
    for total in [6, 12, 18] {
        let output = engine.frame(&mut effect, &small_photo(), &Moment::default()).unwrap();
        assert_eq!(output.pixel(5, 5), [total, 64, 8, 255]);
    }
}

#[test]
fn transparency_survives_a_cut() {
    let glass = paint([9, 9], |_, _| [200, 100, 50, 128]);
    let output = engine().apply("aberration aberration mosaic(3) mirror", &glass).unwrap();
    assert!(difference(&output, &glass) < 1.0);
}
