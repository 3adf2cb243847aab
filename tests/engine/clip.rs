//! A short video for filters to work on: a picture that sways, and is back in its place at the last frame.

use funhouse::filter::Filter;
use funhouse::gpu::{Shape, Texture};
use funhouse::native::{Effect, Engine, Moment, Picture, Uploaded};
use funhouse::plan::Linking;

/// Enough frames for a filter with a memory to show it.
pub const LONG: u32 = 8;
const SECONDS_A_FRAME: f32 = 0.11;
const END: f32 = 11.37;

pub fn remembers(filter: &Filter) -> bool {
    filter.settle == 0 && filter.passes.iter().any(|pass| pass.keep)
}

pub fn frames_for(filter: &Filter) -> u32 {
    if remembers(filter) { LONG } else { filter.settle.max(1) }
}

pub struct Clip {
    source: Uploaded,
    output: Texture,
    /// Keeps its pipelines compiled for the next, which is often the same filter.
    last: Option<Effect>,
}

impl Clip {
    pub fn new(engine: &Engine, picture: &Picture) -> Self {
        let output = Texture::new(&engine.gpu.device, Shape::plain(picture.size));
        Self { source: engine.upload(picture).unwrap(), output, last: None }
    }

    pub fn play(&mut self, engine: &mut Engine, chain: &str, frames: u32) -> Picture {
        self.run(engine, chain, frames, SECONDS_A_FRAME, 1.0, 0)
    }

    /// The last frame is drawn `rests` more times, with the clock stopped.
    pub fn play_at(&mut self, engine: &mut Engine, chain: &str, frames: u32, delta: f32, rests: u32) -> Picture {
        self.run(engine, chain, frames, delta, 1.0, rests)
    }

    /// The same pictures, with a clock that says that they came `haste` times as quickly.
    pub fn hurried(&mut self, engine: &mut Engine, chain: &str, frames: u32, delta: f32, haste: f32) -> Picture {
        self.run(engine, chain, frames, delta, haste, 0)
    }

    fn run(&mut self, engine: &mut Engine, chain: &str, frames: u32, delta: f32, haste: f32, rests: u32) -> Picture {
        let mut effect = engine.effect(chain, Linking::Fused).unwrap_or_else(|error| panic!("{chain}: {error}"));
        for frame in 1..=frames + rests {
            let left = frames.saturating_sub(frame) as f32 * delta;
            let window = [1.0, 1.0, 0.12 * (2.5 * left).sin(), 0.08 * (1.7 * left).sin()];
            let delta = if frame > frames { 0.0 } else { delta / haste };
            let moment = Moment { time: END - left / haste, delta, window, ..Moment::default() };
            engine.draw(&mut effect, &mut self.source, &moment, &self.output);
        }
        self.last = Some(effect);
        engine.gpu.trim();
        engine.download(&self.output).unwrap()
    }
}
