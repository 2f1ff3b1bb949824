//! The order in which lights decide buttons.

use crate::{Rules, residues};

/// Lights and buttons are both numbered in reading order, without the holes.
pub(super) struct Schedule {
    lights_of: Lists,
    buttons_of: Lists,
    /// The buttons that nothing decides.
    open: Vec<u32>,
    /// Each light here turns off by the choice of its button, once the earlier ones are chosen.
    steps: Vec<(u32, u32)>,
    /// The lights that decide nothing: as many as there are open buttons.
    leftover: Vec<u32>,
}

impl Schedule {
    pub(super) fn new(rules: &Rules) -> Self {
        let places: Vec<_> = rules.places().collect();
        let mut numbers = vec![0; rules.width() * rules.height()];
        (0..).zip(&places).for_each(|(number, (x, y))| numbers[y * rules.width() + x] = number);
        let mut lights_of = Lists { starts: vec![0], items: Vec::new() };
        for &(x, y) in &places {
            let lights = rules.changed_by(x, y).into_iter();
            lights_of.items.extend(lights.map(|(x, y)| numbers[y * rules.width() + x]));
            lights_of.starts.push(lights_of.items.len());
        }
        let buttons_of = lights_of.transpose();

        // Opening buttons along the shorter side opens the fewest.
        let mut candidates: Vec<u32> = (0..places.len() as u32).collect();
        if rules.width() > rules.height() {
            candidates.sort_by_key(|&button| places[button as usize].0);
        }
        let mut undecided: Vec<usize> =
            buttons_of.starts.windows(2).map(|at| at[1] - at[0]).collect();
        let mut ready: Vec<u32> =
            (0..).zip(&undecided).filter(|(_, n)| **n == 1).map(|(at, _)| at).collect();
        let (mut is_decided, mut has_decided) =
            (vec![false; places.len()], vec![false; places.len()]);
        let (mut open, mut steps, mut candidates) =
            (Vec::new(), Vec::new(), candidates.into_iter());
        loop {
            let is_undecided = |button: &u32| !is_decided[*button as usize];
            let button = if let Some(light) = ready.pop() {
                let Some(button) = buttons_of.get(light).iter().copied().find(is_undecided) else {
                    continue;
                };
                steps.push((light, button));
                has_decided[light as usize] = true;
                button
            } else if let Some(button) = candidates.find(is_undecided) {
                open.push(button);
                button
            } else {
                break;
            };
            is_decided[button as usize] = true;
            for &light in lights_of.get(button) {
                undecided[light as usize] -= 1;
                ready.extend((undecided[light as usize] == 1).then_some(light));
            }
        }
        let leftover = (0..).zip(has_decided).filter(|(_, has)| !has).map(|(at, _)| at).collect();
        Self { lights_of, buttons_of, open, steps, leftover }
    }

    pub(super) fn open(&self) -> usize {
        self.open.len()
    }

    /// From the open buttons' presses to all presses, and to the levels of the leftover lights: `N`
    /// games side by side. Missing presses and levels are 0.
    pub(super) fn forward<const N: usize>(
        &self,
        open: impl IntoIterator<Item = [u8; N]>,
        levels: Option<&[u8]>,
        colors: u8,
    ) -> (Vec<[u8; N]>, Vec<[u8; N]>) {
        let mut presses = vec![[0; N]; self.lights_of.len()];
        self.open.iter().zip(open).for_each(|(&button, times)| presses[button as usize] = times);
        let level = |light: u32, presses: &[[u8; N]]| {
            let start = levels.map_or(0, |levels| levels[light as usize]);
            self.buttons_of.sum(light, start, presses, colors)
        };
        for &(light, button) in &self.steps {
            presses[button as usize] =
                level(light, &presses).map(|lit| residues::negate(lit, colors));
        }
        let leftover = self.leftover.iter().map(|&light| level(light, &presses)).collect();
        (presses, leftover)
    }

    /// From weights on the leftover lights to weights on all, whose sum no decided button changes.
    pub(super) fn backward(&self, leftover: &[u8], colors: u8) -> Vec<u8> {
        let mut weights = vec![[0]; self.lights_of.len()];
        self.leftover
            .iter()
            .zip(leftover)
            .for_each(|(&light, &weight)| weights[light as usize] = [weight]);
        for &(light, button) in self.steps.iter().rev() {
            let [sum] = self.lights_of.sum(button, 0, &weights, colors);
            weights[light as usize] = [residues::negate(sum, colors)];
        }
        weights.into_flattened()
    }
}

/// A square matrix of zeros and ones, as each row's list of columns.
struct Lists {
    starts: Vec<usize>,
    items: Vec<u32>,
}

impl Lists {
    fn len(&self) -> usize {
        self.starts.len() - 1
    }

    fn get(&self, row: u32) -> &[u32] {
        &self.items[self.starts[row as usize]..self.starts[row as usize + 1]]
    }

    fn transpose(&self) -> Self {
        let mut starts = vec![0; self.starts.len()];
        self.items.iter().for_each(|&col| starts[col as usize] += 1);
        (1..starts.len()).for_each(|col| starts[col] += starts[col - 1]);
        // Each list is filled from its end, which leaves `starts` at the beginnings.
        let mut items = vec![0; self.items.len()];
        for row in (0..self.len() as u32).rev() {
            for &col in self.get(row) {
                starts[col as usize] -= 1;
                items[starts[col as usize]] = row;
            }
        }
        Self { starts, items }
    }

    /// `start` plus the values of a row's columns.
    fn sum<const N: usize>(&self, row: u32, start: u8, values: &[[u8; N]], modulus: u8) -> [u8; N] {
        let mut sum = [start; N];
        for &col in self.get(row) {
            for (sum, &value) in sum.iter_mut().zip(&values[col as usize]) {
                *sum = residues::add(*sum, value, modulus);
            }
        }
        sum
    }
}
