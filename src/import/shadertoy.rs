//! Shadertoy's tabs, channels and uniforms. Comments that start with `//!` say where tabs begin and what channels show.

use super::glsl::token::{self, Token};
use super::glsl::types::{FLOAT, INT, Type, vec};
use super::glsl::{Shader, Symbol};
use super::module::{Line, Module, host};
use super::texture::{self, Filtering, Sampler, Texture};
use super::{Translation, wgsl};
use crate::filter::{Kind, Param};
use crate::{Error, Result, text};
use std::rc::Rc;

/// In the order that they run, after Common.
pub const TABS: [&str; 6] = ["Common", "Buffer A", "Buffer B", "Buffer C", "Buffer D", "Image"];
const COMMON: usize = 0;
const IMAGE: usize = 5;

#[derive(Default)]
struct Tab {
    line: u32,
    tokens: Vec<Token>,
    /// What follows the colon of each `//! iChannel0:`.
    channels: [Option<Line>; 4],
}

#[derive(Default)]
struct Document {
    tabs: [Option<Tab>; 6],
    header: Vec<Line>,
    controls: Vec<Param>,
}

/// Letters and digits alone, so that `Buffer A`, `buffer_a` and `--- BufferA ---` are one.
fn squeezed(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase()
}

fn tab_named(name: &str) -> Option<usize> {
    let name = squeezed(name);
    TABS.iter().position(|tab| squeezed(tab) == name || squeezed(tab).replace("buffer", "buf") == name)
}

fn pass_name(tab: usize) -> String {
    format!("buffer_{}", TABS[tab].trim_start_matches("Buffer ").to_lowercase())
}

impl Document {
    fn read(code: &str) -> Result<Self> {
        let mut document = Self::default();
        let (mut name, mut tab, mut written) = (None, Tab { line: 1, ..Tab::default() }, String::new());
        for (line, number) in code.split('\n').zip(1..) {
            let declaration = text::trim(line).strip_prefix("//!").unwrap_or_default();
            let (key, value) = text::cut(declaration, if declaration.contains(':') { ":" } else { "=" });
            if let Some(next) = tab_named(declaration) {
                let ended = std::mem::replace(&mut tab, Tab { line: number, ..Tab::default() });
                document.add(name.replace(next), ended, &std::mem::take(&mut written), Some(next))?;
            } else if let Some(channel) = (0..4).find(|channel| squeezed(key) == format!("ichannel{channel}")) {
                tab.channels[channel] = Some((number, value.into()));
            } else if matches!(&*squeezed(declaration), "sound" | "cubea") {
                return Err(Error::in_filter(number, "Sound and cube map tabs are not supported."));
            } else {
                document.declare(text::trim(declaration), number)?;
            }
            written.extend([line, "\n"]);
        }
        document.add(name, tab, &written, None)?;
        Ok(document)
    }

    /// Code before the first marker is the Image tab if it has a `mainImage`, and otherwise Common.
    fn add(&mut self, name: Option<usize>, mut tab: Tab, code: &str, next: Option<usize>) -> Result<()> {
        tab.tokens = token::tokens(code, tab.line);
        let draws = next.is_none() || tab.tokens.iter().any(|token| token.is("mainImage"));
        let index = name.unwrap_or(if draws { IMAGE } else { COMMON });
        match &mut self.tabs[index] {
            Some(common) if index == COMMON => {
                common.tokens.extend(tab.tokens);
                (common.channels.iter_mut().zip(tab.channels)).for_each(|(old, new)| *old = new.or(old.take()));
            }
            Some(_) => return Err(Error::in_filter(tab.line, format!("There is already a tab “{}”.", TABS[index]))),
            free => *free = Some(tab),
        }
        Ok(())
    }

    /// Takes a title or a control. Any other `//!` is somebody's comment.
    fn declare(&mut self, declaration: &str, line: u32) -> Result<()> {
        let (keyword, rest) = text::leading_name(declaration);
        let kind = text::find(keyword, &Kind::NAMES).ok().map(|index| Kind::ALL[index]);
        if let Some(kind) = kind.filter(|_| rest.contains('=') && text::words(text::cut(rest, "=").0).len() == 1) {
            let param = Param::parse(kind, rest).map_err(|message| Error::in_filter(line, message))?;
            if kind == Kind::Image || !wgsl::is_free(&param.name) {
                return Err(Error::in_filter(line, format!("“{}” cannot be a control of this shader.", param.name)));
            }
            self.controls.push(param);
        } else if !(keyword.eq_ignore_ascii_case("title") && rest.starts_with(':')) {
            return Ok(());
        }
        self.header.push((line, declaration.into()));
        Ok(())
    }

    fn channel(&self, module: &mut Module, assigned: Option<&Line>) -> Result<Symbol> {
        let mut sampler = Sampler::plain(Texture::Picture);
        let Some((line, options)) = assigned else { return Ok(Symbol::Value(sampler.declare(module))) };
        for option in options.split(',') {
            match (&*squeezed(option), tab_named(option)) {
                (_, Some(buffer @ 1..IMAGE)) if self.tabs[buffer].is_none() => {
                    return Ok(Symbol::Refused(format!(
                        "This channel shows {}, but there is no such tab.",
                        TABS[buffer]
                    )));
                }
                (_, Some(buffer @ 1..IMAGE)) => sampler.texture = Texture::Pass(pass_name(buffer)),
                ("picture" | "webcam" | "camera" | "", _) => {}
                ("none" | "keyboard", _) => sampler.texture = Texture::Zeros,
                ("nearest", _) => sampler.filtering = Filtering::Nearest,
                ("linear", _) => sampler.filtering = Filtering::Linear,
                ("mipmap", _) => sampler.filtering = Filtering::Mipmap,
                (wrap @ ("clamp" | "repeat"), _) => sampler.repeat = wrap == "repeat",
                ("upsidedown", _) => sampler.upside_down = true,
                (other, _) if let Some(what) = unsupported(other) => {
                    return Ok(Symbol::Refused(format!("This channel needs {what}, which Funhouse does not have.")));
                }
                _ => {
                    let message = format!(
                        "A channel cannot show “{}”. Write picture, Buffer A to D or none, then any of nearest, linear, \
                         mipmap, repeat and upside down, with commas between them.",
                        text::excerpt(text::trim(option))
                    );
                    return Err(Error::in_filter(*line, message));
                }
            }
        }
        Ok(Symbol::Value(sampler.declare(module)))
    }

    /// Adds a tab to the module, and gives the code that leaves its result in `colour`.
    fn compile(&self, module: &mut Module, index: usize, tab: &Tab) -> Result<String> {
        let mut shader = Shader::new(module);
        supply_uniforms(&mut shader);
        self.controls.iter().for_each(|control| supply_control(&mut shader, control));
        let common = self.tabs[COMMON].as_ref();
        for (number, own) in tab.channels.iter().enumerate() {
            let assigned = own.as_ref().or(common.and_then(|common| common.channels[number].as_ref()));
            let channel = self.channel(shader.module, assigned)?;
            shader.supply(&format!("iChannel{number}"), channel);
        }
        shader.read(&[common.map_or(&[][..], |common| &common.tokens), &tab.tokens].concat())?;
        let main = [(true, false), (true, true), (false, false)]
            .iter()
            .find_map(|&(colour, at)| shader.entry("mainImage", &[(vec(4), colour), (vec(2), at)]))
            .ok_or_else(|| no_main(index, tab))?;
        Ok(format!("vec4 colour = vec4(0.0); vec2 pixel = {}; {main}(colour, pixel);", module.frag_coord))
    }
}

/// The kinds of input that Shadertoy has and we do not, by their names in its exports.
fn unsupported(kind: &str) -> Option<&'static str> {
    Some(match kind {
        "texture" => "one of Shadertoy's stock textures",
        "video" => "one of Shadertoy's stock videos",
        "cubemap" | "cubea" => "a cube map",
        "volume" => "a volume texture",
        "mic" => "sound from a microphone",
        "music" | "musicstream" | "sound" => "sound from Shadertoy's music",
        _ => return None,
    })
}

fn no_main(index: usize, tab: &Tab) -> Error {
    let other = |name: &str| tab.tokens.iter().find(|token| token.is(name)).map(|token| token.line);
    match (other("mainSound"), other("mainCubemap")) {
        (Some(line), _) => Error::in_filter(line, "Sound shaders (“mainSound”) are not supported."),
        (_, Some(line)) => Error::in_filter(line, "Cube map shaders (“mainCubemap”) are not supported."),
        _ => Error::in_filter(
            other("mainImage").unwrap_or(tab.line),
            format!("{} needs a function “void mainImage(out vec4 fragColor, in vec2 fragCoord)”.", TABS[index]),
        ),
    }
}

fn supply_uniforms(shader: &mut Shader) {
    let [resolution, time, delta, frame, date, drag, pressed] =
        ["resolution", "time", "delta", "frame", "date", "drag", "pressed"].map(host);
    // z is negative while the button is up, and w after the frame on which it went down.
    let mouse = format!(
        "{drag} == vec4(-1.0) ? vec4(0.0) : floor(vec4({drag}.x, 1.0 - {drag}.y, {drag}.z, 1.0 - {drag}.w) * \
         {resolution}.xyxy) * vec4(1.0, 1.0, {pressed} > 0 ? 1.0 : -1.0, {pressed} > 1 ? 1.0 : -1.0)"
    );
    let size = format!("vec3({resolution}, 1.0)");
    let four =
        |ty: Type, value: &str| (Type::Array(Rc::new(ty.clone()), 4), format!("{ty}[4]({})", [value; 4].join(", ")));
    for (name, (ty, value)) in [
        ("iChannelResolution", four(vec(3), &size)),
        ("iChannelTime", four(FLOAT, &time)),
        ("iResolution", (vec(3), size)),
        ("iTime", (FLOAT, time.clone())),
        ("iGlobalTime", (FLOAT, time)),
        ("iFrameRate", (FLOAT, format!("{delta} > 0.0 ? 1.0 / {delta} : 60.0"))),
        ("iTimeDelta", (FLOAT, delta)),
        ("iFrame", (INT, frame)),
        ("iDate", (vec(4), date)),
        ("iMouse", (vec(4), mouse)),
        ("iSampleRate", (FLOAT, "44100.0".into())),
        ("gl_FragCoord", (vec(4), format!("vec4({}, 0.5, 1.0)", shader.module.frag_coord))),
    ] {
        shader.uniform(name, ty, &value);
    }
}

fn supply_control(shader: &mut Shader, control: &Param) {
    let ty = match control.kind {
        Kind::Number => FLOAT,
        Kind::Point => vec(2),
        Kind::Rect | Kind::Colour => vec(4),
        Kind::Numbers => Type::Array(Rc::new(FLOAT), control.default.numbers.len()),
        Kind::Integer | Kind::Choice | Kind::Image => INT,
    };
    let name = shader.module.host_value(&ty.code(), &control.name);
    let value = match control.kind {
        Kind::Point => format!("vec2({name}.x, 1.0 - {name}.y)"),
        Kind::Rect => format!("vec4({name}.x, 1.0 - {name}.y - {name}.w, {name}.zw)"),
        _ => name,
    };
    shader.uniform(&control.name, ty, &value);
}

pub fn translate(code: &str) -> Result<Translation> {
    let (document, mut module) = (Document::read(code)?, Module::new());
    if document.tabs[IMAGE].is_none() {
        return Err(Error::in_filter(1, "This shader has no Image tab. Start it with a line “//! Image”."));
    }
    let (mut drawn, mut buffers) = (String::new(), Vec::new());
    for (index, tab) in document.tabs.iter().enumerate().skip(1) {
        let Some(tab) = tab else { continue };
        let (mut body, name) = (document.compile(&mut module, index, tab)?, pass_name(index));
        // A pixel that is discarded keeps the last frame's colour, so even Image then needs a texture.
        let discards = module.leads_to(&body, &module.discarded);
        let kept = module.host_function(&name, "vec2 uv");
        if discards {
            body += &format!("if ({}) colour = {kept}(uv);", module.discarded);
        }
        body += if index == IMAGE { "return vec4(colour.rgb, 1.0);" } else { "return colour;" };
        if index == IMAGE {
            let shown = if discards { format!("return {kept}(uv);") } else { body.clone() };
            module.entry("shade", &host("resolution"), "", &shown)?;
        }
        if index == IMAGE && !discards {
            break;
        }
        module.entry(&format!("shade_{name}"), &host("resolution"), "", &body)?;
        // A buffer has to last only if it is read before it is drawn.
        drawn += &body;
        buffers.push((tab.line, texture::reads_pass(&module, &drawn, &name), name));
    }
    let mut header = document.header;
    header.extend(texture::copy_pass(&mut module).map(|pass| (0, pass)));
    for (line, keep, name) in buffers {
        let format = if module.uses(&format!("{name}_lod")) { "half, mips" } else { "float" };
        let keep = if keep { ", keep" } else { "" };
        header.push((line, format!("pass {name}: width = width, height = height, format = {format}{keep}")));
    }
    wgsl::translate(&module, &header, "")
}
