//! The function to be analysed, and the words for its parts.

use regatta::graph::Flow;
use regatta::ir::{self, Block, Function, Module, Names, Op, Span, Type, Value, Verifier};
use regatta::opt::Program;
use regatta::{Config, Error};
use regatta_llvm::BodyReader;

use super::sheet::{Graph, Text};
use crate::{Failure, compile, suggest};

/// What the command line names.
pub struct Input<'a> {
    pub text: &'a [u8],
    /// What messages call the text.
    pub name: &'a str,
    pub config: &'a Config,
    pub function: Option<&'a str>,
}

/// One verified function.
pub struct Subject {
    pub module: Module,
    pub func: Function,
    pub flow: Flow,
    pub names: Names,
    pub lines: Lines,
}

/// Where each line of the text starts, but the first.
pub struct Lines(Vec<usize>);

impl Input<'_> {
    /// Reads the function. The others are read only if there are passes to run.
    pub fn subject(&self) -> Result<Subject, Failure> {
        let bad_input = |error: Box<ir::Error>| self.failure(error.into());
        let source = regatta_llvm::scan(self.text).map_err(bad_input)?;
        let index = self.choose(&(0..source.body_count()).map(|index| source.body_name(index)).collect::<Vec<_>>())?;
        let (mut func, mut flow) = (Function::default(), Flow::default());
        let names = BodyReader::default().read_named(&source, index, &mut func).map_err(bad_input)?;
        flow.compute(&func);
        Verifier::default().verify(&func, &flow).map_err(bad_input)?;
        let subject = Subject { module: source.module, func, flow, names, lines: self.lines() };
        if self.config.passes.is_empty() { Ok(subject) } else { self.after_passes(subject) }
    }

    fn after_passes(&self, mut before: Subject) -> Result<Subject, Failure> {
        let (Program { module, functions }, name) = (self.program()?, before.name());
        let Some(func) = functions.into_iter().find(|func| func.symbol == before.func.symbol) else {
            return Err(Failure::usage(format_args!("the passes removed {name}, for which no use was left")));
        };
        before.flow.compute(&func);
        Ok(Subject { module, names: before.names.follow(&before.func, &func), func, ..before })
    }

    /// The whole module, after the passes.
    pub fn program(&self) -> Result<Program, Failure> {
        let program = regatta::optimise(self.text, self.config).map_err(|error| self.failure(error))?;
        let skipped = program.functions.iter().filter(|func| func.flags.contains(ir::FunctionFlags::OPTIMISE_NOTHING));
        compile::warn_of_optnone(self.name, if self.config.passes.is_empty() { 0 } else { skipped.count() })?;
        Ok(program)
    }

    /// The index among `functions` of the one that is named, or of the only one.
    pub fn choose(&self, functions: &[&str]) -> Result<usize, Failure> {
        let found = match self.function {
            Some(wanted) => functions.iter().position(|&name| name == wanted),
            None => (functions.len() == 1).then_some(0),
        };
        found.ok_or_else(|| suggest::function(self.name, self.function, functions))
    }

    pub fn lines(&self) -> Lines {
        Lines(self.text.iter().zip(1..).filter(|&(&byte, _)| byte == b'\n').map(|(_, start)| start).collect())
    }

    fn failure(&self, error: Error) -> Failure {
        compile::failure(error, self.text, self.name)
    }
}

impl Lines {
    /// The line that `value` was read from, counting from one.
    pub fn of(&self, func: &Function, value: Value) -> usize {
        1 + self.0.partition_point(|&start| start <= func[value].position as usize)
    }
}

impl Subject {
    pub fn name(&self) -> String {
        self.module.display(self.func.symbol).to_string()
    }

    /// The reachable blocks, in the order of the text.
    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        self.func.blocks().filter(|&block| self.flow.cfg.is_reachable(block))
    }

    pub fn block(&self, block: Block) -> Text {
        self.names.show_block(block).to_string().into()
    }

    pub fn line(&self, statement: Value) -> usize {
        self.lines.of(&self.func, statement)
    }

    /// A statement after the number of its line.
    pub fn numbered(&self, statement: Value) -> Text {
        let (func, line) = (&self.func, self.line(statement));
        match func[statement].op {
            Op::Param => format!("{line:>3}  {}: {} = parameter", self.names.show_value(statement), func[statement].ty),
            _ => format!("{line:>3}  {}", func.display_instruction(&self.module, &self.names, statement)),
        }
        .into()
    }

    /// A block's parameters and instructions.
    pub fn code(&self, block: Block) -> Vec<Text> {
        let statements = self.func.params(block).iter().copied().chain(self.func.instructions(block));
        statements.map(|statement| self.numbered(statement)).collect()
    }

    /// An edge's target, with what it is passed.
    pub fn passing(&self, block: Block, index: usize) -> String {
        let (func, edge) = (&self.func, self.func.edges(block)[index]);
        let args =
            func.list(edge.args).iter().map(|&arg| func.display_operand(&self.module, &self.names, arg).to_string());
        let args =
            if edge.args.is_empty() { String::new() } else { format!("({})", args.collect::<Vec<_>>().join(", ")) };
        format!("{}{args}", self.block(edge.to))
    }

    /// A constant that need not be one of the function's nodes.
    pub fn constant(&self, op: Op, ty: Type) -> String {
        let mut scratch = Function::default();
        let op = match op {
            Op::Wide(words) => Op::Wide(Span::append(&mut scratch.words, self.func.words[words].iter().copied())),
            op => op,
        };
        let value = scratch.new_node(op, ty, &[], 0);
        scratch.display_operand(&self.module, &self.names, value).to_string()
    }

    /// What makes `block` take each of its edges; empty if it has no choice.
    pub fn conditions(&self, block: Block) -> Vec<String> {
        let (func, edges) = (&self.func, self.func.edges(block));
        match func.last(block).map(|last| func[last].op) {
            Some(Op::Branch) => vec!["true".into(), "false".into()],
            Some(Op::Invoke(_)) => vec!["returns".into(), "unwinds".into()],
            Some(Op::Switch(cases)) => {
                let mut keys = vec![Vec::new(); edges.len()];
                for case in &func.cases[cases] {
                    keys[case.edge as usize]
                        .push(func.display_operand(&self.module, &self.names, case.value).to_string());
                }
                keys[0] = vec!["default".into()];
                keys.iter().map(|keys| keys.join("|")).collect()
            }
            Some(Op::IndirectJump) => edges.iter().map(|edge| format!("to {}", self.block(edge.to))).collect(),
            _ => vec![String::new(); edges.len()],
        }
    }

    /// The flow graph, with these lines under each block's name and its conditions on its edges.
    pub fn code_graph(&self, lines: impl Fn(Block) -> Vec<Text>) -> Graph {
        self.flow_graph(lines, |block| self.conditions(block))
    }

    /// The flow graph, with these lines under each block's name and these labels on its edges.
    pub fn flow_graph(&self, lines: impl Fn(Block) -> Vec<Text>, labels: impl Fn(Block) -> Vec<String>) -> Graph {
        let mut graph = Graph::default();
        for block in self.blocks() {
            graph.node(block, [self.block(block)].into_iter().chain(lines(block)));
            for (edge, label) in self.func.edges(block).iter().zip(labels(block)) {
                graph.edge(block, edge.to, &label);
            }
        }
        graph
    }
}
