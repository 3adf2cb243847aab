//! Pictures to test with, and ways to compare them.

use funhouse::native::{Engine, Picture};

pub fn engine() -> Engine {
    Engine::new().expect("the tests need a GPU, or Mesa's software Vulkan")
}

pub fn photo(name: &str) -> Picture {
    let image = image::open(format!("{}/tests/photos/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap().into_rgba8();
    Picture { size: image.dimensions().into(), rgba: image.into_raw() }
}

pub fn paint([width, height]: [u32; 2], mut colour: impl FnMut(u32, u32) -> [u8; 4]) -> Picture {
    let rgba = (0..width * height).flat_map(|index| colour(index % width, index / width)).collect();
    Picture { size: [width, height], rgba }
}

/// A cat's face, 151 × 101.
pub fn small_photo() -> Picture {
    let cat = photo("chelsea.jpg");
    paint([151, 101], |x, y| cat.pixel(80 + x * 2, 50 + y * 2))
}

/// The mean over all channels, out of 255.
pub fn difference(a: &Picture, b: &Picture) -> f64 {
    assert_eq!(a.size, b.size);
    a.rgba.iter().zip(&b.rgba).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / a.rgba.len() as f64
}
