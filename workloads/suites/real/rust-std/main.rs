//! Rust's standard library at work: collections, formatting, trait objects, threads and unwinding.
//!
//! Runs as `PROGRAM [SEED [SIZE]]`. Hashers have fixed keys and one thread works at a time, so counts repeat.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap, VecDeque};
use std::ffi::OsString;
use std::hash::{BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Mutex};
use std::{env, panic, thread};

struct Random(u64);

impl Random {
    fn below(&mut self, limit: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        ((self.0 >> 32) * limit) >> 32
    }
}

fn checksum(values: impl IntoIterator<Item = u64>) -> u64 {
    values.into_iter().fold(0, |sum, value| (sum ^ value).wrapping_mul(1099511628211).rotate_left(5))
}

fn word_counts(random: &mut Random, size: u64) -> u64 {
    let text: String = (0..size).map(|_| format!("w{:x} ", random.below(200) * random.below(200))).collect();
    let mut counts: HashMap<&str, u64, BuildHasherDefault<DefaultHasher>> = HashMap::default();
    for word in text.split_whitespace() {
        *counts.entry(word).or_default() += 1;
    }
    let mut ranked: Vec<_> = counts.into_iter().collect();
    ranked.sort_by_key(|&(word, count)| (Reverse(count), word));
    checksum(ranked.iter().map(|(word, count)| count * u64::from_str_radix(&word[1..], 16).unwrap()))
}

fn order_book(random: &mut Random, size: u64) -> u64 {
    let mut book: BTreeMap<u64, VecDeque<u64>> = BTreeMap::new();
    checksum((0..size).filter_map(|order| {
        let price = random.below(20_000);
        if random.below(5) < 3 {
            book.entry(price).or_default().push_back(order);
            return None;
        }
        let (&best, queue) = book.range_mut(price..).next()?;
        let filled = queue.pop_front();
        if queue.is_empty() {
            book.remove(&best);
        }
        filled
    }))
}

fn event_queue(random: &mut Random, size: u64) -> u64 {
    let mut events: BinaryHeap<_> = (0..5000).map(|id| Reverse((random.below(1000), id))).collect();
    checksum((0..size).map(|_| {
        let Reverse((time, id)) = events.pop().unwrap();
        events.push(Reverse((time + random.below(1000), id)));
        format!("{:.3}", time as f64 / 7.0).parse::<f64>().unwrap().to_bits() ^ id
    }))
}

/// Logs its number when dropped, which shows the order in which frames unwind.
struct Guard<'a>(u64, &'a Mutex<Vec<u64>>);

impl Drop for Guard<'_> {
    fn drop(&mut self) {
        self.1.lock().unwrap_or_else(|poison| poison.into_inner()).push(self.0);
    }
}

fn descend(depth: u64, divisor: u64, log: &Mutex<Vec<u64>>) -> u64 {
    let _guard = Guard(depth, log);
    if depth == 0 { 1000 / divisor } else { depth + descend(depth - 1, divisor, log) }
}

fn unwinding(random: &mut Random, size: u64) -> u64 {
    let log = Mutex::new(Vec::new());
    let results = checksum((0..size / 100).map(|_| {
        let (depth, divisor) = (random.below(8), random.below(4));
        panic::catch_unwind(|| descend(depth, divisor, &log)).unwrap_or(u64::MAX)
    }));
    results ^ checksum(log.into_inner().unwrap_or_else(|poison| poison.into_inner()))
}

fn main() {
    // Not `env::args`, which would validate the program's own path: work that depends on where it lies.
    let number = |text: OsString| text.to_str().unwrap().parse().unwrap();
    let argument = |index, default| env::args_os().nth(index).map_or(default, number);
    let (random, size) = (Arc::new(Mutex::new(Random(argument(1, 1)))), argument(2, 500_000));
    panic::set_hook(Box::new(|_| {}));
    let jobs: [(&str, fn(&mut Random, u64) -> u64); 4] =
        [("words", word_counts), ("orders", order_book), ("events", event_queue), ("unwinding", unwinding)];
    for (name, job) in jobs {
        let random = Arc::clone(&random);
        println!("{name}: {:016x}", thread::spawn(move || job(&mut random.lock().unwrap(), size)).join().unwrap());
    }
    let doomed = thread::spawn(move || panic::panic_any(size)).join().unwrap_err();
    println!("a thread panicked with {:?}", doomed.downcast_ref::<u64>());
}
