//! Filters with a textbook definition, against that definition worked out on the CPU.

use crate::pictures::{difference, engine, paint, photo, small_photo};
use funhouse::native::{Engine, Moment, Picture};
use funhouse::plan::Linking;
use std::f64::consts::PI;

type Rgb = [f64; 3];

fn at(picture: &Picture, x: i32, y: i32) -> Rgb {
    let [width, height] = picture.size.map(|side| side as i32);
    let [r, g, b, _] = picture.pixel(x.clamp(0, width - 1) as u32, y.clamp(0, height - 1) as u32);
    [r, g, b].map(|value| f64::from(value) / 255.0)
}

fn computed(like: &Picture, colour: impl Fn(i32, i32) -> Rgb) -> Picture {
    paint(like.size, |x, y| {
        let [r, g, b] = colour(x as i32, y as i32).map(|value| (value * 255.0).round() as u8);
        [r, g, b, 255]
    })
}

#[track_caller]
fn check(engine: &mut Engine, chain: &str, source: &Picture, tolerance: f64, colour: impl Fn(i32, i32) -> Rgb) {
    // Alpha agrees, so it is left out of the mean.
    let error = difference(&engine.apply(chain, source).unwrap(), &computed(source, colour)) * 4.0 / 3.0;
    assert!(error <= tolerance, "{chain} is off by {error:.2}/255");
}

fn times(rows: [Rgb; 3], colour: Rgb) -> Rgb {
    rows.map(|row| (0..3).map(|channel| row[channel] * colour[channel]).sum())
}

fn luma([r, g, b]: Rgb) -> f64 {
    0.299 * r + 0.587 * g + 0.114 * b
}

fn each(colour: impl Fn(usize) -> f64) -> Rgb {
    [0, 1, 2].map(colour)
}

fn square(radius: i32) -> impl Iterator<Item = (i32, i32)> {
    (-radius..=radius).flat_map(move |j| (-radius..=radius).map(move |i| (i, j)))
}

#[test]
fn colour_filters_match_their_formulas() {
    let mut engine = engine();
    let colours = paint([64, 64], |x, y| [x as u8 * 4, y as u8 * 4, (x % 8 * 8 + y % 8) as u8 * 4, 255]);
    let mut formula = |chain, formula: &dyn Fn(Rgb) -> Rgb| {
        check(&mut engine, chain, &colours, 0.3, |x, y| formula(at(&colours, x, y)))
    };

    // The matrices of the Filter Effects specification.
    let grey = [0.213, 0.715, 0.072];
    let around_grey =
        |k: f64| [0, 1, 2].map(|row| each(|column| grey[column] * (1.0 - k) + k * f64::from(row == column)));
    formula("adjust(1.2, 1.4, 1.7)", &|c| {
        times(around_grey(1.7), c.map(|v| (((v * 1.2).min(1.0) - 0.5) * 1.4 + 0.5).clamp(0.0, 1.0)))
    });
    let (sin, cos) = 50f64.to_radians().sin_cos();
    let turn = [[-0.213, -0.715, 0.928], [0.143, 0.140, -0.283], [-0.787, 0.715, 0.072]];
    formula("hue(50)", &|c| each(|channel| times(around_grey(cos), c)[channel] + sin * times(turn, c)[channel]));
    formula("greyscale", &|c| times([[0.2126, 0.7152, 0.0722]; 3], c));
    formula("sepia", &|c| times([[0.393, 0.769, 0.189], [0.349, 0.686, 0.168], [0.272, 0.534, 0.131]], c));

    formula("invert", &|c| c.map(|v| 1.0 - v));
    formula("threshold(0.4)", &|c| [f64::from(luma(c) > 0.4); 3]);
    formula("posterize(5)", &|c| c.map(|v| (v * 4.0).round() / 4.0));
    formula("solarize(split=0)", &|c| c.map(|v| 1.0 - (2.0 * v - 1.0).abs()));
    formula("levels(0.1, 0.8, 2)", &|c| c.map(|v| ((v - 0.1) / 0.7).max(0.0).sqrt()));
    formula("duotone(#f00, #0ff)", &|c| [1.0 - luma(c), luma(c), luma(c)]);

    let decode = |v: f64| if v <= 0.04045 { v / 12.92 } else { ((v + 0.055) / 1.055).powf(2.4) };
    let encode = |v: f64| if v <= 0.0031308 { v * 12.92 } else { 1.055 * v.powf(1.0 / 2.4) - 0.055 };
    let protan = [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]];
    formula("colourblind(protanopia)", &|c| times(protan, c.map(decode)).map(encode));
}

#[test]
fn neighbourhood_filters_match_their_formulas() {
    let (mut engine, cat) = (engine(), small_photo());
    let correlate = |weights: [f64; 9], x, y| {
        each(|channel| square(1).zip(weights).map(|((i, j), weight)| weight * at(&cat, x + i, y + j)[channel]).sum())
    };
    let sorted = |radius, x, y, channel: usize| {
        let mut values: Vec<f64> = square(radius).map(|(i, j)| at(&cat, x + i, y + j)[channel]).collect();
        values.sort_by(f64::total_cmp);
        values
    };
    let [across, down] =
        [[-1.0, 0.0, 1.0, -2.0, 0.0, 2.0, -1.0, 0.0, 1.0], [-1.0, -2.0, -1.0, 0.0, 0.0, 0.0, 1.0, 2.0, 1.0]];
    let mut formula =
        |chain, tolerance, formula: &dyn Fn(i32, i32) -> Rgb| check(&mut engine, chain, &cat, tolerance, formula);

    formula("kernel(1 2 3 4 5 6 7 8 -20)", 0.3, &|x, y| {
        correlate([1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, -20.0], x, y).map(|v| v / 16.0)
    });
    formula("kernel(-1 0 1 -2 0 2 -1 0 1)", 0.6, &|x, y| correlate(across, x, y).map(|v| v + 0.5));
    formula("sharpen", 0.3, &|x, y| correlate([0.0, -1.0, 0.0, -1.0, 5.0, -1.0, 0.0, -1.0, 0.0], x, y));
    // A GPU may round a bilinear read to 8 bits, and Sobel multiplies that by four.
    formula("sobel", 2.0, &|x, y| [luma(correlate(across, x, y)).hypot(luma(correlate(down, x, y))); 3]);
    formula("median", 0.1, &|x, y| each(|channel| sorted(1, x, y, channel)[4]));
    formula("erode(3)", 0.1, &|x, y| each(|channel| sorted(3, x, y, channel)[0]));
    formula("dilate(2)", 0.1, &|x, y| each(|channel| sorted(2, x, y, channel)[24]));
    formula("bilateral(1, 0.1)", 0.3, &|x, y| {
        let weight = |(i, j): (i32, i32)| {
            let unlike: f64 =
                each(|channel| (at(&cat, x + i, y + j)[channel] - at(&cat, x, y)[channel]).powi(2)).iter().sum();
            (-f64::from(i * i + j * j) / 2.0 - unlike / 0.02).exp()
        };
        let total: f64 = square(3).map(weight).sum();
        each(|channel| square(3).map(|(i, j)| weight((i, j)) * at(&cat, x + i, y + j)[channel]).sum::<f64>() / total)
    });
}

fn gaussian(picture: &Picture, sigma: f64) -> Picture {
    let radius = (4.0 * sigma).ceil() as i32;
    let bell: Vec<f64> = (-radius..=radius).map(|i| (-f64::from(i * i) / (2.0 * sigma * sigma)).exp()).collect();
    let total: f64 = bell.iter().sum();
    let along = |picture: &Picture, dx: i32, dy: i32| {
        computed(picture, |x, y| {
            (-radius..).zip(&bell).fold([0.0; 3], |sum, (i, weight)| {
                let [r, g, b] = at(picture, x + i * dx, y + i * dy);
                [sum[0] + r * weight / total, sum[1] + g * weight / total, sum[2] + b * weight / total]
            })
        })
    };
    along(&along(picture, 1, 0), 0, 1)
}

#[test]
fn blur_is_a_true_gaussian_at_every_sigma_and_at_the_edges() {
    let (mut engine, coffee) = (engine(), photo("coffee.jpg"));
    let cup = paint([67, 45], |x, y| coffee.pixel(x * 8, y * 8));
    // Hard stripes, in a frame one pixel wide that clamping spreads far.
    let harsh = paint([67, 45], |x, y| match x.min(y) {
        0 => [255, 0, 255, 255],
        _ => [(x % 2 * 255) as u8, ((x / 5 + y / 5) % 2 * 255) as u8, (x / 17 % 2 * 255) as u8, 255],
    });
    assert!(engine.apply("blur(0)", &cup).unwrap() == cup);
    for sigma in [0.4, 1.0, 1.9, 2.0, 2.6, 2.7, 4.0, 4.7, 5.4, 7.4, 8.0, 16.0, 40.0, 128.0] {
        for source in [&cup, &harsh] {
            let truth = gaussian(source, sigma);
            check(&mut engine, &format!("blur({sigma})"), source, 2.0, |x, y| at(&truth, x, y));
        }
    }
}

#[test]
fn blur_takes_no_colour_from_transparent_pixels() {
    let half_red = paint([64, 8], |x, _| if x < 32 { [255, 0, 0, 255] } else { [0, 255, 0, 0] });
    let [r, g, b, a] = engine().apply("blur(6)", &half_red).unwrap().pixel(32, 4);
    assert!(r > 250 && g == 0 && b == 0 && a.abs_diff(119) < 6, "{:?}", [r, g, b, a]);
}

#[test]
fn warps_read_where_their_formulas_say() {
    let mut engine = engine();
    // Red and green are the position, so the result shows where each pixel was read.
    let map = paint([128, 128], |x, y| [x as u8 * 2 + 1, y as u8 * 2 + 1, 0, 255]);
    let mut formula = |chain, place: &dyn Fn(f64, f64) -> [f64; 2]| {
        check(&mut engine, chain, &map, 0.5, |x, y| {
            let [u, v] = place(f64::from(x) / 64.0 - 0.9921875, f64::from(y) / 64.0 - 0.9921875);
            [(u + 1.0) * 128.0 / 255.0, (v + 1.0) * 128.0 / 255.0, 0.0]
        })
    };
    let radial = |rule: fn(f64) -> f64| {
        move |x: f64, y: f64| [x, y].map(|v| v * rule(x.hypot(y) / 2f64.sqrt()) / x.hypot(y) * 2f64.sqrt())
    };
    formula("rotate(90)", &|x, y| [y, -x]);
    formula("zoom(2)", &|x, y| [x / 2.0, y / 2.0]);
    formula("crop(0.5 0 0.5 0.25, stretch)", &|x, y| [0.5 + x / 2.0, -0.75 + y / 4.0]);
    formula("lens(equidistant, field=120)", &radial(|r| (r * PI / 3.0).tan() / (PI / 3.0).tan()));
    formula(
        "lens(stereographic, field=120)",
        &radial(|r| (2.0 * (r * (PI / 6.0).tan()).atan()).tan() / (PI / 3.0).tan()),
    );
    formula("lens(brown-conrady, k1=-0.2, k2=-0.1, p1=0.02, p2=-0.01)", &|x, y| {
        let [x, y] = [x, y].map(|v| v / 2f64.sqrt());
        let r2 = x * x + y * y;
        let k = 1.0 - 0.2 * r2 - 0.1 * r2 * r2;
        [x * k + 0.04 * x * y - 0.01 * (r2 + 2.0 * x * x), y * k + 0.02 * (r2 + 2.0 * y * y) - 0.02 * x * y]
            .map(|v| v * 2f64.sqrt())
    });
}

#[test]
fn canny_draws_one_thin_line_and_keeps_a_weak_edge_only_where_it_meets_a_strong_one() {
    let mut engine = engine();
    // The left edge is strong at the top and fades. The right one is weak all the way.
    let steps = paint([60, 40], |x, y| {
        let grey = [60 - 8 * 7u8.saturating_sub(y as u8), 80, 100][x as usize / 20];
        [grey, grey, grey, 255]
    });
    let edges = engine.apply("canny(0.4, 0.1, reach=32)", &steps).unwrap();
    let lit: Vec<u32> = (0..60).filter(|&x| edges.pixel(x, 25)[0] > 127).collect();
    assert!(lit == [19] || lit == [20], "{lit:?}");
}

#[test]
fn dither_keeps_the_mean_and_chromakey_takes_only_the_screen() {
    let mut engine = engine();
    let dots = engine.apply("dither(mono)", &paint([16, 16], |_, _| [64, 64, 64, 255])).unwrap();
    assert_eq!(dots.rgba.chunks(4).filter(|pixel| pixel[0] == 255).count(), 64);

    let colours = [[0, 177, 64, 255], [20, 90, 30, 255], [224, 172, 140, 255], [90, 56, 40, 255], [128, 128, 128, 255]];
    let keyed = engine.apply("chromakey(background=clear)", &paint([5, 1], |x, _| colours[x as usize])).unwrap();
    assert_eq!([0, 1, 2, 3, 4].map(|x| keyed.pixel(x, 0)[3]), [0, 0, 255, 255, 255]);
}

#[test]
fn time_filters_show_the_moment_that_they_promise() {
    let mut engine = engine();
    // Two seconds of a grey that rises by 120 a second, so that each pixel tells when it was taken.
    let mut seconds_late = |chain, [x, y]: [u32; 2]| {
        let mut effect = engine.effect(chain, Linking::Fused).unwrap();
        let last = (0..=60u8).map(|frame| {
            let moment = Moment { time: f32::from(frame) / 30.0, delta: 1.0 / 30.0, ..Moment::default() };
            engine.frame(&mut effect, &paint([24, 24], |_, _| [frame * 4, frame * 4, frame * 4, 255]), &moment).unwrap()
        });
        (240.0 - f64::from(last.reduce(|_, next| next).unwrap().pixel(x, y)[2])) / 120.0
    };
    for (chain, place, late) in [
        ("trails(0.2, amount=1)", [0, 0], 0.2 / 2f64.ln()),
        ("slitscan(1)", [0, 12], 0.52),
        ("slitscan(1)", [0, 23], 0.98),
        ("delaygrid(2, 1.2)", [0, 0], 0.0),
        ("delaygrid(2, 1.2)", [23, 23], 1.2),
        ("ghost(0.7, colours, 1)", [0, 0], 0.7),
    ] {
        let found = seconds_late(chain, place);
        assert!((found - late).abs() < 0.06, "{chain} is {found:.2} s late at {place:?}");
    }
}
