//! title: Glitch
//! category: Art
//! reads: 3
//! number amount = 0.5 in 0..1 : How much of the picture is damaged
//! number split = 0.012 in 0..0.08 : How far red and blue come apart
//! number rate = 5 in 0..20 : New faults each second
//! pass faults: width = 32, height = 48
//
// Analogue faults are smooth, and digital ones are square. Video travels as blocks, each with a note of where to copy it
// from, so a few wrong bits move a whole block or swap its colours.
//
// A tiny texture holds the faults of the moment: a shift for each strip, and a rarer, worse fate for some blocks. They are
// seeded with the time *rounded down*, so they hold and then jump.
//
// - [Total loss of signal](#amount=1,+split=0.05).
// - [Only the colours](#amount=0,+split=0.02).

// A shift around a half, a share of the split, and whether the colours are swapped.
fn shade_faults(uv: vec2f) -> vec4f {
    let tick = i32(time * rate);
    let cell = vec2i(uv * faults_size);
    let tall = 1 + i32(4.0 * random3(vec3i(0, cell.y / 6, tick)).x);
    let strip = random3(vec3i(1, cell.y / tall, tick));
    let block = random3(vec3i(2 + (cell.x + i32(strip.z * 5.0)) / (2 + tall), cell.y / tall, tick));
    let torn = step(strip.x, 0.5 * amount);
    let broken = step(block.x, 0.12 * amount);
    let shift = torn * (strip.y - 0.5) * (0.2 + 0.5 * amount) + broken * (block.y - 0.5) * 0.6;
    return vec4f(vec3f(128.0 / 255.0 + shift, 0.3 + 0.7 * torn * strip.z, broken * block.z), 1.0);
}

fn shade(uv: vec2f) -> vec4f {
    let fault = faults_at(vec2i(uv * faults_size));
    let place = vec2f(fract(uv.x + (fault.x - 128.0 / 255.0) * 0.4), uv.y);
    let apart = vec2f(2.5 * split * fault.y, 0.0);
    let here = source(place);
    let rgb = vec3f(source(place + apart).r, here.g, source(place - apart).b);
    return vec4f(select(select(rgb, rgb.gbr * vec3f(1.4, 0.5, 1.5), fault.z > 0.3), 1.0 - rgb.brg * vec3f(1.5, 0.3, 0.6), fault.z > 0.75), here.a);
}
