//! `erase` over many frames, which is slow to arrange in a browser.

use crate::pictures::{difference, engine, paint, photo};
use funhouse::native::{Engine, Moment, Picture};
use funhouse::plan::Linking;

const CHAIN: &str = "erase(rect=0.375 0.375 0.25 0.25)";
const SIDE: u32 = 160;
const BLOT: [u8; 4] = [255, 0, 255, 255];

fn in_hole(x: u32, y: u32) -> bool {
    (60..100).contains(&x) && (60..100).contains(&y)
}

fn hole(picture: &Picture) -> Picture {
    paint([40, 40], |x, y| picture.pixel(60 + x, 60 + y))
}

/// A corner of a photo with a blot on it, through a camera that does `sensor` to each value.
fn shot(photo: &Picture, mut sensor: impl FnMut(f32) -> f32) -> Picture {
    paint([SIDE; 2], |x, y| {
        let [r, g, b, a] = if in_hole(x, y) { BLOT } else { photo.pixel(x + 100, y + 100) };
        let [r, g, b] = [r, g, b].map(|value| sensor(value.into()).round() as u8);
        [r, g, b, a]
    })
}

fn film(engine: &mut Engine, frames: impl Iterator<Item = Picture>) -> Vec<Picture> {
    let mut effect = engine.effect(CHAIN, Linking::Fused).unwrap();
    frames.map(|frame| hole(&engine.frame(&mut effect, &frame, &Moment::default()).unwrap())).collect()
}

#[test]
fn erase_holds_still_under_noise_follows_the_light_and_starts_again_after_a_cut() {
    let (mut engine, mut random) = (engine(), fastrand::Rng::with_seed(1));
    let (brick, grass) = (photo("brick.png"), photo("grass.png"));

    // Two draws of this noise differ by 4 on average, which is 3 over four channels.
    let noisy = film(&mut engine, (0..35).map(|_| shot(&brick, |value| value + (random.f32() - 0.5) * 12.0)));
    for frame in &noisy {
        assert!(difference(frame, &noisy[0]) < 3.5);
    }

    let dimming = film(&mut engine, (0..25).map(|frame| shot(&grass, |value| value * (1.0 - frame as f32 / 60.0))));
    let expected = paint([40, 40], |x, y| {
        let [r, g, b, a] = dimming[0].pixel(x, y);
        let [r, g, b] = [r, g, b].map(|value| (f32::from(value) * 0.6) as u8);
        [r, g, b, a]
    });
    assert!(difference(&dimming[24], &expected) < 1.5);

    // A camera's first frames are black, and any offset suits those.
    let waking = film(&mut engine, (0..30).map(|frame| shot(&brick, |value| if frame < 2 { 0.0 } else { value })));
    let direct = film(&mut engine, [shot(&brick, |value| value)].into_iter());
    assert!(difference(&waking[29], &direct[0]) < 0.5);
}

#[test]
fn erase_takes_nothing_from_the_hole_and_changes_nothing_outside_it() {
    let (mut engine, grass) = (engine(), photo("grass.png"));
    let blotted = shot(&grass, |value| value);
    let clean = paint([SIDE; 2], |x, y| grass.pixel(x + 100, y + 100));
    let filled = engine.apply(CHAIN, &blotted).unwrap();
    assert!(filled == engine.apply(CHAIN, &clean).unwrap());
    assert!(paint([SIDE; 2], |x, y| if in_hole(x, y) { BLOT } else { filled.pixel(x, y) }) == blotted);
    let reseeded = engine.apply(&CHAIN.replace(')', ", seed=1)"), &blotted).unwrap();
    assert!(difference(&hole(&filled), &hole(&reseeded)) > 5.0);
    assert!(engine.apply("erase(rect=0.5 0.5 0 0)", &blotted).unwrap() == blotted);

    let on_stroke = |x: u32, y: u32| x == 7 || x.abs_diff(y) < 4 || x > 130 && y < 40;
    let mask = paint([SIDE; 2], |x, y| if on_stroke(x, y) { [255; 4] } else { [0, 0, 0, 255] });
    engine.add_image("strokes", &mask).unwrap();
    let scribbled = paint([SIDE; 2], |x, y| if on_stroke(x, y) { BLOT } else { clean.pixel(x, y) });
    let filled = engine.apply("erase(mask=url(strokes))", &scribbled).unwrap();
    assert!(filled.rgba.chunks(4).all(|pixel| pixel[0] == pixel[1]), "the grass is grey, and the blot is not");
}
