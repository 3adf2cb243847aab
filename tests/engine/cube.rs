//! `.cube` files, from their text to the pixels of the `lut` filter.

use crate::pictures::{difference, engine, paint, small_photo};
use funhouse::native::Picture;
use funhouse::tools::cube::{IMAGE_SIDE, image};

fn rows(size: usize, grade: impl Fn([f32; 3]) -> [f32; 3]) -> String {
    let row = |index: usize| {
        let [r, g, b] = grade([1, size, size * size].map(|stride| (index / stride % size) as f32 / (size - 1) as f32));
        format!("{r:.6} {g:.6} {b:.6}\n")
    };
    (0..size.pow(3)).map(row).collect()
}

fn swapped() -> String {
    format!("LUT_3D_SIZE 2\n{}", rows(2, |[r, g, b]| [b, r, g]))
}

#[test]
fn a_table_grades_a_photo_as_its_formula_does() {
    let (mut engine, cat) = (engine(), small_photo());
    let mut check = |file: String, grade: &dyn Fn([f32; 3]) -> [f32; 3]| {
        engine.add_image("table", &Picture { size: [IMAGE_SIDE; 2], rgba: image(&file).unwrap() }).unwrap();
        let expected = paint(cat.size, |x, y| {
            let [r, g, b, _] = cat.pixel(x, y).map(|value| f32::from(value) / 255.0);
            let [r, g, b] = grade([r, g, b]).map(|value| (value * 255.0).round() as u8);
            [r, g, b, 255]
        });
        let error = difference(&engine.apply("lut(url(table))", &cat).unwrap(), &expected);
        assert!(error < 0.5, "off by {error}: {}", &file[..40]);
    };
    let curved = |[r, g, b]: [f32; 3]| [r * r, 1.0 - b, (r + g) / 2.0];
    check(format!("LUT_3D_SIZE 17\n{}", rows(17, curved)), &curved);
    check(format!("DOMAIN_MIN 0 0 -1\nDOMAIN_MAX 2 1 1\n{}", swapped()), &|[r, g, b]| [(b + 1.0) / 2.0, r / 2.0, g]);
    check("LUT_1D_SIZE 2\n1 0 0.5\n0 1 0.5\n".into(), &|[r, g, _]| [1.0 - r, g, 0.5]);
    let shaper = "LUT_1D_SIZE 2\nLUT_1D_INPUT_RANGE 0 2\nLUT_3D_SIZE 2\nLUT_3D_INPUT_RANGE 0 4\n0 0 0\n4 8 4\n";
    check(format!("{shaper}{}", rows(2, |[r, g, b]| [b, r, g])), &|[r, g, b]| [b / 2.0, r / 2.0, g]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = swapped();
    let expected = image(&clean).unwrap();
    for variant in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r").replace(' ', " \t"),
        clean.to_lowercase().replace("1.000000", "+1e0").replace('\n', " # note\n\n"),
        format!("# Made by hand\nTITLE \"Été #2\"\nLUT_IN_VIDEO_RANGE\n{}", clean.trim_end()),
    ] {
        assert!(image(&variant).unwrap() == expected, "{variant}");
    }
}

#[test]
fn a_bad_file_gets_a_message_that_names_the_cause() {
    for (file, cause) in [
        (String::new(), "no LUT_3D_SIZE"),
        ("<!doctype html>".into(), "Line 1"),
        ("LUT_3D_SIZE 100000".into(), "from 2 to 129"),
        ("LUT_3D_SIZE 1\n0 0 0".into(), "from 2 to 129"),
        ("LUT_3D_SIZE 2\r\n0 0 0\r\n0,5 0,5 0,5".into(), "Line 3 should have three numbers"),
        ("LUT_3D_SIZE 2\n0 0 0\nnan 0 0".into(), "Line 3"),
        (swapped().replace("SIZE 2", "SIZE 3"), "27 rows of colours, but it has 8"),
        (format!("DOMAIN_MAX 1 0 1\n{}", swapped()), "domain"),
    ] {
        let message = image(&file).unwrap_err().message;
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn damaged_files_are_read_or_refused_without_a_panic() {
    let mut random = fastrand::Rng::with_seed(1);
    let clean = format!("DOMAIN_MIN 0 0 0\n{}", swapped());
    let junk = ["\n", "#", "é", "-3e38", "3e38", "2", "0", "LUT_1D_SIZE 2\n", "LUT_3D_INPUT_RANGE", "DOMAIN_MAX", ""];
    let mut read = 0;
    for _ in 0..300 {
        let mut words: Vec<&str> = clean.split(' ').collect();
        for _ in 0..random.usize(2..6) {
            let at = random.usize(..words.len());
            words[at] = random.choice(junk).unwrap();
        }
        if let Ok(rgba) = image(&words.join(" ")) {
            assert_eq!(rgba.len(), (IMAGE_SIDE * IMAGE_SIDE * 4) as usize);
            read += 1;
        }
    }
    assert!(read > 0);
}
