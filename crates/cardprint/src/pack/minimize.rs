//! L-BFGS with short steps, since a long one would throw a symbol through its neighbour.

use std::collections::VecDeque;

use nalgebra::DVector;

type Vector = DVector<f32>;

/// How many past steps inform the next.
const MEMORY: usize = 5;
/// The most that one step changes any coordinate.
const LONGEST_STEP: f32 = 0.08;

/// A past step, and how the gradient changed over it.
struct Lesson {
    step: Vector,
    change: Vector,
    curvature: f32,
}

/// Walks downhill from `point` with at most `budget` calls of `function`, which gives a value and
/// its gradient. Returns the lowest point found, and its value.
pub(super) fn minimize(
    mut point: Vector,
    budget: usize,
    mut function: impl FnMut(&Vector) -> (f32, Vector),
) -> (Vector, f32) {
    let (mut value, mut gradient) = function(&point);
    let mut lessons = VecDeque::with_capacity(MEMORY);
    let mut step = proposal(&gradient, &lessons);
    for _ in 1..budget {
        let next = &point + &step;
        let (next_value, next_gradient) = function(&next);
        if next_value < value {
            let change = &next_gradient - &gradient;
            let curvature = change.dot(&step);
            if curvature > f32::EPSILON * change.norm_squared() {
                lessons.truncate(MEMORY - 1);
                lessons.push_front(Lesson { step, change, curvature });
            }
            (point, value, gradient) = (next, next_value, next_gradient);
            step = proposal(&gradient, &lessons);
        } else {
            step *= 0.3;
        }
    }
    (point, value)
}

/// The two-loop recursion: the Newton step for the curvature seen so far. Lessons come newest first.
fn proposal(gradient: &Vector, lessons: &VecDeque<Lesson>) -> Vector {
    let mut step = -gradient;
    let mut weights = [0.0; MEMORY];
    for (lesson, weight) in lessons.iter().zip(&mut weights) {
        *weight = lesson.step.dot(&step) / lesson.curvature;
        step.axpy(-*weight, &lesson.change, 1.0);
    }
    if let Some(newest) = lessons.front() {
        step *= newest.curvature / newest.change.norm_squared();
    }
    for (lesson, weight) in lessons.iter().zip(weights).rev() {
        step.axpy(weight - lesson.change.dot(&step) / lesson.curvature, &lesson.step, 1.0);
    }
    let longest = step.amax();
    step * (LONGEST_STEP / longest).min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_bottom_of_a_narrow_valley() {
        let steepness = Vector::from_vec(vec![1.0, 30.0, 900.0]);
        let bottom = Vector::from_vec(vec![0.5, -0.2, 0.1]);
        let (point, _) = minimize(Vector::zeros(3), 60, |point| {
            let gradient = (point - &bottom).component_mul(&steepness);
            (gradient.dot(&(point - &bottom)) / 2.0, gradient)
        });
        assert!((point - &bottom).amax() < 1e-3);
    }
}
