//! What the flow graph alone decides: edge classes, both dominator trees, loops and control dependence.

use regatta::graph::{Condition, ControlDependence, EdgeClass, Lists, PostDominators};
use regatta::ir::{Block, EntityRef};
use regatta_analysis::TooLarge;

use super::sheet::{Cell, Graph, Sheet, Table, Text};
use super::subject::Subject;
use crate::Failure;

pub fn blocks(subject: &Subject) -> Result<Sheet, Failure> {
    let row = |block| {
        let edge = |(index, condition): (usize, String)| match condition {
            condition if condition.is_empty() => subject.passing(block, index).into(),
            condition => format!("{condition}: {}", subject.passing(block, index)).into(),
        };
        let successors = subject.conditions(block).into_iter().enumerate().map(edge).collect();
        vec![Cell::Text(subject.block(block)), Cell::Lines(subject.code(block)), Cell::Lines(successors)]
    };
    let table =
        Table { name: "blocks", columns: &["block", "code", "successors"], rows: subject.blocks().map(row).collect() };
    let graph = subject.code_graph(|block| subject.code(block));
    Ok(Sheet::new(format!("Blocks of {}", subject.name()), table, graph))
}

pub fn edges(subject: &Subject) -> Result<Sheet, Failure> {
    const CLASSES: [EdgeClass; 4] = [EdgeClass::Tree, EdgeClass::Forward, EdgeClass::Back, EdgeClass::Cross];
    const COLUMNS: [&str; 7] = ["block", "preorder", "postorder", "tree", "forward", "back", "cross"];
    let cfg = &subject.flow.cfg;
    let mut numbers = vec![[0; 2]; cfg.block_count()];
    for (number, (entered, finished)) in cfg.preorder().iter().zip(cfg.reverse_postorder().iter().rev()).enumerate() {
        numbers[entered.index()][0] = number;
        numbers[finished.index()][1] = number;
    }
    let row = |block: Block| {
        let targets = |class| {
            set(subject, cfg.successors(block).iter().copied().filter(|&to| cfg.edge_class(block, to) == class))
        };
        let numbers = numbers[block.index()].map(Cell::Number);
        [Cell::Text(subject.block(block))].into_iter().chain(numbers).chain(CLASSES.map(targets)).collect()
    };
    let table = Table { name: "blocks", columns: &COLUMNS, rows: subject.blocks().map(row).collect() };
    let classes = |block| {
        cfg.successors(block).iter().map(|&to| format!("{:?}", cfg.edge_class(block, to)).to_lowercase()).collect()
    };
    let lines =
        |block: Block| vec![format!("pre {}, post {}", numbers[block.index()][0], numbers[block.index()][1]).into()];
    let title = format!("Depth-first search of {} (successors are tried from last to first)", subject.name());
    Ok(Sheet::new(title, table, subject.flow_graph(lines, classes)))
}

pub fn dominators(subject: &Subject) -> Result<Sheet, Failure> {
    let columns = &["block", "immediate dominator", "children"];
    Ok(tree(subject, "Dominators", columns, "start", |block| subject.flow.dominators.immediate(block)))
}

pub fn post_dominators(subject: &Subject) -> Result<Sheet, Failure> {
    let (post, columns) = (post_dominator_tree(subject), &["block", "immediate post-dominator", "children"]);
    Ok(tree(subject, "Post-dominators", columns, "exit", |block| post.immediate(block)))
}

fn post_dominator_tree(subject: &Subject) -> PostDominators {
    let mut post = PostDominators::default();
    post.compute(&subject.flow.cfg);
    post
}

/// A tree of the blocks, in which those with no parent hang from `root`.
fn tree(
    subject: &Subject,
    name: &str,
    columns: &'static [&'static str],
    root: &str,
    parent: impl Fn(Block) -> Option<Block>,
) -> Sheet {
    let pairs: Vec<_> = subject.blocks().filter_map(|block| Some((parent(block)?.as_u32(), block))).collect();
    let (mut children, mut graph) = (Lists::default(), Graph::default());
    children.group(subject.flow.cfg.block_count(), &pairs);
    graph.oval(root, root);
    let row = |block: Block| {
        graph.node(block, [subject.block(block)]);
        graph.edge(parent(block).map_or(root.into(), |parent| parent.to_string()), block, "");
        let above = parent(block).map_or(Cell::Nothing, |parent| Cell::Text(subject.block(parent)));
        vec![Cell::Text(subject.block(block)), above, set(subject, children.get(block.index()).iter().copied())]
    };
    let table = Table { name: "blocks", columns, rows: subject.blocks().map(row).collect() };
    Sheet::new(format!("{name} of {}", subject.name()), table, graph)
}

pub fn loops(subject: &Subject) -> Result<Sheet, Failure> {
    let (cfg, loops) = (&subject.flow.cfg, &subject.flow.loops);
    let depth = subject.blocks().map(|block| loops.depth(block) as usize).max().unwrap_or(0);
    TooLarge::check(cfg.block_count(), depth, TooLarge::NUMBERS)?;
    let mut graph = Graph::default();
    graph.oval("function", &subject.name());
    let around = |inner: Option<regatta::graph::Loop>| inner.map_or("function".into(), |inner| inner.to_string());
    for block in subject.blocks() {
        graph.node(block, [subject.block(block)]);
        graph.edge(around(loops.innermost(block)), block, "");
    }
    let row = |each| {
        let header = loops.header(each);
        graph.oval(each, &format!("loop at {}", subject.block(header)));
        graph.edge(around(loops.parent(each)), each, "");
        vec![
            Cell::Text(subject.block(header)),
            Cell::text_of(if loops.is_reducible(each) { "natural" } else { "irreducible" }),
            Cell::Number(loops.depth(header) as usize),
            loops.parent(each).map_or(Cell::Nothing, |outer| Cell::Text(subject.block(loops.header(outer)))),
            set(subject, cfg.predecessors(header).iter().copied().filter(|&from| loops.contains(each, from))),
            set(subject, loops.order()[loops.positions(each)].iter().copied()),
        ]
    };
    let rows = subject.blocks().filter_map(|block| loops.headed_by(block)).map(row).collect();
    let table =
        Table { name: "loops", columns: &["header", "kind", "depth", "inside", "back edges from", "blocks"], rows };
    Ok(Sheet::new(format!("Loops of {}", subject.name()), table, graph))
}

pub fn control(subject: &Subject) -> Result<Sheet, Failure> {
    let cfg = &subject.flow.cfg;
    let branches = subject.blocks().filter(|&block| cfg.successors(block).len() > 1).count();
    TooLarge::check(cfg.block_count(), branches, TooLarge::BITS)?;
    let (mut dependence, mut graph) = (ControlDependence::default(), Graph::default());
    dependence.compute(cfg, &post_dominator_tree(subject));
    let labels: Vec<_> = subject.func.blocks().map(|block| subject.conditions(block)).collect();
    graph.oval("start", "start");
    let row = |region| {
        graph.oval(region, &format!("{region}"));
        for &block in dependence.members(region) {
            graph.node(block, [subject.block(block)]);
            graph.edge(region, block, "");
        }
        let condition = |&condition: &Condition| -> Text {
            let Condition::Edge(block, index) = condition else {
                graph.edge("start", region, "");
                return "start".into();
            };
            let label = &labels[block.index()][index as usize];
            graph.edge(block, region, label);
            format!("{} {label}", subject.block(block)).trim_end().into()
        };
        let conditions = Cell::set_of(dependence.conditions(region).iter().map(condition));
        vec![Cell::text_of(region), conditions, set(subject, dependence.members(region).iter().copied())]
    };
    let table = Table {
        name: "regions",
        columns: &["region", "depends on", "blocks"],
        rows: dependence.regions().map(row).collect(),
    };
    Ok(Sheet::new(format!("Control dependence of {}", subject.name()), table, graph))
}

fn set(subject: &Subject, blocks: impl Iterator<Item = Block>) -> Cell {
    Cell::set_of(blocks.map(|block| subject.block(block)))
}
