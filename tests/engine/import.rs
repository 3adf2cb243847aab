//! Shadertoy shaders, translated and run.

use crate::pictures::{difference, engine, paint, small_photo};
use funhouse::import::{Language, translate};
use funhouse::native::{Engine, Moment, Picture};
use funhouse::plan::Linking;

pub fn define(engine: &mut Engine, code: &str, language: Language, vertex: Option<&str>) -> String {
    let wgsl = translate(code, language, vertex).unwrap_or_else(|error| panic!("{error}\n{code}")).wgsl;
    engine.define("it", &wgsl).unwrap_or_else(|error| panic!("{error}\n{wgsl}"));
    wgsl
}

fn with(code: &str) -> Engine {
    let mut engine = engine();
    define(&mut engine, code, Language::Shadertoy, None);
    engine
}

fn main_image(body: &str) -> String {
    format!("void mainImage(out vec4 O, in vec2 U) {{ {body} }}\n")
}

pub fn ramp() -> Picture {
    paint([16, 8], |x, y| [x as u8 * 16, y as u8 * 32, 77, 255])
}

pub fn frames(engine: &mut Engine, chain: &str, count: usize) -> Vec<Picture> {
    let mut effect = engine.effect(chain, Linking::Fused).unwrap();
    (0..count).map(|_| engine.frame(&mut effect, &ramp(), &Moment::default()).unwrap()).collect()
}

const FAULTS: &str = include_str!("../import/faults.glsl");

fn fault(case: &str) -> String {
    format!("float one = iResolution.z; //{case}\n{}", main_image("O = ok() ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1);"))
}

#[test]
fn each_kind_of_fault_is_closed() {
    let mut engine = engine();
    let wrong = FAULTS.split("// case:").skip(1).filter(|case| {
        define(&mut engine, &fault(case), Language::Shadertoy, None);
        engine.apply("it", &ramp()).unwrap().pixel(5, 3) != [0, 255, 0, 255]
    });
    assert_eq!(wrong.map(|case| case.lines().next()).collect::<Vec<_>>(), []);
}

#[test]
fn the_origin_is_at_the_bottom_left_and_alpha_is_ignored() {
    let drawn =
        with(&main_image("O = vec4(U / 255. * 2., texture(iChannel3, U / iResolution.xy).g, 0);")).apply("it", &ramp());
    let expected = paint([16, 8], |x, y| [x as u8 * 2 + 1, (7 - y as u8) * 2 + 1, y as u8 * 32, 255]);
    assert!(drawn.unwrap() == expected);
}

#[test]
fn texel_fetch_counts_from_the_bottom_and_is_zero_outside() {
    let drawn =
        with(&main_image("O = texelFetch(iChannel0, ivec2(U) + ivec2(1, 2), 0);")).apply("it", &ramp()).unwrap();
    assert!(drawn == paint([16, 8], |x, y| if x < 15 && y >= 2 { ramp().pixel(x + 1, y - 2) } else { [0, 0, 0, 255] }));
}

#[test]
fn derivatives_point_up_and_survive_a_later_warp() {
    let mut engine = with(&main_image("O = vec4(dFdx(U.x * .2), dFdy(U.y * .4), fwidth(U.x * .2 - U.y * .4), 1);"));
    assert_eq!(engine.apply("it fisheye", &ramp()).unwrap().pixel(6, 3), [51, 102, 153, 255]);
}

#[test]
fn mipmaps_are_real_and_made_only_when_asked_for() {
    let mut engine = engine();
    let checks = paint([16, 16], |x, y| if (x + y) % 2 == 0 { [255; 4] } else { [0, 0, 0, 255] });
    for (read, levels) in [
        ("textureLod(iChannel0, uv, 2.)", true),
        ("texture(iChannel0, uv, 2.)", true),
        ("textureLod(iChannel0, uv, 0.)", false),
    ] {
        let code = main_image(&format!("vec2 uv = U / iResolution.xy; O = {read};"));
        assert_eq!(define(&mut engine, &code, Language::Shadertoy, None).contains("mips"), levels);
        let expected = if levels { paint([16, 16], |_, _| [128, 128, 128, 255]) } else { checks.clone() };
        assert!(difference(&engine.apply("it", &checks).unwrap(), &expected) < 1.0, "{read}");
    }
}

#[test]
fn the_mouse_has_shadertoys_signs_and_the_clocks_run() {
    let mut engine = with(&main_image(
        "O = (U.x < 1. ? iMouse : U.x < 2. ? iMouse.wzyx : U.x < 3. ? iDate.yzww : vec4(iTime, iChannelTime[2], iChannelResolution[1].y, 0)); \
         O = (O + 100.) / 255.;",
    ));
    let mut effect = engine.effect("it", Linking::Fused).unwrap();
    assert!(effect.plan.animated);
    let mut at =
        |x, moment| engine.frame(&mut effect, &ramp(), &moment).unwrap().pixel(x, 0).map(|byte| i32::from(byte) - 100);
    assert_eq!(at(0, Moment::default())[..3], [0, 0, 0]);
    for (pressed, z, w) in [(2, 4, 2), (1, 4, -2), (0, -4, -2)] {
        let moment = Moment { pressed, drag: [0.5, 0.25, 0.25, 0.75], ..Moment::default() };
        assert_eq!([&at(0, moment)[..3], &at(1, moment)[..1]].concat(), [8, 6, z, w]);
    }
    let moment = Moment { time: 9.0, date: [2026.0, 11.0, 25.0, 60.0], ..Moment::default() };
    assert_eq!([&at(2, moment)[..3], &at(3, moment)[..3]].concat(), [11, 25, 60, 9, 9, 8]);
}

#[test]
fn globals_start_afresh_when_a_later_filter_reads_twice() {
    let mut engine = with(&format!("float count; {}", main_image("count += .2; O = vec4(count);")));
    engine
        .define("twice", "//! reads: 2\nfn shade(uv: vec2f) -> vec4f { return max(source(uv), source(uv * 0.5)); }")
        .unwrap();
    assert_eq!(engine.effect("it twice", Linking::Fused).unwrap().plan.passes.len(), 1);
    assert_eq!(engine.apply("it twice", &ramp()).unwrap().pixel(3, 3), [51, 51, 51, 255]);
}

#[test]
fn buffers_feed_back_in_floats_and_in_order() {
    let code = [
        "#define READ(channel) texelFetch(channel, ivec2(U), 0)\n//! Image\n//! iChannel0: Buffer A\n//! iChannel1: buffer_b, nearest\n",
        &main_image("O = vec4(READ(iChannel0).x / 1e3, READ(iChannel0).y / 1e3, READ(iChannel1).x / 1e3, 1) / 25.5;"),
        "//! --- buffer a ---\n//! iChannel0: Buffer A\n//! iChannel1 = Buffer B\n",
        &main_image("O = vec4(READ(iChannel0).x + 1e3, READ(iChannel1).x, 0, 0);"),
        "//! Buffer B\n//! iChannel2: Buffer A\n",
        &main_image("if (iFrame == 2) discard; O = READ(iChannel2) * 2.;"),
    ];
    let drawn: Vec<_> = frames(&mut with(&code.concat()), "it", 3).iter().map(|frame| frame.pixel(2, 2)).collect();
    assert_eq!(drawn, [[10, 0, 20, 255], [20, 20, 40, 255], [30, 40, 40, 255]]);
}

#[test]
fn a_discarded_pixel_keeps_its_colour() {
    let code = main_image("O = vec4(float(iFrame + 1) * .2); if (U.x < float(iFrame) * 8.) discard;");
    let last = frames(&mut with(&code), "it", 2).remove(1);
    assert_eq!([last.pixel(0, 0), last.pixel(15, 0)], [[51, 51, 51, 255], [102, 102, 102, 255]]);
}

#[test]
fn an_export_keeps_its_channels_and_samplers() {
    let json = serde_json::json!({ "ver": "0.1", "info": { "name": "Mine" }, "renderpass": [
        { "type": "image", "name": "Image", "code": main_image("O = texture(iChannel1, U / iResolution.xy + SHIFT);"),
          "inputs": [{ "channel": 1, "type": "buffer", "id": "4dXGR8", "sampler": { "filter": "nearest", "wrap": "repeat" } }] },
        { "type": "common", "name": "Common", "code": "#define SHIFT vec2(.51, 0)" },
        { "type": "buffer", "name": "Buf B", "outputs": [{ "id": "4dXGR8" }], "code": main_image("O = texture(iChannel0, U / iResolution.xy);"),
          "inputs": [{ "channel": 0, "type": "webcam", "sampler": { "filter": "linear", "wrap": "clamp", "vflip": "false" } }] },
    ] });
    let drawn = with(&json.to_string()).apply("it", &ramp()).unwrap();
    assert!(drawn == paint([16, 8], |x, y| ramp().pixel((x + 8) % 16, 7 - y)));
}

#[test]
fn declarations_become_controls() {
    let code = "//! number gain = 0.2 in 0..1\n//! point spot = 0.5 0.5\n//! number of samples, says a comment\n";
    let mut engine = with(&[code, &main_image("O = vec4(gain, spot, 1);")].concat());
    assert_eq!(engine.apply("it(gain=0.4, spot=0.2 0.2)", &ramp()).unwrap().pixel(0, 0), [102, 51, 204, 255]);
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    let clean =
        format!("#define K \\\n 2.\n//! Image\n{}", main_image("O = texture(iChannel0, U / iResolution.xy) * K;"));
    let expected = with(&clean).apply("it", &small_photo()).unwrap();
    for messy in [format!("\u{feff}{}", clean.replace('\n', "\r\n")), clean.replace('\n', "\r").replace(' ', "\u{a0}")]
    {
        assert!(with(&messy).apply("it", &small_photo()).unwrap() == expected);
    }
}

#[test]
fn errors_name_the_cause_on_the_authors_line() {
    let stock = r#"{"renderpass":[{"type":"image","inputs":[{"channel":0,"ctype":"texture"}],
        "code":"void mainImage(out vec4 O, vec2 U) {\nO = texture(iChannel0, U); }"}]}"#;
    let bomb = format!("#define A(x) x x\n\n{}1{}", "A(".repeat(40), ")".repeat(40));
    for (code, line, words) in [
        (main_image("\nO = vec4(1)\n\nO += 1.;"), 2, "Expected “;”"),
        (main_image("\n\nO = vec4(\n1, iTimee, 0, 0);"), 4, "Did you mean “iTime”?"),
        (format!("#define BAD vec3(1)\n/*\n*/\n{}", main_image("O = BAD;")), 4, "Expected vec4 here, not vec3"),
        (format!("#define A \\\n1\nfloat unused() {{\nreturn U.z; }}\n{}", main_image("")), 4, "“U” is not declared"),
        (main_image("\nO.xy = U.xyz;"), 2, "vec2 has no “xyz”"),
        (main_image("\nO = mix(O, U, .5);"), 2, "“mix” does not take (vec4, vec2, float)"),
        (main_image("\niTime = 1.;"), 2, "cannot be assigned"),
        (format!("\nfloat f(float x) {{ return f(x); }}\n{}", main_image("O.x = f(1.);")), 2, "call itself"),
        (format!("//! Buffer A\n{}//! Image\n\n\nfloat x = y;", main_image("")), 6, "“y” is not declared"),
        (format!("//! iChannel0: Buffer C\n{}", main_image("O = texture(iChannel0, U);")), 2, "Buffer C"),
        (format!("\n//! iChannel0: bufer a\n{}", main_image("")), 2, "cannot show “bufer a”"),
        (main_image("\nO = texture(iChannel0, O.xyz);"), 2, "Cube maps"),
        ("\nvec2 mainSound(int at, float t) { return vec2(0); }".into(), 2, "Sound"),
        (stock.into(), 1, "Image, line 2: This channel needs one of Shadertoy's stock textures"),
        ("{\n\"renderpass\": [,".into(), 2, "not valid JSON"),
        (String::new(), 1, "mainImage"),
        (main_image("").repeat(2), 2, "Start each tab"),
        (bomb, 3, "Macros"),
        (main_image(&"(".repeat(5000)), 1, "nest"),
        (main_image(&"if (true) ".repeat(5000)), 1, "nest"),
        (main_image(&format!("O{};", ".xyzw".repeat(5000))), 1, "nest"),
        (main_image("float a[1000000000];"), 1, "65,536"),
    ] {
        let error = translate(&code, Language::Shadertoy, None).unwrap_err();
        assert!(
            error.line == Some(line) && error.message.contains(words),
            "{error}\nshould have “{words}” on line {line}"
        );
    }
}

#[test]
fn the_deepest_code_that_is_allowed_runs() {
    let sines = format!("O.x = {}U.x{};", "sin(".repeat(90), ")".repeat(90));
    let choices: String = (0..200).map(|index| format!("if (U.x < {index}.) O.y = {index}. / 255.; else ")).collect();
    assert_eq!(with(&main_image(&format!("{sines} {choices};"))).apply("it", &ramp()).unwrap().pixel(14, 0)[1], 15);
}

#[test]
fn damaged_shaders_never_panic() {
    let mut random = fastrand::Rng::with_seed(7);
    let cases: Vec<String> = FAULTS.split("// case:").skip(1).map(fault).collect();
    let pieces = |code| -> Vec<&str> { str::split_inclusive(code, |c: char| !c.is_alphanumeric()).collect() };
    let (all, mut translated) = (pieces(FAULTS), 0);
    for _ in 0..std::env::var("IMPORT_ROUNDS").map_or(1500, |rounds| rounds.parse().unwrap()) {
        let mut code = pieces(&cases[random.usize(..cases.len())]);
        let (at, other) = (random.usize(..code.len()), random.usize(..code.len()));
        match random.u8(..4) {
            0 => drop(code.remove(at)),
            1 => code.swap(at, other),
            2 => code[at] = code[other],
            _ => code[at] = all[random.usize(..all.len())],
        }
        translated += usize::from(translate(&code.concat(), Language::Shadertoy, None).is_ok());
    }
    assert!(translated > 100, "only {translated} got as far as naga");
}
