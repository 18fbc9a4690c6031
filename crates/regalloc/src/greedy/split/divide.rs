//! Carries out a split: makes new nodes from the stretches of the old one's life that each part was given.

use regatta_graph::Span;
use regatta_machine::Reg;

use super::runs::Run;
use crate::greedy::Context;
use crate::greedy::node::{Graph, Link, Node, NodeId, Partner, Site};
use crate::{Point, Range};

/// What a copy saves over a load or a store.
const HANDOVER_SAVING: f32 = 0.7;
/// The part that gets what the others leave of a run.
const REST: u32 = 0;
/// The part that a region split shapes to fit a register.
pub(super) const REGION: u32 = 1;

#[derive(Default)]
pub(super) struct Divider {
    portions: Vec<Portion>,
}

#[derive(Clone, Copy)]
struct Portion {
    part: u32,
    range: Range,
    /// The cost of a copy from the portion before, if the value comes straight from there.
    handover: Option<f32>,
    /// The copies at its start and its end.
    copies: [Option<(f32, Partner)>; 2],
}

impl Divider {
    pub fn clear(&mut self) {
        self.portions.clear();
    }

    /// Gives a part all of `range`. Ranges must come in order.
    pub fn give(&mut self, range: Range, part: u32) {
        self.push(range, part, None);
    }

    /// Gives the region a run up to `head` and from `tail`, and the middle to the rest.
    pub fn share(&mut self, run: &Run, head: Option<Point>, tail: Option<Point>) {
        let Run { range: run, insertion_cost, .. } = *run;
        let mut middle = Range { start: run.start, end: tail.unwrap_or(run.end) };
        let mut handover = None;
        if let Some(at) = head {
            let end = at.min(middle.end);
            self.push(Range { end, ..run }, REGION, None);
            middle.start = end.next_early();
            handover = Some(insertion_cost);
        }
        if middle.start < middle.end {
            self.push(middle, REST, handover);
            handover = Some(insertion_cost);
        }
        if let Some(at) = tail {
            self.push(Range { start: at, ..run }, REGION, handover);
        }
    }

    fn push(&mut self, range: Range, part: u32, handover: Option<f32>) {
        match self.portions.last_mut() {
            Some(last) if last.part == part && last.range.end == range.start => last.range.end = range.end,
            _ => self.portions.push(Portion { part, range, handover, copies: [None; 2] }),
        }
    }

    /// Makes the nodes. If there is a register, it is the one that the only part besides the rest was shaped to fit.
    pub fn divide(
        &mut self,
        cx: Context,
        graph: &mut Graph,
        id: NodeId,
        reg: Option<Reg>,
        parts: &mut Vec<(NodeId, Option<Reg>)>,
    ) {
        for index in 1..self.portions.len() {
            let [before, after] = &mut self.portions[index - 1..=index] else { unreachable!("there are two") };
            if let Some(cost) = after.handover.filter(|_| before.part != after.part) {
                let [near, far] = graph.new_copy();
                (before.copies[1], after.copies[0]) = (Some((cost, near)), Some((cost, far)));
            }
        }
        self.portions.sort_by_key(|portion| portion.part);
        let parent = graph.nodes[id];
        for portions in self.portions.chunk_by(|a, b| a.part == b.part) {
            let Some(node) = make_node(cx, graph, &parent, portions) else { continue };
            parts.push((node, reg.filter(|_| portions[0].part == REGION)));
        }
    }
}

fn make_node(cx: Context, graph: &mut Graph, parent: &Node, portions: &[Portion]) -> Option<NodeId> {
    let starts = (graph.segments.len(), graph.sites.len(), graph.links.len());
    for portion in portions.iter().filter(|portion| portion.range.start < portion.range.end) {
        let Portion { range, copies: [entering, leaving], .. } = *portion;
        let (first_segment, first_site) = (graph.segments.len(), graph.sites.len());
        let touched =
            within(&graph.segments, parent.segments, |it| it.range.end <= range.start, |it| it.range.start < range.end);
        graph.segments.extend_from_within(touched);
        graph.segments[first_segment..].iter_mut().for_each(|it| *it = it.clip(range).expect("it touches the range"));
        if graph.segments.len() == first_segment {
            continue;
        }
        let sites = within(&graph.sites, parent.sites, |it| it.last() < range.start, |it| it.last() < range.end);
        graph.sites.extend_from_within(sites);
        let link = |at, (cost, partner)| Link { at, cost, partner };
        graph.links.extend(entering.map(|copy| link(range.start, copy)));
        let links = within(&graph.links, parent.links, |it| it.at < range.start, |it| it.at < range.end);
        graph.links.extend_from_within(links);
        graph.links.extend(leaving.map(|copy| link(Point(range.end.0 - 1), copy)));
        if portion.part == REST {
            note_handovers(cx, graph, parent, portion, first_segment, first_site);
        }
    }
    let segments = Span::between(starts.0, graph.segments.len());
    let (sites, links) = (Span::between(starts.1, graph.sites.len()), Span::between(starts.2, graph.links.len()));
    let is_useful = !segments.is_empty() && (portions[0].part != REST || !sites.is_empty());
    is_useful.then(|| graph.add(cx, segments, sites, links, parent.generation.saturating_add(1)))
}

/// The other parts expect to have registers, so with one of its own the rest would be copied to and from them rather
/// than loaded and stored. Sites at the portion's ends say so.
fn note_handovers(
    cx: Context,
    graph: &mut Graph,
    parent: &Node,
    portion: &Portion,
    first_segment: usize,
    first_site: usize,
) {
    let Portion { range, copies: [entering, leaving], .. } = *portion;
    if parent.store_cost == 0.0 && cx.liveness.value(graph.segments[first_segment].value).rematerialisable {
        return;
    }
    let saving = cx.liveness.frequency_at(range.start) * HANDOVER_SAVING;
    let is_taken = |site: Option<&Site>, at: Point| site.is_some_and(|site| site.range.start.inst() == at.inst());
    let is_held = graph.segments[first_segment].range.start == range.start;
    if entering.is_some() && is_held && !is_taken(graph.sites.get(first_site), range.start) {
        let (range, store) = (Range { end: range.start.next(), ..range }, saving.min(parent.store_cost));
        graph.sites.insert(first_site, Site { range, load: 0.0, store, is_required: false });
    }
    let is_held = range.end == Point::early(range.end.inst())
        && graph.segments.last().is_some_and(|it| it.range.end == range.end);
    if leaving.is_some() && is_held && !is_taken(graph.sites[first_site..].last(), range.end) {
        graph.sites.push(Site {
            range: Range { start: range.end, ..range },
            load: saving,
            store: 0.0,
            is_required: false,
        });
    }
}

/// The indices of those items of `span` that come after all that are `before`, for as long as they are `inside`.
fn within<T>(
    pool: &[T],
    span: Span,
    before: impl Fn(&T) -> bool,
    inside: impl Fn(&T) -> bool,
) -> std::ops::Range<usize> {
    let first = span.range().start + pool[span.range()].partition_point(before);
    first..first + pool[first..span.range().end].iter().take_while(|item| inside(item)).count()
}
