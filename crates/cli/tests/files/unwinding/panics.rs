// Collections, threads, thread-locals and `catch_unwind`, with the standard library compiled by Regatta too.
// target: x86_64
// rustc: -Copt-level=2
// prints: [(0, 1683), (1, 1617), (2, 1650)]
// prints: dropped 1
// prints: caught Some("index 5")
// prints: joined true, 0.333 340282366920938463463374607431768211455
use std::cell::Cell;
use std::collections::{BTreeMap, HashMap};
use std::sync::{Mutex, mpsc};
use std::{hint, panic, thread};

thread_local!(static DROPS: Cell<u32> = const { Cell::new(0) });

struct Noisy;

impl Drop for Noisy {
    fn drop(&mut self) {
        DROPS.set(DROPS.get() + 1);
        println!("dropped {}", DROPS.get());
    }
}

fn main() {
    let sums = Mutex::new(HashMap::new());
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || (0..100u64).for_each(|number| sender.send(number).unwrap()));
        scope.spawn(|| receiver.into_iter().for_each(|n| *sums.lock().unwrap().entry(n % 3).or_insert(0) += n));
    });
    println!("{:?}", Vec::from_iter(BTreeMap::from_iter(sums.into_inner().unwrap())));

    panic::set_hook(Box::new(|_| {}));
    let caught = panic::catch_unwind(|| {
        let _noisy = Noisy;
        panic!("index {}", hint::black_box(5));
    });
    println!("caught {:?}", caught.unwrap_err().downcast_ref::<String>());
    let failed = thread::spawn(|| [1, 2][hint::black_box(2)]).join().is_err();
    println!("joined {failed}, {:.3} {}", hint::black_box(1.0) / 3.0, hint::black_box(u128::MAX));
}
