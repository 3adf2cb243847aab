//! title: Erase
//! category: Process
//! reads: 8
//! settle: 5
//! rect rect = 0.25 0.01 0.24 0.31 when mask=none : What to remove
//! image mask = none in none : Paint what to remove, or open a picture that is white there
//! integer seed = 0 in 0..999 : Another number gives another fill
//! choice stage = result in result hole sources copy : The step to show
//! pass known: width = ceil(width / ceil(max(width, height) / 640)), height = ceil(height / ceil(max(width, height) / 640)), mips, keep, repeat = 1 - mod(age, 10)
//! pass grain: width = known_width / 2, height = known_height / 2, mips, keep, repeat = 1 - mod(age, 10)
//! pass guide: width = known_width, height = known_height, keep, repeat = min(4 - mod(age, 10), 1)
//! pass field: width = known_width / max(32 / pow(2, mod(age, 10)), 2), height = known_height / max(32 / pow(2, mod(age, 10)), 2), format = half, keep, repeat = 14 - 3 * mod(age, 10)
//! pass seams: width = known_width / 4, height = known_height / 4, format = half, mips, repeat = 1 - abs(mod(age, 10) - 4)
//! pass verdict: width = 1, height = 1, format = half, keep
//! pass shown: width = grain_width, height = grain_height, format = half, keep, repeat = max(min(5 - age, 1), 1 - abs(mod(age, 10) - 4))
//! pass rim: width = grain_width, height = grain_height, format = half, mips, repeat = min(age - 3, 1)
//! pass tint: width = grain_width, height = grain_height, format = half, repeat = min(age - 3, 1)
//
// Blurring the edges inwards would fill [the hole](#stage=hole) with fog. Texture has to be *copied*, and the question
// is from where. Paul Harrison's resynthesis answers it for each missing point $p$: take the known point whose
// neighbourhood $W$ looks most like that of $p$.
//
// $$o(p) = \arg\min_o \sum_{t \in W} w_t\,\big\lVert C(p + t) - C(p + o + t) \big\rVert^2$$
//
// Trying every offset $o$ would take minutes. Two kinds of guess do nearly as well.
//
// 1. **Continue a neighbour.** If the cell next door copies from some way off, the same offset probably suits this one.
//    One lucky find spreads, so [the sources](#stage=sources) form a patchwork: each colour is one offset.
// 2. **Probe at random**, anywhere in the picture and close to the best so far.
//
// The search runs five times, with cells half as wide each time. Large cells see far and line the big shapes up, and
// small ones trim the joins. Neighbourhoods are also compared by how grainy they are, or smooth sources would always
// win: they are never very wrong.
//
// [The plain copy](#stage=copy) is a little too light or dark in places. So the error is measured around the rim,
// spread smoothly over the hole, and [added back](#stage=result).
//
// Only the offsets are remembered. The colours come from the live frame, so the fill follows the lighting, and noise
// cannot make it flicker. A new fill fades in only when the scene has changed and the new one fits clearly better.
//
// - [Try another seed](#seed=1), and [another](#seed=2). There is no right answer, only plausible ones.
// - [Erase too much](#rect=0.3+0.3+0.45+0.5). It knows about texture, and nothing about faces.

// A search starts every PERIOD frames, and takes one frame for each level.
const PERIOD = 10;
const LEVELS = 5;
const FADE_FRAMES = 6.0;
const REACH = 3;
const SIDE = 2 * REACH + 1;
// How much a filled neighbour counts for, beside a real one.
const FILLED_WEIGHT = 0.15;
const NEVER = 1000.0;

// Cells are 2^level texels of the guide wide.
fn level() -> i32 {
    return LEVELS - age % PERIOD;
}

// Source pixels in a texel of the guide: a whole number, so that copies are not blurred.
fn texel_pixels() -> f32 {
    return ceil(max(resolution.x, resolution.y) / 640.0);
}

// A loop's length that the compiler cannot know. Unrolled, the loops here take it many seconds.
fn rolled(count: i32) -> i32 {
    return count + min(seed, 0);
}

fn whiteness(paint: vec4f) -> f32 {
    return max(paint.r, max(paint.g, paint.b)) * paint.a;
}

fn in_rect(uv: vec2f, margin: f32) -> bool {
    let beyond = (abs(uv - rect.xy - rect.zw / 2.0) - rect.zw / 2.0) * resolution;
    return max(beyond.x, beyond.y) < margin && min(rect.z, rect.w) > 0.0;
}

fn in_hole(uv: vec2f) -> bool {
    if mask < 0 {
        return whiteness(mask_image_at(vec2i(uv * mask_image_size))) > 0.5;
    }
    return in_rect(uv, 0.0);
}

fn touches_hole(uv: vec2f) -> bool {
    if mask < 0 {
        return whiteness(mask_image_lod(uv, log2(mask_image_size.y / known_size.y) + 1.0)) > 0.01;
    }
    return in_rect(uv, texel_pixels());
}

// Alpha says what is known, so a mipmap divided by its alpha is a blur that the hole has no part in.
fn shade_known(uv: vec2f) -> vec4f {
    if touches_hole(uv) {
        return vec4f(0.0);
    }
    let reads = select(1, 4, texel_pixels() > 2.0);
    var sum = vec3f(0.0);
    for (var i = 0; i < rolled(reads); i++) {
        sum += source(uv + (vec2f(vec2i(i % 2, i / 2)) - 0.5) * f32(reads / 4) * 0.5 / known_size).rgb;
    }
    return vec4f(sum / f32(reads), 1.0);
}

fn shade_grain(uv: vec2f) -> vec4f {
    let at = vec2i(uv * known_size - 0.5);
    let a = known_at(at);
    let b = known_at(at + vec2i(2, 0));
    let c = known_at(at + vec2i(0, 2));
    return vec4f(2.0 * (abs(luma(a.rgb - b.rgb)) + abs(luma(a.rgb - c.rgb))), 0.0, 0.0, 1.0) * a.a * b.a * c.a;
}

// What neighbourhoods are compared by: colour, blurred to suit the level, and grain in alpha. 0 there marks the hole.
fn shade_guide(uv: vec2f) -> vec4f {
    let blur = f32(level()) - 2.0;
    let colour = known_lod(uv, blur);
    let rough = grain_lod(uv, max(blur, 2.0));
    let features = vec4f(colour.rgb / max(colour.a, 0.001), 0.01 + rough.x / max(rough.a, 0.01));
    return features * known_at(vec2i(uv * known_size)).a;
}

fn in_frame(at: vec2i) -> f32 {
    return f32(all(vec2u(at) < vec2u(guide_size)));
}

// A cell of the field holds the offset to its source, in texels of the guide, or zero if it has none yet.
fn offset_at(uv: vec2f) -> vec2f {
    // The first run of a level reads the level before, which is smaller.
    let size = select(field_size, max(floor(guide_size / exp2(f32(level() + 1)) + 0.5), vec2f(1.0)), iteration == 0);
    return field_at(vec2i(uv * size)).xy * f32(level() < LEVELS || iteration > 0);
}

fn is_set(offset: vec2f) -> bool {
    return any(offset != vec2f(0.0));
}

fn tap(i: i32) -> vec2i {
    return (vec2i(i % SIDE, i / SIDE) - REACH) << vec2u(u32(level() - 1));
}

// The neighbourhood to match: the picture where it is known, and the fill so far where it is not.
struct Wanted {
    colour: vec4f,
    weight: f32,
}

fn wanted_at(at: vec2i) -> Wanted {
    let real = guide_at(at);
    if real.a > 0.0 {
        return Wanted(real, in_frame(at));
    }
    let filled = guide_at(at + vec2i(offset_at((vec2f(at) + 0.5) / guide_size)));
    return Wanted(filled, in_frame(at) * FILLED_WEIGHT * sign(filled.a));
}

// Between two neighbourhoods. total is the sum of the weights. Gives up once it is past the limit.
fn distance_between(centre: vec2i, there: vec2i, total: f32, limit: f32) -> f32 {
    var sum = 0.0002 * total;
    var compared = total;
    var moments = vec4f(0.0);
    for (var i = 0; i < SIDE * SIDE && sum < limit * total; i++) {
        let colour = guide_at(there + tap(i));
        let wanted = wanted_at(centre + tap(i));
        let d = colour - wanted.colour;
        let usable = sign(colour.a) * in_frame(there + tap(i));
        // Plain colour differences would forgive a wrong hue, and prefer smooth sources to grainy ones.
        sum += wanted.weight * usable * (dot(d, d) + 6.0 * d.a * d.a + 3.0 * dot(d.rgb - d.gbr, d.rgb - d.gbr));
        let both = vec2f(colour.g, wanted.colour.g);
        moments += wanted.weight * usable * vec4f(both, both * both);
        compared -= wanted.weight * (1.0 - usable);
    }
    // The same goes for contrast on a larger scale.
    moments /= max(compared, 0.01);
    let spread = sqrt(max(moments.zw - moments.xy * moments.xy, vec2f(0.0)));
    sum += select(8.0, 1.0, level() > 3) * total * (spread.x - spread.y) * (spread.x - spread.y);
    // A source that hangs over the hole or the frame must not win by having less to get wrong.
    return sum / total * pow(total / max(compared, 0.01), 2.5) + 0.01 * (1.0 - compared / total);
}

fn search(uv: vec2f) -> vec2f {
    let centre = vec2i(uv * guide_size);
    var total = 0.0;
    for (var i = 0; i < rolled(SIDE * SIDE); i++) {
        total += wanted_at(centre + tap(i)).weight;
    }
    var around: array<vec2f, 9>;
    for (var i = 0; i < rolled(9); i++) {
        around[i] = offset_at(uv + vec2f(vec2i((i + 1) % 3, (i / 3 + 1) % 3) - 1) / field_size);
    }
    // A large cell should also have about the colour of the place, or it could bring in any object that matches itself.
    let nearby = known_lod(uv, f32(level()) + 0.5);
    var best = vec2f(0.0);
    var lowest = NEVER;
    // A cell deep in the hole waits for the fill to reach it.
    let tries = select(0, 9 + (2 << u32(level())), total > 2.0);
    for (var i = 0; i < tries; i++) {
        // First the continuations of the neighbours' sources. Then probes: close to the best so far, and anywhere.
        let dice = random3(vec3i(centre + vec2i(i, seed) * 641, iteration));
        let close = i % 2 == 0 && is_set(best);
        let far = max(guide_size.x, guide_size.y) * mix(0.05, 1.0, dice.z * dice.z);
        let reach = select(far, exp2(dice.z * f32(level())), close);
        let offset = select(best * f32(close) + round((dice.xy * 2.0 - 1.0) * reach), around[min(i, 8)], i < 9);
        let there = centre + vec2i(offset);
        let found = known_lod((vec2f(there) + 0.5) / guide_size, max(f32(level()) - 1.0, 2.0));
        if found.a * in_frame(there) > 0.995 && any(offset != best) {
            // Large pieces keep their texture, and near ones their lighting, so both get a discount.
            var strangers = 0.0;
            for (var j = 1; j < 9; j++) {
                strangers += f32(is_set(around[j]) && is_set(around[j] - offset)) / 8.0;
            }
            let factor = (1.0 + 0.8 * strangers) * (1.0 + 0.5 * length(offset) / guide_size.y);
            let foreign = found.rgb * nearby.a - nearby.rgb;
            let prior = select(0.0, 0.8, level() > 3) * dot(foreign, foreign) / (nearby.a * nearby.a + 0.003);
            let price = prior + factor * distance_between(centre, there, total, (lowest - prior) / factor);
            if price < lowest {
                lowest = price;
                best = offset;
            }
        }
    }
    return best;
}

fn shade_field(uv: vec2f) -> vec4f {
    // A thin part of the hole waits for a level as fine as itself. The last level also covers a rim around the hole.
    let hole = 1.0 - known_lod(uv, max(f32(level()), 2.0)).a;
    let is_thick = level() < 4 || known_lod(uv, f32(level()) + 1.5).a < 0.7;
    if hole > select(0.3, 0.003, level() == 1) && is_thick && (age < LEVELS || verdict_at(vec2i(0)).w > 0.0) {
        return vec4f(search(uv), 0.0, 0.0);
    }
    return vec4f(0.0);
}

fn shown_offset(uv: vec2f) -> vec2f {
    return shown_at(vec2i(uv * shown_size)).xy;
}

// How far the picture that an offset brings to a texel is from what is really shown there.
fn mismatch(at: vec2i, offset: vec2f, offset_there: vec2f) -> f32 {
    let real = guide_at(at);
    let d = (guide_at(at + vec2i(offset)) - select(real, guide_at(at + vec2i(offset_there)), real.a == 0.0)).rgb;
    return dot(d, d);
}

// How badly the pieces meet, in the fill on show and in the new one.
fn shade_seams(uv: vec2f) -> vec4f {
    var sum = vec4f(0.0);
    if known(uv).a < 0.5 {
        let old = shown_offset(uv);
        let fresh = field_at(vec2i(uv * field_size)).xy;
        for (var i = 0; i < rolled(9); i++) {
            let at = vec2i(uv * guide_size) + (vec2i(i % 3, i / 3) - 1) * 3;
            let cell = vec2i((vec2f(at) + 0.5) / guide_size * field_size);
            sum += vec4f(mismatch(at, old, shown_at(cell).xy), mismatch(at, fresh, field_at(cell).xy), 0.0, 1.0);
        }
    }
    return sum * 100.0;
}

// x: the seams of the fill on show, when it was new. y: how far it has faded in. z: whether to take the new fill.
// w: whether the fill on show has got so much worse that a search is worth while.
fn shade_verdict(uv: vec2f) -> vec4f {
    let last = verdict_at(vec2i(0));
    let sums = seams_lod(uv, 16.0);
    let error = sums.xy / max(sums.w, 1e-4);
    if age < LEVELS {
        return vec4f(error.y, 1.0, 1.0, 0.0);
    }
    if level() != 1 {
        return vec4f(last.x, min(last.y + 1.0 / FADE_FRAMES, 1.0), 0.0, last.w);
    }
    if last.w > 0.0 && error.y < 0.7 * error.x {
        return vec4f(error.y, 1.0 / FADE_FRAMES, 1.0, 1.0);
    }
    return vec4f(last.x, 1.0, 0.0, f32(error.x > 1.5 * last.x + 0.0005));
}

// The offsets on show, and the ones that they are fading in over.
fn shade_shown(uv: vec2f) -> vec4f {
    let last = shown_at(vec2i(uv * shown_size));
    return select(last, vec4f(field_at(vec2i(uv * field_size)).xy, last.xy), verdict_at(vec2i(0)).z > 0.0);
}

// Copies from the live picture. Where the four nearest cells disagree, it blends their sources.
fn copied(uv: vec2f) -> vec4f {
    let p = uv * shown_size - 0.5;
    let faded = verdict_at(vec2i(0)).y;
    var sum = vec4f(0.0);
    var total = 0.0;
    for (var i = 0; i < rolled(select(8, 4, faded == 1.0)); i++) {
        let corner = floor(p) + vec2f(vec2i(i % 2, i / 2 % 2));
        let cell = shown_at(vec2i(corner));
        let offset = select(cell.zw, cell.xy, i < 4);
        let there = uv + offset * texel_pixels() / resolution;
        let share = 1.001 - abs(p - corner);
        let weight = share.x * share.y * select(1.0 - faded, faded, i < 4) * f32(is_set(offset) && !in_hole(there));
        sum += weight * source(there);
        total += weight;
    }
    if total == 0.0 {
        let mean = known_lod(uv, 16.0);
        // A hole that covers everything leaves nothing to fill it with.
        let here = source(uv);
        return select(vec4f(mean.rgb / max(mean.a, 0.001), here.a), here, mean.a == 0.0);
    }
    return sum / total;
}

// A small difference is another light. A large one is another object, and making up for it would stain the fill.
fn trusted(d: vec3f) -> vec3f {
    return d / (1.0 + 8.0 * dot(d, d) + 60.0 * dot(d - d.gbr, d - d.gbr));
}

// Just outside the hole, both the picture and the copy are there to compare.
fn shade_rim(uv: vec2f) -> vec4f {
    if is_set(shown_offset(uv)) && known(uv).a > 0.4 {
        return vec4f(trusted(source(uv).rgb - copied(uv).rgb), 1.0) * (1.0 - known_lod(uv, 2.0).a);
    }
    return vec4f(0.0);
}

// Fades the lighting of each piece into that of the pieces around it, and leaves their detail alone.
fn between_pieces(uv: vec2f) -> vec3f {
    let own = shown_offset(uv);
    let here = known_lod(uv + own / known_size, 2.0);
    var sum = vec3f(0.0);
    for (var i = 0; i < rolled(24); i++) {
        let other = shown_offset(uv + rotate(vec2f(0.6 * f32(i + 2), 0.0), f32(i) * 2.4) / known_size);
        if is_set(other) && is_set(other - own) {
            let there = known_lod(uv + other / known_size, 2.0);
            sum += trusted(there.rgb * here.a - here.rgb * there.a) / 24.0;
        }
    }
    return sum * saturate(1.0 - 2.0 * known_lod(uv, 3.0).a) * verdict_at(vec2i(0)).y;
}

// Spreads the rim's difference over the hole. Finer mipmaps count for more, wherever they have anything to say.
fn shade_tint(uv: vec2f) -> vec4f {
    if !is_set(shown_offset(uv)) {
        return vec4f(0.0);
    }
    var sum = vec4f(0.0);
    for (var lod = 1.0; lod < log2(rim_size.y) + 1.0; lod += 1.0) {
        sum += rim_lod(uv, lod) * exp2(-lod);
    }
    return vec4f(sum.rgb / max(sum.a, 1e-9) + between_pieces(uv), 0.0);
}

// The tint is too smooth to hide the cut itself. So the last few pixels also get the difference at their mirror image.
fn stitched(uv: vec2f, fill: vec3f, tinted: vec3f) -> vec3f {
    let reach = 4.0 * texel_pixels() + 1.0;
    var depth = reach;
    var across = vec2f(0.0);
    for (var side = 0; side < rolled(4); side++) {
        let direction = round(rotate(vec2f(1.0, 0.0), f32(side) * TAU / 4.0)) / resolution;
        // Closes in on the edge, if it is nearer this way than any other so far.
        var stride = depth * f32(!in_hole(uv + direction * depth));
        while stride > 0.1 {
            stride /= 2.0;
            depth -= stride * f32(!in_hole(uv + direction * (depth - stride)));
            across = direction * round(2.0 * depth);
        }
    }
    let there = uv + across + shown_offset(uv) * texel_pixels() / resolution;
    if in_hole(uv + across) || in_hole(there) {
        return fill;
    }
    let real = source(uv + across).rgb;
    let corrected = clamp(fill + real - source(there).rgb - tinted, min(fill, real), max(fill, real));
    return mix(fill, corrected, 1.0 - depth / reach);
}

fn shade(uv: vec2f) -> vec4f {
    if !in_hole(uv) {
        return source(uv);
    }
    if stage == stage_hole {
        return vec4f(1.0, 0.3, 0.55, 1.0);
    }
    if stage == stage_sources {
        return vec4f(random3(vec3i(vec2i(shown_offset(uv)), 0)), 1.0);
    }
    var fill = copied(uv);
    if stage == stage_result && age >= LEVELS - 1 {
        let tinted = tint(uv).rgb;
        fill = vec4f(stitched(uv, fill.rgb + tinted, tinted), fill.a);
    }
    return fill;
}
