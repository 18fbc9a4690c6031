//! A finite automaton whose states are reservations and whose inputs are instructions and the clock.
//!
//! A choice among units makes it nondeterministic, so a state is the *set* of matrices that the choices so far could
//! have left: the subset construction. States and transitions are made when first needed, and all are forgotten when
//! there are too many. After that warm-up a hazard costs one look-up.

use regatta_machine::{Cpu, Row, Timing, Use};
use rustc_hash::FxHashMap;

use super::Hazards;

const MAX_STATES: usize = 4096;
/// A state keeps at most so many matrices. Dropping one can delay an instruction, but never over-books a unit.
const MAX_MATRICES: usize = 64;

const IDLE: u32 = 0;
const COLLISION: u32 = u32::MAX;
const UNKNOWN: u32 = u32::MAX - 1;
/// The input of the clock. A timing's is its index plus one.
const TICK: usize = 0;

/// How many of each unit are taken in each cycle from now, with no empty rows at the end.
type Matrix = Vec<Row>;

pub(crate) struct Automaton {
    states: Vec<Vec<Matrix>>,
    numbers: FxHashMap<Vec<Matrix>, u32>,
    /// A row of `inputs` for each state.
    transitions: Vec<u32>,
    inputs: usize,
    matrix_bytes: usize,
    current: u32,
}

impl Hazards for Automaton {
    fn reset(&mut self) {
        self.current = IDLE;
    }

    fn try_reserve(&mut self, cpu: &Cpu, timing: Timing) -> bool {
        self.step(1 + timing.index(), |state| {
            cpu.pattern(timing).uses.iter().fold(state.to_vec(), |set, &each| reserve(cpu, &set, each))
        })
    }

    fn advance(&mut self) {
        self.step(TICK, |state| as_set(state.iter().map(|matrix| matrix.get(1..).unwrap_or_default().to_vec())));
    }

    fn bytes(&self) -> usize {
        self.transitions.capacity() * size_of::<u32>() + self.matrix_bytes
    }
}

impl Automaton {
    pub fn new() -> Automaton {
        let mut automaton = Automaton {
            states: Vec::new(),
            numbers: FxHashMap::default(),
            transitions: Vec::new(),
            inputs: 1 + Timing::all().count(),
            matrix_bytes: 0,
            current: IDLE,
        };
        automaton.number(vec![Matrix::new()]);
        automaton
    }

    /// Follows an input, unless it collides. `successor` finds the next state the first time.
    fn step(&mut self, input: usize, successor: impl FnOnce(&[Matrix]) -> Vec<Matrix>) -> bool {
        if self.states.len() == MAX_STATES {
            let state = self.states.swap_remove(self.current as usize);
            *self = Automaton::new();
            self.current = self.number(state);
        }
        let entry = self.current as usize * self.inputs + input;
        if self.transitions[entry] == UNKNOWN {
            let state = successor(&self.states[self.current as usize]);
            self.transitions[entry] = if state.is_empty() { COLLISION } else { self.number(state) };
        }
        let fits = self.transitions[entry] != COLLISION;
        if fits {
            self.current = self.transitions[entry];
        }
        fits
    }

    fn number(&mut self, state: Vec<Matrix>) -> u32 {
        *self.numbers.entry(state).or_insert_with_key(|state| {
            // Once in the list and once as a key.
            self.matrix_bytes += 2 * state.iter().map(|matrix| size_of_val(&matrix[..])).sum::<usize>();
            self.states.push(state.clone());
            self.transitions.resize(self.states.len() * self.inputs, UNKNOWN);
            self.states.len() as u32 - 1
        })
    }
}

/// Every way of adding one use to any of the matrices.
fn reserve(cpu: &Cpu, set: &[Matrix], wanted: Use) -> Vec<Matrix> {
    let with_unit = |matrix: &Matrix, unit: usize| {
        let mut matrix = matrix.clone();
        matrix.resize(matrix.len().max(wanted.rows().end), Row::default());
        matrix[wanted.rows()].iter_mut().for_each(|row| row[unit] += 1);
        matrix[wanted.rows()].iter().all(|row| row[unit] <= cpu.capacity[unit]).then_some(matrix)
    };
    let units = (0..cpu.resources.len()).filter(|unit| wanted.units >> unit & 1 != 0);
    as_set(units.flat_map(|unit| set.iter().filter_map(move |matrix| with_unit(matrix, unit))))
}

fn as_set(matrices: impl Iterator<Item = Matrix>) -> Vec<Matrix> {
    let mut set: Vec<_> = matrices.collect();
    set.sort_unstable();
    set.dedup();
    set.truncate(MAX_MATRICES);
    set
}
