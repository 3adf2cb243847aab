//! How finely to draw.

const WINDOW_MS: f64 = 1000.0;
const SLOW_FRAME_MS: f64 = 50.0;
const STEP: f32 = 0.85;
const MAX_STEPS: i32 = 4;

/// Steps the resolution of moving pictures down while the GPU cannot keep up, and back up when it can.
#[derive(Default)]
pub struct Governor {
    steps: i32,
    window_start: f64,
    frames: u32,
    stalled: bool,
    calm_windows: u32,
    /// The wait before a step up is 2 to this power. Steps down add more than steps up take, so that nothing pumps.
    setbacks: u32,
}

impl Governor {
    pub fn quality(&self) -> f32 {
        (0..self.steps).fold(1.0, |quality, _| quality * STEP)
    }

    /// A frame was due while the GPU was still busy.
    pub fn stall(&mut self) {
        self.stalled = true;
    }

    pub fn frame(&mut self, now: f64) {
        self.frames += 1;
        let elapsed = now - self.window_start;
        if elapsed < WINDOW_MS {
            return;
        }
        // A much longer window held a pause, and says nothing.
        if self.stalled && elapsed < 3.0 * WINDOW_MS && elapsed > f64::from(self.frames) * SLOW_FRAME_MS {
            self.steps = (self.steps + 1).min(MAX_STEPS);
            self.setbacks = (self.setbacks + 2).min(5);
        }
        self.calm_windows = if self.stalled { 0 } else { self.calm_windows + 1 };
        if self.calm_windows > 1 << self.setbacks {
            (self.steps, self.calm_windows) = ((self.steps - 1).max(0), 0);
            self.setbacks = self.setbacks.saturating_sub(1);
        }
        (self.window_start, self.frames, self.stalled) = (now, 0, false);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The quality at each frame of a 30 Hz camera, on a GPU that takes `cost(second)` ms for a frame at full size.
    fn qualities(seconds: f64, cost: impl Fn(f64) -> f64) -> Vec<f32> {
        let (mut governor, mut now, mut seen) = (Governor::default(), 0.0, Vec::new());
        while now < seconds * 1000.0 {
            let took = cost(now / 1000.0) * f64::from(governor.quality()).powi(2);
            if took > 33.4 {
                governor.stall();
            }
            now += took.max(33.3);
            governor.frame(now);
            seen.push(governor.quality());
        }
        seen
    }

    #[test]
    fn it_steps_down_gently_and_only_as_far_as_needed() {
        assert!(qualities(20.0, |_| 45.0).iter().all(|&quality| quality == 1.0));
        let mut steps = qualities(60.0, |_| 80.0);
        steps.dedup();
        assert_eq!(steps, [1.0, STEP, STEP * STEP]);
    }

    #[test]
    fn it_has_a_floor_and_recovers_when_the_load_goes() {
        let seen = qualities(80.0, |second| if second < 10.0 { 600.0 } else { 5.0 });
        assert!((0.5..0.55).contains(&seen.iter().copied().fold(1.0, f32::min)));
        assert_eq!(seen.last(), Some(&1.0));
    }
}
