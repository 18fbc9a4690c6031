//! The data-flow analyses, and the words for their facts.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use regatta::graph::BitSet;
use regatta::graph::lattice::{Flat, Interval, Lifted};
use regatta::ir::{Block, EntityRef, IntCond, Op, Type, Value};
use regatta_analysis::{
    self as analysis, Chains, Definition, Domain, Expression, Facts, Numeric, Operand, Variables, ranges,
};

use super::Request;
use super::sheet::{Cell, Format, Graph, Sheet, Table, Text};
use super::solving::Shown;
use super::subject::Subject;
use crate::Failure;

pub fn liveness(subject: &Subject, request: &Request) -> Result<Sheet, Failure> {
    let facts = analysis::liveness(&variables(subject))?;
    sets(subject, request, ("Live variables", "backward, may"), &facts, |variable| variable.show(&subject.names))
}

pub fn reaching(subject: &Subject, request: &Request) -> Result<Sheet, Failure> {
    let facts = analysis::reaching_definitions(&variables(subject))?;
    let kind = "forward, may; %x@7 is the definition of %x on line 7";
    sets(subject, request, ("Reaching definitions", kind), &facts, |each| definition(subject, each))
}

pub fn copies(subject: &Subject, request: &Request) -> Result<Sheet, Failure> {
    let facts = analysis::available_copies(&variables(subject))?;
    sets(subject, request, ("Available copies", "forward, must"), &facts, |copy| {
        format!("{} = {}", copy.target.show(&subject.names), copy.source.show(&subject.names))
    })
}

pub fn busy(subject: &Subject, request: &Request) -> Result<Sheet, Failure> {
    let facts = analysis::very_busy_expressions(&variables(subject))?;
    sets(subject, request, ("Very busy expressions", "backward, must"), &facts, |each| expression(subject, each))
}

pub fn constants(subject: &Subject, request: &Request) -> Result<Sheet, Failure> {
    numbers(subject, request, "Constants", |ty, known: Flat<i64>| match known {
        Flat::Constant(bits) => subject.constant(Op::Const(bits), ty),
        _ => "nothing".into(),
    })
}

pub fn intervals(subject: &Subject, request: &Request) -> Result<Sheet, Failure> {
    numbers(subject, request, "Intervals", |ty, known: Interval| {
        match known.intersection(ranges::full(ty)).constant() {
            Some(bits) if ty == Type::I1 => subject.constant(Op::Const(bits), ty),
            Some(bits) => Interval::point(bits).to_string(),
            None => known.to_string(),
        }
    })
}

pub fn chains(subject: &Subject, request: &Request) -> Result<Sheet, Failure> {
    let variables = variables(subject);
    let facts = analysis::reaching_definitions(&variables)?;
    let names: Arc<[Text]> = facts.universe.iter().map(|each| definition(subject, each).into()).collect();
    let title = format!("Use-def and def-use chains of {} (%x@7 is the definition of %x on line 7)", subject.name());
    let fact = &|set: &BitSet| Cell::Subset(names.clone(), set.clone());
    Shown { subject, title, problem: &facts.problem, fact }.sheet(request, |sheet, solution| {
        let chains = Chains::new(&variables, &facts, solution)?;
        match request.format {
            Format::Dot => sheet.graph = chain_graph(subject, &facts, &chains),
            _ => sheet.tables.extend(chain_tables(subject, &facts, &names, &chains)),
        }
        Ok(())
    })
}

fn chain_tables(subject: &Subject, facts: &Facts<Definition>, names: &[Text], chains: &Chains) -> [Table; 2] {
    let home = |statement: Value| Cell::Text(subject.block(subject.func[statement].block().unwrap_or(Block::ENTRY)));
    let use_def = chains.uses.iter().enumerate().map(|(index, each)| {
        let definitions = chains.definitions_of(index).iter().map(|&bit| names[bit].clone());
        let (line, variable) = (subject.line(each.statement), each.variable.show(&subject.names));
        vec![Cell::Number(line), home(each.statement), Cell::text_of(variable), Cell::set_of(definitions)]
    });
    let lines: Vec<Text> = chains.uses.iter().map(|each| subject.line(each.statement).to_string().into()).collect();
    let def_use = facts.universe.iter().enumerate().map(|(bit, each)| {
        let lines = chains.uses_of(bit).iter().map(|&index| lines[index].clone());
        vec![Cell::Text(names[bit].clone()), each.statement.map_or(Cell::Nothing, home), Cell::set_of(lines)]
    });
    [
        Table { name: "use_def", columns: &["line", "block", "reads", "definitions"], rows: use_def.collect() },
        Table { name: "def_use", columns: &["definition", "block", "read on lines"], rows: def_use.collect() },
    ]
}

/// An edge leads from each definition to each statement that it reaches and that reads it.
fn chain_graph(subject: &Subject, facts: &Facts<Definition>, chains: &Chains) -> Graph {
    let (mut graph, mut statements) = (Graph::default(), BTreeSet::new());
    for (bit, each) in facts.universe.iter().enumerate() {
        let from = each.statement.map_or_else(|| format!("undefined{bit}"), |statement| statement.to_string());
        if each.statement.is_none() {
            graph.oval(&from, "undefined");
        }
        statements.extend(each.statement);
        for reader in chains.uses_of(bit).iter().map(|&index| chains.uses[index].statement) {
            statements.insert(reader);
            graph.edge(&from, reader, &each.variable.show(&subject.names));
        }
    }
    statements.into_iter().for_each(|each| graph.node(each, [subject.numbered(each)]));
    graph
}

fn variables(subject: &Subject) -> Variables<'_> {
    Variables::new(&subject.func, &subject.flow)
}

/// Shows a bit-vector analysis.
fn sets<T>(
    subject: &Subject,
    request: &Request,
    (name, kind): (&str, &str),
    facts: &Facts<T>,
    show: impl Fn(&T) -> String,
) -> Result<Sheet, Failure> {
    let names: Arc<[Text]> = facts.universe.iter().map(|fact| show(fact).into()).collect();
    let title = format!("{name} of {} ({kind})", subject.name());
    let fact = &|set: &BitSet| Cell::Subset(names.clone(), set.clone());
    Shown { subject, title, problem: &facts.problem, fact }.per_block(
        request,
        &["block", "gen", "kill", "in", "out"],
        |block| {
            let function = &facts.problem.blocks[block.index()];
            vec![fact(function.generated()), fact(function.killed())]
        },
    )
}

/// Shows an analysis of the variables' values.
fn numbers<D: Domain>(
    subject: &Subject,
    request: &Request,
    name: &str,
    show: impl Fn(Type, D) -> String,
) -> Result<Sheet, Failure> {
    let variables = variables(subject);
    let names: HashMap<_, Text> = variables.all().map(|each| (each, each.show(&subject.names).into())).collect();
    let title =
        format!("{name} of {} (forward; a variable that is not listed is dead, or may hold anything)", subject.name());
    let fact = &|fact: &Lifted<analysis::Environment<D>>| match fact {
        Lifted::Unreached => Cell::text_of("unreached"),
        Lifted::Reached(known) => {
            let named = || known.iter().filter_map(|(variable, &known)| Some((names.get(&variable)?, variable, known)));
            let pair =
                |(name, variable, known): (&Text, _, _)| (name.clone(), show(variables.ty(variable), known).into());
            Cell::Map(named().take(request.format.most_members()).map(pair).collect(), named().count())
        }
    };
    Shown { subject, title, problem: &Numeric::new(&variables)?, fact }.per_block(
        request,
        &["block", "in", "out"],
        |_| Vec::new(),
    )
}

fn definition(subject: &Subject, definition: &Definition) -> String {
    let place = definition.statement.map_or("undefined".into(), |statement| subject.line(statement).to_string());
    format!("{}@{place}", definition.variable.show(&subject.names))
}

fn expression(subject: &Subject, whole: &Expression) -> String {
    let operand = |operand: &Operand| match operand {
        Operand::Constant(op, ty) => subject.constant(*op, *ty),
        Operand::Variable(variable) => variable.show(&subject.names),
        Operand::Inner(inner) if infix(inner.op).is_some() => format!("({})", expression(subject, inner)),
        Operand::Inner(inner) => expression(subject, inner),
    };
    let operands: Vec<_> = whole.operands.iter().map(operand).collect();
    match infix(whole.op) {
        Some(sign) => operands.join(&format!(" {sign} ")),
        None => format!("{}.{}({})", whole.op, whole.ty, operands.join(", ")),
    }
}

fn infix(op: Op) -> Option<&'static str> {
    Some(match op {
        Op::Add | Op::FAdd | Op::PtrAdd => "+",
        Op::Sub | Op::FSub => "-",
        Op::Mul | Op::FMul => "*",
        Op::SDiv | Op::FDiv => "/",
        Op::And => "&",
        Op::Or => "|",
        Op::Xor => "^",
        Op::Shl => "<<",
        Op::AShr => ">>",
        Op::ICmp(IntCond::Equal) => "==",
        Op::ICmp(IntCond::NotEqual) => "!=",
        Op::ICmp(IntCond::Less) => "<",
        Op::ICmp(IntCond::LessEqual) => "<=",
        Op::ICmp(IntCond::Greater) => ">",
        Op::ICmp(IntCond::GreaterEqual) => ">=",
        Op::ICmp(IntCond::Below) => "<u",
        Op::ICmp(IntCond::BelowEqual) => "<=u",
        Op::ICmp(IntCond::Above) => ">u",
        Op::ICmp(IntCond::AboveEqual) => ">=u",
        _ => return None,
    })
}
