//! Filters a PNG or JPEG on the GPU: `cargo run --example filter -- in.png "fisheye comic" out.png [seconds]`.
//! A `url(…)` in the chain is the path of another picture.

use funhouse::filter::MESH_SCHEME;
use funhouse::native::{Engine, Moment, Picture};
use funhouse::plan::Linking;
use std::{error::Error, process::ExitCode};

fn open(path: &str) -> Result<Picture, Box<dyn Error>> {
    let image = image::open(path).map_err(|error| format!("{path}: {error}"))?.into_rgba8();
    Ok(Picture { size: image.dimensions().into(), rgba: image.into_raw() })
}

fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [input, chain, output, time @ ..] = arguments else {
        return Err("Usage: filter <input> <chain> <output.png> [seconds]".into());
    };
    let mut engine = Engine::new()?;
    for stage in engine.catalogue.resolve(chain)? {
        for path in
            stage.values.iter().filter_map(|value| value.url.as_ref()).filter(|url| !url.starts_with(MESH_SCHEME))
        {
            engine.add_image(path, &open(path)?)?;
        }
    }
    let moment = Moment { time: time.first().map_or(Ok(0.0), |seconds| seconds.parse())?, ..Moment::default() };
    let mut effect = engine.effect(chain, Linking::Fused)?;
    let Picture { size: [width, height], rgba } = engine.frame(&mut effect, &open(input)?, &moment)?;
    Ok(image::save_buffer(output, &rgba, width, height, image::ColorType::Rgba8)?)
}

fn main() -> ExitCode {
    let Err(error) = run(&std::env::args().skip(1).collect::<Vec<_>>()) else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}
