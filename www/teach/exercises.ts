// The exercises that come with Funhouse, from the easiest. Each one's target is the built-in filter of its name.

export interface Lesson {
  title: string;
  /** What it practises. */
  skill: string;
  /** Markdown. */
  task: string;
  /** The body of `shade` to start from. */
  start: string;
}

const tex = String.raw;

export const EXERCISES: Record<string, Lesson> = {
  mirror: {
    title: 'Mirror',
    skill: 'Read from somewhere else',
    task: tex`A filter answers one question for each pixel: *where should I look?* Fold the picture at its middle, so that
the left shows the right half reflected, and slide it by $0.1$:

$$u' = \tfrac12 + \left|u - \tfrac12\right| - 0.1$$

In WGSL, $|x|$ is ${'`abs(x)`'}.`,
    start: `// uv runs from (0, 0) at the top left to (1, 1).
    let u = uv.x;
    return source(vec2f(u, uv.y));`,
  },
  emboss: {
    title: 'Emboss',
    skill: 'Read twice, and subtract',
    task: tex`Subtract from each pixel its neighbour one pixel up and one to the left, and show the difference around grey:

$$\tfrac12 + C(p) - C\big(p - (1, 1)\big)$$

Mind the units: $p$ is in pixels, and ${'`source`'} takes uv.`,
    start: `// One pixel across and one down, in uv units.
    let pixel = 1.0 / resolution;
    let here = source(uv).rgb;
    return vec4f(here, 1.0);`,
  },
  comic: {
    title: 'Comic',
    skill: 'Let the clamp draw',
    task: tex`This starts as an emboss. Turn it into ink on white paper: flat areas must be white, and a difference $D$ of
$-0.1$ or less must be black, with a straight line between. Work out the formula yourself.

Colours are clamped to $0 \ldots 1$ for you.`,
    start: `let difference = source(uv).rgb - source(uv - 1.0 / resolution).rgb;
    return vec4f(0.5 + difference, 1.0);`,
  },
  mosaic: {
    title: 'Mosaic',
    skill: 'Round a position',
    task: tex`Cut the picture into blocks of $32 \times 32$ pixels, counted from the top left. Every pixel of a block takes
the colour of the block's top-left pixel. ${'`floor`'} rounds down.

A pixel's centre is half a pixel in from its corner. Read anywhere else, and you get a blend of four.`,
    start: `// The position in pixels. The first pixel's centre is (0.5, 0.5).
    let p = uv * resolution;
    return source(p / resolution);`,
  },
  aberration: {
    title: 'Aberration',
    skill: 'Treat the colours apart',
    task: tex`Imitate a cheap lens. Read red, green and blue from three places, each scaled about the middle of the
picture by its own factor:

$$\frac{k}{1.09} \qquad k = (1.09,\ 1.06,\ 1.03)$$

To scale about a point, subtract it, multiply, and add it back.`,
    start: `let red = source(uv).r;
    let green = source(uv).g;
    let blue = source(uv).b;
    return vec4f(red, green, blue, 1.0);`,
  },
  fisheye: {
    title: 'Fisheye',
    skill: 'Think in polar coordinates',
    task: tex`Change to coordinates that run from $-1$ to $1$. Keep each point's angle, and change its distance from the middle:

$$r \;\to\; \frac{r^2}{\sqrt2}$$

Then change back to uv, and read there. It can be done with no trigonometry: ${'`length`'} is enough.`,
    start: 'return source(uv);',
  },
};
