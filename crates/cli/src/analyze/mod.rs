//! `regatta analyze`: the textbook analyses of one function, as tables, JSON or Graphviz.

mod calls;
mod facts;
mod sheet;
mod solving;
mod structure;
mod subject;

use std::path::PathBuf;

use anyhow::Context;
use clap::{Arg, ArgMatches, Command, value_parser};
use regatta::graph::dataflow::Solver;
use regatta::{Config, Preset, Stages};

use self::sheet::{Format, Sheet};
use self::subject::{Input, Subject};
use crate::options::{flag, one_of, option};
use crate::{Failure, Subcommand, console, files};

pub(crate) const SUBCOMMAND: Subcommand =
    Subcommand { name: "analyze", summary: "Show a data-flow analysis or a graph of one function", declare, run };

const EXAMPLES: &str = "Examples:
  regatta analyze examples/analyze/textbook.ll --function sum liveness
  regatta analyze examples/analyze/textbook.ll --function sum intervals --trace
  regatta analyze examples/analyze/textbook.ll --function sum reaching --solver all
  regatta analyze examples/analyze/textbook.ll calls --format dot | dot -Tsvg > calls.svg";

#[derive(Clone, Copy)]
enum Analysis {
    /// An instance of the monotone framework.
    Solved(fn(&Subject, &Request) -> Result<Sheet, Failure>),
    /// A property of the flow graph.
    Structural(fn(&Subject) -> Result<Sheet, Failure>),
    Calls,
}

const ANALYSES: &[(Analysis, &str, &str)] = &[
    (Analysis::Solved(facts::liveness), "liveness", "the variables that may still be read"),
    (Analysis::Solved(facts::reaching), "reaching", "the definitions that may still hold"),
    (Analysis::Solved(facts::chains), "chains", "use-def and def-use chains"),
    (Analysis::Solved(facts::copies), "copies", "the copies that are sure to hold"),
    (Analysis::Solved(facts::busy), "busy", "the very busy expressions, which every path computes"),
    (Analysis::Solved(facts::constants), "constants", "the variables whose value is known"),
    (Analysis::Solved(facts::intervals), "intervals", "each integer's range, by widening and narrowing"),
    (Analysis::Structural(structure::blocks), "blocks", "the flow graph, with each block's code"),
    (Analysis::Structural(structure::edges), "edges", "depth-first numbers; tree, forward, back and cross edges"),
    (Analysis::Structural(structure::dominators), "dominators", "the dominator tree"),
    (Analysis::Structural(structure::post_dominators), "post-dominators", "the post-dominator tree"),
    (Analysis::Structural(structure::loops), "loops", "natural and irreducible loops, and their nesting"),
    (Analysis::Structural(structure::control), "control", "the control dependence graph, with region nodes"),
    (Analysis::Calls, "calls", "the module's call graph, following function pointers"),
];

/// How a data-flow problem is to be solved and shown.
struct Request {
    /// A solver's name, or `all`.
    solver: String,
    seed: u64,
    trace: bool,
    format: Format,
}

fn declare(command: Command, _: &Stages) -> Command {
    let solvers = Solver::all(0).map(|(name, _)| name).into_iter().chain(["all"]);
    let formats = [
        (Format::Table, "table", "for a terminal; long sets are cut short"),
        (Format::Json, "json", "the same tables, whole"),
        (Format::Dot, "dot", "a graph for Graphviz"),
    ];
    let input = Arg::new("input").value_name("IN.ll").help("The module; `-` is standard input");
    let analysis = Arg::new("analysis").value_name("ANALYSIS").help("What to show");
    command.after_help(EXAMPLES).args([
        input.required(true).value_parser(value_parser!(PathBuf)),
        analysis.required(true).value_parser(one_of(ANALYSES.iter().copied())),
        option("function", "F", "The function, unless the module has only one; for `calls`, the root"),
        option("passes", "PASSES", "Analyse what these passes leave, as in `ssa` or `full`"),
        option("solver", "NAME", "The solver; `all` compares their visits and time [default: round-robin]")
            .value_parser(solvers.collect::<Vec<_>>()),
        option("seed", "N", "Decides the chaotic solver's order [default: 0]").value_parser(value_parser!(u64)),
        flag("trace", "Show every step to the fixed point"),
        option("format", "FORMAT", "What to write").value_parser(one_of(formats.into_iter())).default_value("table"),
    ])
}

fn run(matches: &ArgMatches, stages: &Stages) -> Result<(), Failure> {
    let analysis: Analysis = *matches.get_one("analysis").expect("it is required");
    let request = request(matches, analysis)?;
    let mut config = Config::new(stages, Preset::Default);
    if let Some(passes) = matches.get_one::<String>("passes") {
        config.choose(stages, "passes", passes).map_err(Failure::usage)?;
    }
    let path: &PathBuf = matches.get_one("input").expect("it is required");
    let name = files::name(path);
    let text = files::read(path).with_context(|| format!("cannot read {name}"))?;
    let function = matches.get_one::<String>("function").map(|name| name.strip_prefix('@').unwrap_or(name));
    let input = Input { text: &text, name: &name, config: &config, function };
    let sheet = match analysis {
        Analysis::Solved(analyse) => analyse(&input.subject()?, &request)?,
        Analysis::Structural(analyse) => analyse(&input.subject()?)?,
        Analysis::Calls => calls::call_graph(&input, request.format)?,
    };
    console::print(sheet.render(request.format)?)
}

/// An option that would have no effect is refused.
fn request(matches: &ArgMatches, analysis: Analysis) -> Result<Request, Failure> {
    let (solver, seed) = (matches.get_one::<String>("solver"), matches.get_one::<u64>("seed"));
    let (trace, format) = (matches.get_flag("trace"), *matches.get_one("format").expect("it has a default"));
    if !matches!(analysis, Analysis::Solved(_)) && (solver.is_some() || seed.is_some() || trace) {
        return Err(Failure::usage("--solver, --seed and --trace are only for the data-flow analyses"));
    }
    let solver = solver.map_or("round-robin", String::as_str);
    if solver == "all" && trace {
        return Err(Failure::usage("--trace follows one solver, so it cannot go with `--solver all`"));
    }
    if format == Format::Dot && (solver == "all" || trace) {
        return Err(Failure::usage(
            "a trace or a comparison of solvers is not a graph; use `--format table` or `json`",
        ));
    }
    if seed.is_some() && !matches!(solver, "chaotic" | "all") {
        return Err(Failure::usage("--seed is only for `--solver chaotic` or `all`"));
    }
    Ok(Request { solver: solver.into(), seed: seed.copied().unwrap_or(0), trace, format })
}
