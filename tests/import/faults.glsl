// One small shader for each way in which naga or WGSL would go wrong on ordinary GLSL. The tests split this file at
// each "case", add a mainImage that is green if ok() holds, and declare `one`, which is 1.0 but not a constant.

// case: mod of negatives follows the divisor
bool ok() { return mod(-one, 3.) == 2. && mod(vec2(5., -5.) * one, -3.) == vec2(-1, -2) && -7 * int(one) % 3 == -1; }

// case: pow of a negative base
bool ok() { return pow(-3. * one, 2.) == 9. && pow(vec2(-2. * one), vec2(3)).y == -8. && pow(4. * one, .5) > 1.99; }

// case: smoothstep with reversed or equal edges
bool ok() {
    return abs(smoothstep(1., 0., .25 * one) - .84375) < 1e-5 && smoothstep(.5, .5, one) == 1.
        && smoothstep(.5, .5, vec2(0, one)) == vec2(0, 1) && clamp(one, 3., 2.) == 2.;
}

// case: variables start as zeros every time
struct Pair { float a; int b[2]; };
float total;
bool ok() {
    for (int i = 0; i < 3; i++) { float x; Pair p; x += one; p.b[1]++; total += x + float(p.b[1]); }
    return total == 6.;
}

// case: constants that overflow or divide by zero
const float BIG = 1e38 * 10., ZERO = 0.;
const int WRAPPED = 2147483647 + 1;
bool ok() {
    float unused = sqrt(-1.) + log(0.) + normalize(vec2(0)).x + float(int(one) / 0) + asin(2.) + 1e39;
    return BIG > 1e38 && 1. / ZERO > 1e38 && WRAPPED < 0 && 4000000000u * 2u == 3705032704u && uint(-1) == 0xffffffffu
        && 0xffffffff == -1 && 010 == 8 && -uint(one) == ~0u;
}

// case: sampling in a branch
bool ok() {
    for (float i = 0.; i < gl_FragCoord.x; i++) if (texture(iChannel0, vec2(i * .01)).a < .5 || fwidth(i) < 0.) return false;
    return true;
}

// case: samplers as parameters
vec4 inner(const in sampler2D s, vec2 at) { return texture(s, at); }
vec4 outer(sampler2D s) { return inner(s, vec2(.3, .2)) + float(textureSize(s, 0).x); }
bool ok() { return distance(outer(iChannel1), texture(iChannel0, vec2(.3, .2)) + iResolution.x) < 1e-3; }

// case: && and || stop early
int calls = 0;
bool count() { calls++; return true; }
bool ok() { bool a = one < 0. && count(), b = one > 0. || count(), c = one > 0. && count(); return calls == 1 && (a ^^ b) && c; }

// case: globals with initialisers that are not constant
float twice(float x) { return x * 2.; }
vec2 size = iResolution.xy;
float later = twice(size.x);
const mat2 TURN = mat2(0, 1, -1, 0) * 2.;
const vec3 UNIT = normalize(vec3(0, 3, 4));
bool ok() { return later == iResolution.x * 2. && TURN * vec2(1, 0) == vec2(0, 2) && abs(UNIT.z - .8) < 1e-3; }

// case: out parameters that are parts, globals or the same variable
vec2 global = vec2(1, 2);
void swap(inout float a, inout float b) { float t = a; a = b; b = t; }
float grow(inout vec2 v) { v *= 2.; return v.x; }
bool ok() {
    vec3 v = vec3(1, 2, 3); float list[2] = float[](4., 5.), same = 7.; int i = 0;
    swap(v.x, v.z); swap(list[i++], global.y); swap(same, same);
    return grow(v.zy) + grow(global) == 4. && v == vec3(3, 4, 2) && global.y == 8. && list[0] == 2. && i == 1 && same == 7.;
}

// case: void calls inside expressions
float x;
void add(float n) { x += n; }
bool ok() { for (int i = 0; i < 2; add(1.), i++) one > 0. ? add(10.) : add(100.); return (add(1.), x) == 23.; }

// case: an index with an effect runs once
bool ok() { float a[3]; int i = 0; a[i++] += 1.; a[i++]++; return i == 2 && a[0] + a[1] == 2. && a[2] == 0.; }

// case: switch falls through
int pick(int n) {
    int sum = 0;
    switch (n) { case 0: case 1: sum += 1; case 2: { sum += 10; break; } case 3: return -1; default: sum += 100; case 9: sum += 1000; }
    return sum;
}
bool ok() { int n = int(one); return pick(n) == 11 && pick(n + 1) == 10 && pick(n + 2) == -1 && pick(n + 5) == 1100; }

// case: continue in a do loop still tests
bool ok() { int i = 0; do { i++; if (i < 100) continue; } while (i < 3); return i == 3; }

// case: code after return, and none at the end
float early() { return one; float x = sin(one) + 2.; return x; }
float open(float x) { if (x > 0.) return 2.; }
bool ok() { return early() + open(one) == 3.; }

// case: a function is used before its body
float second(float);
float first(float x) { return second(x) + 1.; }
float second(float x) { return x * 2.; }
bool ok() { return first(one) == 3.; }

// case: constructors
bool ok() {
    vec4 v = vec4(1, 2, 3, 4) * one;
    return mat2(v)[1] == vec2(3, 4) && vec3(one > 0.) == vec3(1) && vec4(mat2(v)) == v && ivec2(v) == ivec2(1, 2)
        && vec3(v.xy, v.zw).z == 3. && mat3(mat2(v))[2].z == 1. && float(bvec2(v).y) == 1. && vec2(lessThan(v, vec4(2))).y == 0.;
}

// case: assigning to parts of parts
bool ok() {
    mat3 m = mat3(one); vec4 v = vec4(0);
    m[0].y = 2.; m[1].zx = vec2(3, 4); m[2][0] += 5.; m[2].xy *= 2.; v.zw.y = 6.; v.rgb.gb.x++;
    return m == mat3(1, 2, 0, 4, 1, 3, 10, 0, 1) && v == vec4(0, 1, 0, 6);
}

// case: arrays
bool ok() {
    const int N = 2; const ivec2 SIZE = ivec2(N, N + 1);
    float a[max(SIZE.y, N)], b = 2., c[] = float[](1., 2.); vec2[N] d;
    return a.length() == 3 && b == c[int(one)] && d.length() == 2 && (one > 0. ? c : c)[1] == 2.;
}

// case: an index out of range is clamped
bool ok() { vec3 v = vec3(1, 2, 3); int n = int(one); v[-n]++; return v[-5 * n] == 2. && v[9 * n] == 3. && v[uint(n)] == 2.; }

// case: structs
struct Ray { vec2 at; float steps[2]; mat2 turn; } ray;
float last(float steps[2]) { return steps[1]; }
bool ok() {
    Ray other = Ray(vec2(0), float[2](0., 0.), mat2(0));
    bool before = ray == other;
    other.steps = float[2](1., 2.);
    other.turn = mat2(1, 2, 3, 4); other.turn[0].y += 3.; other.turn[1] *= 2.;
    return before && ray != other && last(other.steps) == 2. && other.turn * vec2(1) == vec2(7, 13);
}

// case: names that naga, WGSL or the engine has taken
float time = 2., source = 3., resolution = 4., fh = 5.;
float shade(float buffer) { float shared = buffer, fn = 1., let = 1., select = 1., f32 = 1.; return shared + fn + let + select + f32; }
float luma(float uv) { float max = max(uv, 0.); return max; }
bool ok() { float x = one; { float x = x + 1.; time += x; } return shade(time) + source + resolution + luma(fh) == 20. && iTime < 1e9; }

// case: built-in functions that naga lacks
bool ok() {
    float whole, part = modf(2.5 * one, whole), infinite = uintBitsToFloat(0x7f800000u * uint(one));
    return whole == 2. && part == .5 && isinf(infinite) && !isnan(one) && !any(isinf(vec2(one)))
        && matrixCompMult(mat2(2. * one), mat2(3))[1].y == 6. && outerProduct(vec2(1, 2), vec3(3, 4, one))[1] == vec2(4, 8)
        && mix(vec2(1), vec2(2), bvec2(one < 0., true)) == vec2(1, 2) && inverse(mat2(2. * one))[0].x == .5
        && normalize(-2. * one) == -1. && dot(one, 3.) == 3. && tanh(1e3 * one) > .999 && roundEven(2.5 * one) == 2.;
}

// case: overloads, also of built-in functions
float pick(int x) { return 1.; }
float pick(float x) { return 2.; }
float max(float a, float b, float c) { return max(a, max(b, c)); }
bool ok() { return pick(1) + pick(one) * 10. == 21. && max(1., 5., one) == 5.; }

// case: integer vectors with scalars
bool ok() { ivec2 v = ivec2(5, 6) * int(one); v <<= 1; return v % 4 == ivec2(2, 0) && (1 << v / 5) == ivec2(4) && (v & 3).x == 2; }

// case: the implicit conversions of desktop GLSL
float half_of(float x) { return x / 2; }
float three() { return 3; }
bool ok() { float x = 1; vec2 v = ivec2(1, 2); return half_of(3) == 1.5 && max(x, 2) + three() == 5 && v * 2 == vec2(2, 4); }

// case: macros
#define TWICE(x) ((x) * 2.)
#define APPLY(f, x) f(f(x))
#define one (one + 0.)
#define JOIN(a, b) a##b
#if defined(TWICE) && !defined NOTHING && __VERSION__ >= 300 && UNSET == 0
#define RESULT APPLY(TWICE, \
    one)
#elif 1
It's not GLSL here: "$@"
#endif
bool ok() { float JOIN(a, 1) = RESULT; return a1 == 4.; }

// case: a long sum
#define TEN(x) x + x + x + x + x + x + x + x + x + x
bool ok() { return TEN(TEN(TEN(one))) == 1000.; }

// case: uniforms that nothing sets
precision highp float;
uniform float amount;
uniform vec3 iResolution;
bool ok() { return amount == 0. && iResolution.x > 1.; }
