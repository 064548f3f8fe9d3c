//! The parameters, and Adam's descent on them.
//!
//! A weight is a prior plus a parameter of its own and a few that it shares with similar features,
//! so that a rare feature learns from common ones.

use crate::gradient::RIVALS;
use slidelab::internals::{Classes, Feature, Kind, REMOTENESS_LEVELS, UNIT, Vector};
use std::collections::HashMap;

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
/// It is large, so that a feature that has been seen only a few times moves little.
const EPSILON: f32 = 10.0;

#[derive(Clone, Copy, Default)]
struct Parameter {
    value: f32,
    /// Running means of its gradient and of the gradient's square.
    mean: f32,
    square: f32,
}

/// What makes features similar enough to share a parameter.
#[derive(PartialEq, Eq, Hash)]
enum Likeness {
    Same(Kind, [Vector; 4], u8),
    /// The same at any level.
    Vectors(Kind, [Vector; 4]),
    /// Pairs of one placement whose displacements point the same way.
    Signs([Vector; 4], u8),
    /// Pairs of one placement whose displacements differ alike.
    Difference([Vector; 2], u8),
    /// Displacements of any length at one level. The parameter is multiplied by the length.
    Slope(Kind, u8),
    /// The same, multiplied by its square.
    Curve(Kind, u8),
}

pub struct Model {
    parameters: Vec<Parameter>,
    /// For each class of features, its parameters and what each is multiplied by.
    terms: Vec<Vec<(usize, f32)>>,
    /// The share of a running mean that is still its starting 0.
    unfilled: [f32; 2],
}

impl Model {
    pub fn new() -> Self {
        let mut numbers = HashMap::new();
        let mut term = |(likeness, factor)| {
            let next = numbers.len();
            (*numbers.entry(likeness).or_insert(next), factor)
        };
        let examples = Classes::get().examples.iter();
        let terms = examples
            .map(|&feature| likenesses(feature).into_iter().map(&mut term).collect())
            .collect();
        Self { parameters: vec![Parameter::default(); numbers.len()], terms, unfilled: [1.0; 2] }
    }

    pub fn weights(&self) -> Vec<i16> {
        let weight = |(terms, &feature): (&Vec<(usize, f32)>, &Feature)| {
            let learned =
                terms.iter().map(|&(number, factor)| self.parameters[number].value * factor);
            ((prior(feature) + learned.sum::<f32>()) * UNIT as f32).round() as i16
        };
        self.terms.iter().zip(&Classes::get().examples).map(weight).collect()
    }

    pub fn descend(&mut self, by_class: &[i32], rate: f32) {
        let mut gradient = vec![0.0; self.parameters.len()];
        for (terms, &count) in self.terms.iter().zip(by_class) {
            for &(number, factor) in terms {
                gradient[number] -= factor * count as f32 / RIVALS as f32;
            }
        }
        self.unfilled = [self.unfilled[0] * MEAN_DECAY, self.unfilled[1] * SQUARE_DECAY];
        for (parameter, slope) in self.parameters.iter_mut().zip(gradient) {
            parameter.mean += (1.0 - MEAN_DECAY) * (slope - parameter.mean);
            parameter.square += (1.0 - SQUARE_DECAY) * (slope * slope - parameter.square);
            let mean = parameter.mean / (1.0 - self.unfilled[0]);
            let square = parameter.square / (1.0 - self.unfilled[1]);
            parameter.value -= rate * mean / (square.sqrt() + EPSILON);
        }
    }
}

/// A displacement's steps along rows and columns, and the square of its straight length.
fn lengths([down, across]: Vector) -> [f32; 2] {
    [f32::from(down.abs() + across.abs()), f32::from(down).powi(2) + f32::from(across).powi(2)]
}

/// Enough for the first beams to find the goal: far tiles cost more, and most where the goal's blank is far.
fn prior(Feature { kind, vectors, level }: Feature) -> f32 {
    let [steps, square] = lengths(vectors[0]);
    match kind {
        Kind::Distance => 0.2 * (steps + square),
        Kind::Remoteness => {
            0.15 * (steps + square) * f32::from(level) / f32::from(REMOTENESS_LEVELS)
        }
        _ => 0.0,
    }
}

fn likenesses(feature: Feature) -> Vec<(Likeness, f32)> {
    let Feature { kind, vectors, level } = feature;
    let signs = |vector: Vector| vector.map(i8::signum);
    // The least over all images is the same for each of them.
    let least = |simplified: &dyn Fn([Vector; 4]) -> [Vector; 4]| {
        feature.images().map(|image| simplified(image.vectors)).min().expect("it is its own image")
    };
    let mut shared = vec![(Likeness::Same(kind, vectors, level), 1.0)];
    match kind {
        Kind::Pair => {
            let [way, difference, ..] =
                least(&|[way, a, b, _]| [way, [a[0] - b[0], a[1] - b[1]], [0; 2], [0; 2]]);
            shared.push((Likeness::Difference([way, difference], level), 1.0));
            shared.push((
                Likeness::Signs(least(&|[way, a, b, _]| [way, signs(a), signs(b), [0; 2]]), level),
                1.0,
            ));
        }
        Kind::Distance | Kind::Remoteness => {
            let [steps, square] = lengths(vectors[0]);
            shared.push((Likeness::Vectors(kind, vectors), 1.0));
            shared.push((Likeness::Slope(kind, level), steps));
            shared.push((Likeness::Curve(kind, level), square / 8.0));
        }
        _ => {}
    }
    shared
}
