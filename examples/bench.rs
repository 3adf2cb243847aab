//! Times the engine on the fastest GPU that it finds, and prints Markdown tables.
//!
//! `cargo run --release --example bench -- [filters] [looks] [chains] [480p] [720p] [1080p] [4k] [rounds=5] [name or chain]…`
//!
//! With no subject it times all three, and with no size 480p, 1080p and 4K. A frame is its draws alone: the picture is
//! already on the GPU and is not shown, so ratios to the empty chain are higher here than in a browser.

use funhouse::gpu::{Shape, Size, Texture};
use funhouse::native::{Effect, Engine, Moment, Picture, Uploaded};
use funhouse::plan::Linking;
use image::imageops::FilterType;
use std::{error::Error, process::ExitCode, time::Instant};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SIZES: [(&str, Size); 4] =
    [("480p", [854, 480]), ("720p", [1280, 720]), ("1080p", [1920, 1080]), ("4k", [3840, 2160])];
const CHAIN_LENGTHS: [usize; 5] = [2, 4, 8, 12, 16];
const CHAINS_OF_EACH_LENGTH: usize = 3;
/// A real GPU needs many frames in a batch for its work to outlast the wait for it.
const HARDWARE_BATCH: u32 = 100;

struct Frame {
    name: &'static str,
    source: Uploaded,
    output: Texture,
}

struct Bench {
    engine: Engine,
    frames: Vec<Frame>,
    rounds: usize,
    moment: Moment,
}

impl Bench {
    fn new(sizes: &[(&'static str, Size)], rounds: usize) -> Result<Self> {
        let engine = Engine::new()?;
        let photo = image::load_from_memory(include_bytes!("../tests/photos/coffee.jpg"))?;
        let mut frames = Vec::new();
        for &(name, size) in sizes {
            let rgba = photo.resize_exact(size[0], size[1], FilterType::Triangle).into_rgba8().into_raw();
            let output = Texture::new(&engine.gpu.device, Shape::plain(size));
            frames.push(Frame { name, source: engine.upload(&Picture { size, rgba })?, output });
        }
        Ok(Self { engine, frames, rounds, moment: Moment { delta: 1.0 / 30.0, ..Moment::default() } })
    }

    fn is_software(&self) -> bool {
        self.engine.adapter.device_type == wgpu::DeviceType::Cpu
    }

    /// Milliseconds for a frame. A software GPU is timed by the CPU that it uses, which other programs disturb less.
    fn batch(&mut self, effect: &mut Effect, frame: usize) -> Result<f64> {
        let count = if self.is_software() { 1 } else { HARDWARE_BATCH };
        let (wall, cpu) = (Instant::now(), cpu_time::ProcessTime::now());
        for _ in 0..count {
            self.moment.time += self.moment.delta;
            let Frame { source, output, .. } = &mut self.frames[frame];
            self.engine.draw(effect, source, &self.moment, output);
        }
        self.engine.finish()?;
        let elapsed = if self.is_software() { cpu.elapsed() } else { wall.elapsed() };
        Ok(elapsed.as_secs_f64() * 1000.0 / f64::from(count))
    }

    /// The medians of two effects, drawn in turn.
    fn race(&mut self, entrants: [(&str, Linking); 2], frame: usize) -> Result<[f64; 2]> {
        let mut effects = Vec::new();
        for (chain, linking) in entrants {
            let mut effect = self.engine.effect(chain, linking)?;
            for _ in 0..effect.plan.settle + 2 {
                self.batch(&mut effect, frame)?;
            }
            effects.push((effect, Vec::new()));
        }
        for _ in 0..self.rounds {
            for (effect, times) in &mut effects {
                times.push(self.batch(effect, frame)?);
            }
        }
        self.engine.gpu.trim();
        Ok([0, 1].map(|index| {
            effects[index].1.sort_by(f64::total_cmp);
            effects[index].1[self.rounds / 2]
        }))
    }

    /// One row for each named chain: its time at each size, and that as a multiple of the baseline's.
    fn table(&mut self, title: &str, rows: &[(String, String)], unfused: bool) -> Result<()> {
        let sizes: Vec<&str> = self.frames.iter().map(|frame| frame.name).collect();
        println!("\n| {title} | {} |\n|---|{}", sizes.join(" | "), "---|".repeat(sizes.len()));
        for (name, chain) in rows {
            let baseline = if unfused { (chain.as_str(), Linking::Unfused) } else { ("", Linking::Fused) };
            let mut cells = Vec::new();
            for frame in 0..self.frames.len() {
                let [ours, base] = self.race([(chain, Linking::Fused), baseline], frame)?;
                cells.push(format!("{ours:.3} ms, {:.2}×", ours / base));
            }
            println!("| {name} | {} |", cells.join(" | "));
        }
        Ok(())
    }
}

fn looks() -> Result<Vec<(String, String)>> {
    let looks: Vec<serde_json::Value> = serde_json::from_str(include_str!("../www/looks.json"))?;
    let text = |value: &serde_json::Value| value.as_str().unwrap_or_default().to_owned();
    Ok(looks.iter().map(|look| (text(&look["name"]), text(&look["chain"]))).collect())
}

fn random_chains(names: &[String]) -> Vec<(String, String)> {
    let mut random = fastrand::Rng::with_seed(1);
    let lengths = CHAIN_LENGTHS.iter().flat_map(|&length| [length; CHAINS_OF_EACH_LENGTH]);
    let chain = |length| {
        let chain = (0..length).map(|_| names[random.usize(..names.len())].as_str()).collect::<Vec<_>>().join(" ");
        (format!("{length}: {chain}"), chain)
    };
    lengths.map(chain).collect()
}

fn run(mut arguments: Vec<String>) -> Result<()> {
    let mut take = |word: &str| arguments.extract_if(.., |given| given.eq_ignore_ascii_case(word)).count() > 0;
    let mut subjects = ["filters", "looks", "chains"].map(&mut take);
    let mut sizes: Vec<_> = SIZES.into_iter().filter(|(name, _)| take(name)).collect();
    if sizes.is_empty() {
        sizes = vec![SIZES[0], SIZES[2], SIZES[3]];
    }
    let rounds = match arguments.extract_if(.., |given| given.starts_with("rounds=")).last() {
        Some(given) => given["rounds=".len()..]
            .parse::<std::num::NonZero<usize>>()
            .map_err(|_| "“rounds” takes a whole number from 1.")?
            .get(),
        None => 5,
    };
    if arguments.is_empty() && !subjects.contains(&true) {
        subjects = [true; 3];
    }

    let mut bench = Bench::new(&sizes, rounds)?;
    let clock = if bench.is_software() { "CPU time under software rendering" } else { "elapsed time" };
    println!("{}: {clock} for a frame, the median of {rounds} rounds.", bench.engine.adapter.name);
    let (looks, filters) = (looks()?, || bench.engine.catalogue.filters());
    let names: Vec<String> = filters().map(|filter| filter.name.clone()).collect();
    // A filter that settles does its work in its first frames, so it would tell nothing about linking.
    let steady: Vec<String> = filters().filter(|filter| filter.settle == 0).map(|filter| filter.name.clone()).collect();
    let row =
        |name: &String| looks.iter().find(|look| look.0 == *name).cloned().unwrap_or((name.clone(), name.clone()));
    if !arguments.is_empty() {
        bench.table("Chain, against the empty chain", &arguments.iter().map(row).collect::<Vec<_>>(), false)?;
    }
    if subjects[0] {
        let rows: Vec<_> = names.iter().map(|name| (name.clone(), name.clone())).collect();
        bench.table("Filter, against the empty chain", &rows, false)?;
    }
    if subjects[1] {
        bench.table("Look, against the empty chain", &looks, false)?;
    }
    if subjects[2] {
        bench.table("Fused chain, against the same unfused", &random_chains(&steady), true)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let Err(error) = run(std::env::args().skip(1).collect()) else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}
