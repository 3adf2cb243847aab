//! Writes `docs/gallery.md` and its pictures from the filters' headers: `cargo run --example gallery`.

use funhouse::filter::Filter;
use funhouse::gpu::{Shape, Texture};
use funhouse::native::{Engine, Moment, Picture, Uploaded};
use funhouse::plan::Linking;
use image::{ExtendedColorType, codecs::jpeg::JpegEncoder, imageops::FilterType};
use std::{error::Error, fmt::Write, fs, rc::Rc};

const CATEGORIES: [&str; 6] = ["Warp", "Colour", "Light", "Art", "Process", "Time"];
const SIZE: [u32; 2] = [256, 144];
const COLUMNS: usize = 3;
const JPEG_QUALITY: u8 = 64;
const FRAMES: u32 = 50;
const SECONDS_A_FRAME: f32 = 0.05;

const INTRODUCTION: &str = "# Gallery

Every built-in filter at its defaults, with its parameters in the order that a chain takes them. A name links to the
filter's file, which holds its ranges and its lesson. The picture sways for the filters that remember frames.
`cargo run --example gallery` writes this page.
";

/// The last frame of a short clip, as RGB on grey.
fn render(engine: &mut Engine, source: &mut Uploaded, filter: &Filter) -> funhouse::Result<Vec<u8>> {
    let output = Texture::new(&engine.gpu.device, Shape::plain(SIZE));
    let mut effect = engine.effect(&filter.name, Linking::Fused)?;
    let sways = filter.category == "Time";
    for left in (0..if sways { FRAMES } else { filter.settle.max(1) }).rev() {
        let early = left as f32 * SECONDS_A_FRAME;
        let swayed = [0.85, 0.85, 0.075 + 0.075 * (3.0 * early).sin(), 0.075];
        let window = if sways { swayed } else { Moment::default().window };
        let moment = Moment { time: 11.3 - early, delta: SECONDS_A_FRAME, window, ..Moment::default() };
        engine.draw(&mut effect, source, &moment, &output);
    }
    engine.gpu.trim();
    let on_grey =
        |&[r, g, b, a]: &[u8; 4]| [r, g, b].map(|value| (128 + (i32::from(value) - 128) * i32::from(a) / 255) as u8);
    Ok(engine.download(&output)?.rgba.as_chunks().0.iter().flat_map(on_grey).collect())
}

fn cell(Filter { name, title, category, params, .. }: &Filter) -> String {
    let params: Vec<&str> = params.iter().map(|param| param.name.as_str()).collect();
    let file = format!("../shaders/{}/{name}.wgsl", category.to_lowercase());
    format!("![{title}](gallery/{name}.jpg)<br>[`{name}`]({file})<br><sub>{}</sub>", params.join(", "))
}

fn main() -> Result<(), Box<dyn Error>> {
    std::env::set_current_dir(env!("CARGO_MANIFEST_DIR"))?;
    let mut engine = Engine::new()?;
    let size = SIZE.map(|side| side * 2);
    let photo = image::open("www/assets/sample.webp")?.resize_to_fill(size[0], size[1], FilterType::CatmullRom);
    let mut source = engine.upload(&Picture { size, rgba: photo.into_rgba8().into_raw() })?;
    if fs::exists("docs/gallery")? {
        fs::remove_dir_all("docs/gallery")?;
    }
    fs::create_dir("docs/gallery")?;

    let mut page = String::from(INTRODUCTION);
    for category in CATEGORIES {
        let filters: Vec<Rc<Filter>> = engine.catalogue.filters().filter(|f| f.category == category).cloned().collect();
        writeln!(page, "\n## {category}\n\n{}|\n{}|", "| ".repeat(COLUMNS), "|---".repeat(COLUMNS))?;
        for row in filters.chunks(COLUMNS) {
            writeln!(page, "| {} |", row.iter().map(|filter| cell(filter)).collect::<Vec<_>>().join(" | "))?;
        }
        for filter in filters {
            let rgb = render(&mut engine, &mut source, &filter)?;
            let file = fs::File::create(format!("docs/gallery/{}.jpg", filter.name))?;
            JpegEncoder::new_with_quality(file, JPEG_QUALITY).encode(
                &rgb,
                SIZE[0],
                SIZE[1],
                ExtendedColorType::Rgb8,
            )?;
        }
    }
    Ok(fs::write("docs/gallery.md", page)?)
}
