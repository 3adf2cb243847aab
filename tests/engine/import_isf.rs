//! ISF shaders, translated and run.

use crate::import::{define, frames, ramp};
use crate::pictures::{difference, engine, paint};
use funhouse::import::{Language, translate};
use funhouse::native::Engine;

fn isf(inputs: &str, rest: &str, code: &str) -> String {
    format!("/*{{\n\"INPUTS\": [{{ \"NAME\": \"inputImage\", \"TYPE\": \"image\" }}{inputs}]{rest}\n}}*/\n{code}")
}

fn with(code: &str, vertex: Option<&str>) -> Engine {
    let mut engine = engine();
    define(&mut engine, code, Language::Isf, vertex);
    engine
}

#[test]
fn the_image_functions_agree_and_alpha_is_kept() {
    let reads = [
        "IMG_THIS_PIXEL(inputImage)",
        "IMG_NORM_PIXEL(inputImage, isf_FragNormCoord)",
        "IMG_PIXEL(inputImage, gl_FragCoord.xy)",
    ];
    for read in reads {
        let code = isf(
            "",
            "",
            &format!("void main() {{ gl_FragColor = {read}; gl_FragColor.b = IMG_SIZE(inputImage).y / 255.0; }}"),
        );
        let expected = paint([16, 8], |x, y| [x as u8 * 16, y as u8 * 32, 8, 255]);
        assert!(with(&code, None).apply("it", &ramp()).unwrap() == expected, "{read}");
    }
    let code =
        isf("", "", "out vec4 colour; void main() { colour = vec4(1, 0, 0, isf_FragNormCoord.y < 0.5 ? 0.2 : 1.0); }");
    let drawn = with(&code, None).apply("it", &ramp()).unwrap();
    assert_eq!([drawn.pixel(0, 0), drawn.pixel(0, 7)], [[255, 0, 0, 255], [255, 0, 0, 51]]);
}

#[test]
fn a_header_may_follow_a_licence_and_have_trailing_commas() {
    let code = isf(",", r#", "DESCRIPTION": "a \",]", "#, "void main() { gl_FragColor = IMG_THIS_PIXEL(inputImage); }");
    let mut engine = engine();
    assert!(define(&mut engine, &format!("/* Licence */\r\n{code}"), Language::Isf, None).contains("// a \",]"));
    assert!(engine.apply("it", &ramp()).unwrap() == ramp());
}

#[test]
fn inputs_become_controls() {
    let inputs = r#",
        { "NAME": "step", "TYPE": "float", "DEFAULT": 20, "MIN": 0, "MAX": 10, "LABEL": "Step: size" },
        { "NAME": "time", "TYPE": "bool", "DEFAULT": true }, { "NAME": "flash", "TYPE": "event" },
        { "NAME": "mode", "TYPE": "long", "VALUES": [5, 30, 40], "LABELS": ["In", "Far out!", "far out"], "DEFAULT": 30 },
        { "NAME": "tint", "TYPE": "color", "DEFAULT": [0.2, 0, 0, 1] },
        { "NAME": "spot", "TYPE": "point2D", "DEFAULT": [10, 20], "MIN": [0, 0], "MAX": [100, 100] },
        { "NAME": "pixel", "TYPE": "point2D" }, { "NAME": "mask", "TYPE": "image" }"#;
    let code = "void main() { vec3 c = gl_FragCoord.x < 1.0 ? vec3(step, time && !flash, mode) : gl_FragCoord.x < 2.0
        ? vec3(tint.r * 255.0, spot) : vec3(pixel, IMG_THIS_PIXEL(mask).b * 255.0); gl_FragColor = vec4(c / 255.0, 1); }";
    let mut engine = with(&isf(inputs, "", code), None);
    engine.add_image("blue", &paint([2, 2], |_, _| [0, 0, 200, 255])).unwrap();
    let mut row = |chain: &str| {
        let drawn = engine.apply(chain, &ramp()).unwrap();
        (0..3).flat_map(|x| drawn.pixel(x, 0).into_iter().take(3)).collect::<Vec<_>>()
    };
    assert_eq!(row("it"), [20, 1, 30, 51, 10, 20, 8, 4, 77]);
    let changed = "it(step=3, flash=on, mode=far-out-2, tint=red, spot=0.5 0.25, pixel=0.25 0.25, mask=url(blue))";
    assert_eq!(row(changed), [3, 0, 40, 255, 50, 75, 4, 6, 200]);
}

#[test]
fn passes_can_be_sized_persistent_and_float() {
    let passes = r#", "PASSES": [
        { "TARGET": "small", "WIDTH": "$WIDTH / $shrink", "HEIGHT": 3 },
        { "TARGET": "sum", "PERSISTENT": true, "FLOAT": true }, { "TARGET": "sum" }, {} ]"#;
    let code = "void main() {
        if (PASSINDEX == 0) gl_FragColor = vec4(RENDERSIZE / 255.0, 0, 1);
        else if (PASSINDEX < 3) gl_FragColor = IMG_THIS_PIXEL(sum) + 1000.0;
        else gl_FragColor = vec4(IMG_THIS_PIXEL(small).xy, IMG_THIS_PIXEL(sum).x / 25500.0, 1); }";
    let mut engine = with(&isf(r#", { "NAME": "shrink", "TYPE": "long", "VALUES": [2, 6] }"#, passes, code), None);
    let drawn: Vec<_> = frames(&mut engine, "it(shrink=6)", 2).iter().map(|frame| frame.pixel(1, 1)).collect();
    assert_eq!(drawn, [[2, 3, 20, 255], [2, 3, 40, 255]]);
}

#[test]
fn a_last_pass_that_persists_is_shown() {
    let code = "void main() { gl_FragColor = vec4(IMG_THIS_PIXEL(old).r + 0.2, float(FRAMEINDEX) * 0.2, 0, 1); }";
    let mut engine = with(&isf("", r#", "PASSES": [{ "TARGET": "old", "PERSISTENT": 1 }]"#, code), None);
    assert_eq!(frames(&mut engine, "it", 3)[2].pixel(4, 4), [153, 102, 0, 255]);
}

#[test]
fn a_vertex_shader_sets_varyings_and_moves_corners() {
    let code = isf("", "", "varying vec2 at[2]; void main() { gl_FragColor = IMG_NORM_PIXEL(inputImage, at[1]); }");
    let vertex = "varying vec2 at[2]; void main() { isf_vertShaderInit(); at[1] = 1.0 - isf_FragNormCoord; MORE }";
    let turned = with(&code, Some(&vertex.replace("MORE", ""))).apply("it", &ramp()).unwrap();
    assert!(difference(&turned, &paint([16, 8], |x, y| ramp().pixel(15 - x, 7 - y))) < 0.1);
    let moved = with(&code, Some(&vertex.replace("MORE", "gl_Position.x += 1.0;"))).apply("it", &ramp()).unwrap();
    assert!(difference(&moved, &paint([16, 8], |x, y| if x < 8 { [0; 4] } else { turned.pixel(x - 8, y) })) < 0.1);
}

#[test]
fn errors_name_the_cause_on_the_authors_line() {
    let reads = "void main() {\ngl_FragColor = IMG_THIS_PIXEL(other); }";
    for (code, vertex, line, words) in [
        ("void main() {}".into(), None, 1, "starts with a comment"),
        (isf(",,", "", ""), None, 2, "not valid JSON"),
        (isf(r#", { "NAME": "x", "TYPE": "text" }"#, "", ""), None, 2, "TYPE “text”"),
        (isf(r#", { "NAME": "other", "TYPE": "audioFFT" }"#, "", reads), None, 5, "sound"),
        (isf("", r#", "IMPORTED": { "other": { "PATH": "noise.png" } }"#, reads), None, 5, "noise.png"),
        (isf("", r#", "PASSES": [{ "TARGET": "a", "WIDTH": "$NOPE" }, {}]"#, "void main() {}"), None, 2, "NOPE"),
        (isf("", "", "in vec2 at;\nvoid main() { gl_FragColor.xy = at; }"), None, 4, "“.vs” file"),
        (isf("", "", "void main() {}"), Some("void main() {\nx; }"), 1, "Vertex shader, line 2"),
    ] {
        let error = translate(&code, Language::Isf, vertex).unwrap_err();
        assert!(
            error.line == Some(line) && error.message.contains(words),
            "{error}\nshould have “{words}” on line {line}"
        );
    }
}
