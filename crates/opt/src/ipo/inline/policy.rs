//! Which calls to inline: benefit against growth.
//!
//! A call's *growth* is the callee's size given its arguments, less the call's own. How much growth a call may cause
//! depends on how hot it is, and the calls that buy the most with the least are served first from the caller's budget.
//! Sizes are in the units of [`cost`].

use regatta_ir::{CallFlags, Function, FunctionFlags, Symbol, Value};

use super::Offer;
use crate::ipo::cost::{Appraiser, Known, Survey, cost};

/// The growth allowed at a cold call, or when size matters most.
const TINY: u32 = 3;
const USUAL: u32 = 40;
/// For a callee that is declared `inline`, or a call that is estimated to be in a loop.
const FAVOURED: u32 = 70;
/// For a call that a profile shows to be hot.
const HOT: u32 = 300;
/// The largest callee to inline for having only one call.
const ONLY_CALL: u32 = 2000;
/// A larger callee is not appraised, which bounds the time that one call takes.
const MOST_APPRAISED: u32 = 1000;

/// Frequencies, for one entry to the caller.
const COLD_FREQUENCY: f32 = 0.01;
const LOOP_FREQUENCY: f32 = 4.0;
/// A hot call makes at least this share of all the calls in a profile, and at least so many.
const HOT_SHARE: f32 = 1.0 / 1000.0;
const HOT_COUNT: f32 = 100.0;

/// A caller may grow by this, and by twice its own size.
const BUDGET: u32 = 600;
/// Beyond this size a caller takes only what is tiny or `alwaysinline`, and beyond the next nothing.
const LARGE_CALLER: u32 = 15_000;
const LARGEST_CALLER: u32 = 100_000;
/// All the copying in a module may come to this, and so much for each of its nodes, which keeps the work linear.
const MODULE_BUDGET: usize = 50_000;
const MODULE_BUDGET_PER_NODE: usize = 40;
/// A callee's frame may be this large, or as large as its caller's. Any caller may be part of a deep recursion, through
/// pointers or other modules if not plainly, and may have kept a buffer in a callee for that very reason.
const FRAME_BYTES: u64 = 256;

/// A call that may be inlined.
pub struct Site<'a> {
    pub call: Value,
    pub flags: CallFlags,
    pub callee: &'a Function,
    pub(super) offer: &'a Offer,
    pub is_only_call: bool,
    pub frequency: f32,
}

/// What is left for one caller to spend.
pub struct Budget {
    size: u32,
    growth: u32,
    /// The largest frame that a callee may bring. Callees' slots share their space, so this is not used up.
    frame_bytes: u64,
    personality: Option<Symbol>,
}

/// A proposal to put `body` in the place of the call at `index` among the sites.
struct Bid<'a> {
    index: usize,
    body: &'a Function,
    size: u32,
    /// What it takes from the budget.
    growth: u32,
    is_urgent: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Heat {
    Cold,
    Usual,
    InLoop,
    Hot,
}

#[derive(Default)]
pub struct Policy {
    appraiser: Appraiser,
    hot_count: f32,
    /// How much more may be copied.
    room: usize,
}

impl Policy {
    pub fn begin(&mut self, functions: &[Function]) {
        let calls: f32 = functions.iter().filter_map(|func| func.entry_count).map(|count| count as f32).sum();
        self.hot_count = HOT_COUNT.max(calls * HOT_SHARE);
        self.room = MODULE_BUDGET + MODULE_BUDGET_PER_NODE * functions.iter().map(Function::value_count).sum::<usize>();
    }

    /// The calls to inline, in the order of `sites`, each with the body that replaces it.
    pub fn choose<'a>(
        &mut self,
        caller: &Function,
        sites: &[Site<'a>],
        budget: &mut Budget,
    ) -> Vec<(Value, &'a Function)> {
        let mut bids: Vec<_> = (0..sites.len()).filter_map(|index| self.bid(caller, sites, index, budget)).collect();
        let price = |bid: &Bid| bid.growth as f32 / sites[bid.index].frequency;
        bids.sort_by(|one, other| price(one).total_cmp(&price(other)));
        bids.retain(|bid| {
            let room = self.room.checked_sub(1 + bid.size as usize).filter(|_| budget.spend(bid));
            room.map(|room| self.room = room).is_some()
        });
        bids.sort_unstable_by_key(|bid| bid.index);
        bids.iter().map(|bid| (sites[bid.index].call, bid.body)).collect()
    }

    fn bid<'a>(&mut self, caller: &Function, sites: &[Site<'a>], index: usize, budget: &Budget) -> Option<Bid<'a>> {
        let site = &sites[index];
        let Site { callee, offer: Offer { survey, fast_path, .. }, .. } = *site;
        let (heat, call_cost) = (self.heat(caller, site), cost(caller, site.call));
        let bid = |body, size: u32| {
            let growth = size.saturating_sub(call_cost);
            Bid { index, body, size, growth, is_urgent: growth <= TINY }
        };
        if callee.flags.contains(FunctionFlags::ALWAYS_INLINE) && !survey.calls_itself {
            let size = self.size_at(caller, site, LARGEST_CALLER).unwrap_or(survey.size);
            return Some(Bid { growth: 0, is_urgent: true, ..bid(callee, size) });
        }
        if !survey.calls_itself && survey.frame_bytes <= budget.frame_bytes {
            if site.is_only_call && heat != Heat::Cold && survey.size <= ONLY_CALL {
                return Some(Bid { growth: 0, ..bid(callee, survey.size) });
            }
            let allowance = match heat {
                _ if caller.flags.contains(FunctionFlags::OPTIMISE_FOR_SIZE) => TINY,
                Heat::Cold => TINY,
                Heat::Usual if !callee.flags.contains(FunctionFlags::INLINE_HINT) => USUAL,
                Heat::Usual | Heat::InLoop => FAVOURED,
                Heat::Hot => HOT,
            };
            if let Some(size) = self.size_at(caller, site, allowance + call_cost) {
                return Some(bid(callee, size));
            }
        }
        let wants_speed =
            matches!(heat, Heat::InLoop | Heat::Hot) && !caller.flags.contains(FunctionFlags::OPTIMISE_FOR_SIZE);
        let (stub, survey) = fast_path.as_deref().filter(|_| wants_speed)?;
        (survey.frame_bytes <= budget.frame_bytes).then(|| bid(stub, survey.size))
    }

    fn heat(&self, caller: &Function, site: &Site) -> Heat {
        match caller.entry_count.map(|entries| entries as f32 * site.frequency) {
            Some(count) if count >= self.hot_count => Heat::Hot,
            Some(count) if count < 0.5 => Heat::Cold,
            Some(_) => Heat::Usual,
            None if site.frequency < COLD_FREQUENCY || site.flags.contains(CallFlags::COLD) => Heat::Cold,
            None if caller.flags.contains(FunctionFlags::COLD) => Heat::Cold,
            None if site.frequency >= LOOP_FREQUENCY => Heat::InLoop,
            None => Heat::Usual,
        }
    }

    /// The callee's size at this call, if that is at most `limit`.
    fn size_at(&mut self, caller: &Function, site: &Site, limit: u32) -> Option<u32> {
        let args = caller.args(site.call)[1..].iter().map(|&arg| Known::of(caller, arg));
        let size = site.offer.survey.size;
        if size <= TINY || size > MOST_APPRAISED.max(limit) || args.clone().all(|arg| arg == Known::Nothing) {
            return (size <= limit).then_some(size);
        }
        self.appraiser.size_given(site.callee, args, limit)
    }
}

impl Budget {
    pub fn of(caller: &Function, survey: Survey) -> Budget {
        let frame_bytes = FRAME_BYTES.max(survey.frame_bytes);
        Budget { size: survey.size, growth: BUDGET + 2 * survey.size, frame_bytes, personality: caller.personality }
    }

    /// Says whether the bid is accepted.
    fn spend(&mut self, bid: &Bid) -> bool {
        // Two callees may each suit a caller that has no personality, and not each other.
        let unwinds_alike = self.personality.zip(bid.body.personality).is_none_or(|(ours, theirs)| ours == theirs);
        let is_affordable = match bid.is_urgent {
            true => self.size + bid.size <= LARGEST_CALLER || bid.size <= TINY,
            false => self.size + bid.size <= LARGE_CALLER && bid.growth <= self.growth,
        };
        if unwinds_alike && is_affordable {
            self.personality = self.personality.or(bid.body.personality);
            (self.size, self.growth) = (self.size + bid.size, self.growth.saturating_sub(bid.growth));
        }
        unwinds_alike && is_affordable
    }
}
