//! The minimum cut against trying every region.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use regatta_machine::{Reg, RegSet};

use super::min_cut::{IMPOSSIBLE, Network};

#[test]
fn the_region_saves_what_the_best_one_does() {
    const BUNDLES: u32 = 7;
    let (reg, mut rng, mut network) = (Reg::from_index(0), ChaCha8Rng::seed_from_u64(1), Network::default());
    for _ in 0..300 {
        let gain = |_| if rng.random_bool(0.15) { IMPOSSIBLE } else { rng.random_range(-6..7) as f32 };
        let gains: Vec<f32> = (0..BUNDLES).map(gain).collect();
        let mut blocks = Vec::new();
        network.clear();
        for _ in 0..10 {
            let [entry, exit] = [(); 2].map(|()| rng.random_range(0..BUNDLES));
            let [store, load] = [(); 2].map(|()| rng.random_range(0..4) as f32);
            let is_blocked = rng.random_bool(0.2);
            network.connect(entry, exit, store, load, if is_blocked { RegSet::of(reg) } else { RegSet::EMPTY });
            blocks.extend([(entry, exit, store), (exit, entry, load)].into_iter().filter(|_| !is_blocked));
        }
        network.seal(gains.len());
        network.gains.clone_from(&gains);
        let saving = |region: u32| {
            let has = |bundle: u32| region >> bundle & 1 == 1;
            let cut = blocks.iter().filter(|&&(from, to, _)| has(from) && !has(to)).map(|block| block.2);
            (0..BUNDLES).filter(|&each| has(each)).map(|each| gains[each as usize]).sum::<f32>() - cut.sum::<f32>()
        };
        let best = (0..1 << BUNDLES).map(saving).fold(0.0, f32::max);
        assert_eq!(network.solve(reg, 0.0).unwrap_or(0.0), best);
        if best > 0.0 {
            assert_eq!(saving((0..BUNDLES).map(|each| u32::from(network.contains(each as usize)) << each).sum()), best);
        }
    }
}
