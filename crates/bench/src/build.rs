//! Compiling a workload's modules under one configuration, and reading the static figures of the result.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use object::{Object, ObjectSection, ObjectSymbol, SectionKind, SymbolKind};
use regatta_workloads::Prepared;
use serde::{Deserialize, Serialize};

use crate::functions::accumulate;
use crate::peers;
use crate::results::{
    ALLOCATION_STAGE, CODE_BYTES, CompileSample, Configuration, Counts, FailureKind, Figures, PGO, StageSeconds,
};
use crate::supervisor::Ending;
use crate::trail::{Trail, complaint, text};
use crate::workshop::{PATIENCE, Step, Stop, Workshop};

/// The exit status by which Regatta says that its options cannot apply.
const CANNOT_APPLY: i32 = 2;

/// What a compilation is for. It changes only Regatta's command.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Plain,
    Checked,
    Statistics,
    Counting,
    Instrumented,
}

/// What a back end is given.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Material {
    pub modules: Vec<PathBuf>,
    /// A profile in Regatta's format.
    pub profile: Option<PathBuf>,
}

impl Material {
    pub fn of(workload: &Prepared) -> Material {
        Material { modules: workload.modules.clone(), profile: None }
    }
}

/// The objects of every module.
#[derive(Serialize, Deserialize)]
pub(crate) struct Build {
    pub objects: Vec<PathBuf>,
    pub trail: Trail,
    pub cost: CompileSample,
}

/// What `regatta compile --stats` writes.
#[derive(Deserialize)]
struct Statistics {
    seconds: StageSeconds,
    counts: Counts,
    #[serde(default)]
    functions: Vec<FunctionStatistics>,
}

#[derive(Deserialize)]
struct FunctionStatistics {
    name: String,
    counts: Counts,
    seconds: BTreeMap<String, f64>,
}

impl Build {
    /// Compiles each module in turn, on one thread, into a folder of `home` that is named for the purpose.
    pub fn new(
        workshop: &Workshop,
        material: &Material,
        configuration: &Configuration,
        purpose: Purpose,
        home: &Path,
    ) -> Step<Build> {
        let trail = Trail::new(home.join(purpose.folder()))?;
        let mut build = Build { objects: Vec::new(), trail, cost: CompileSample::default() };
        for (index, ir) in material.modules.iter().enumerate() {
            let object = build.trail.file(&format!("{index}.o"));
            let mut ir = ir.clone();
            if let Some(template) = &configuration.optimiser {
                let optimised = object.with_extension("bc");
                build.run(workshop, configuration, fill(template, &ir, &optimised))?;
                ir = optimised;
            }
            let command = match &configuration.command {
                Some(template) => fill(template, &ir, &object),
                None => {
                    let mut command = regatta_command(workshop.executable, configuration, purpose, &ir, &object);
                    command.extend(material.profile.iter().flat_map(|profile| ["--profile".into(), text(profile)]));
                    command
                }
            };
            build.run(workshop, configuration, command)?;
            build.objects.push(object);
        }
        Ok(build)
    }

    /// Runs one of the configuration's commands, and adds what it cost.
    fn run(&mut self, workshop: &Workshop, configuration: &Configuration, command: Vec<String>) -> Step<()> {
        let job = self.trail.job(command, workshop.timeout() * PATIENCE);
        let usage = workshop.run(&job, &mut self.trail)?;
        match usage.ending {
            Ending::Exit(0) => {}
            Ending::Exit(CANNOT_APPLY) if configuration.is_regatta() => {
                return Err(Stop::skip(complaint(&job).trim_start_matches("error: ")));
            }
            ending => return Err(self.trail.ended_badly(&job, &ending, FailureKind::CompileError)),
        }
        self.cost.seconds += usage.seconds;
        self.cost.peak_bytes = self.cost.peak_bytes.max(usage.peak_bytes);
        Ok(())
    }

    /// Reads the static counts and stage times of a build made for [`Purpose::Statistics`].
    pub fn statistics(&self) -> Step<(Figures, StageSeconds)> {
        let (mut figures, mut stages) = (Figures::default(), StageSeconds::new());
        for object in &self.objects {
            let module: Statistics = serde_json::from_slice(&std::fs::read(statistics_file(object))?)?;
            accumulate(&mut stages, module.seconds);
            accumulate(&mut figures.counts, module.counts);
            for function in module.functions {
                let entry = figures.functions.entry(function.name).or_default();
                accumulate(&mut entry.counts, function.counts);
                if let Some(seconds) = function.seconds.get(ALLOCATION_STAGE) {
                    *entry.allocation_seconds.get_or_insert(0.0) += seconds;
                }
            }
        }
        Ok((figures, stages))
    }

    /// Takes code sizes from the objects, so that they mean the same for every back end.
    pub fn measure_code(&self, figures: &mut Figures) -> Step<()> {
        let (mut total, mut sizes) = (0, Counts::new());
        for path in &self.objects {
            let bytes = std::fs::read(path).unwrap_or_default();
            let object = object::File::parse(&*bytes)
                .map_err(|_| self.trail.fail(FailureKind::CompileError, "the compiler wrote no ELF object".into()))?;
            let code = object.sections().filter(|section| section.kind() == SectionKind::Text);
            total += code.map(|section| section.size()).sum::<u64>();
            let functions = object.symbols().filter(|symbol| symbol.kind() == SymbolKind::Text && symbol.size() > 0);
            accumulate(&mut sizes, functions.filter_map(|symbol| Some((symbol.name().ok()?.into(), symbol.size()))));
        }
        figures.counts.insert(CODE_BYTES.into(), total);
        for (name, size) in sizes {
            figures.functions.entry(name).or_default().counts.insert(CODE_BYTES.into(), size);
        }
        Ok(())
    }
}

impl Purpose {
    fn folder(self) -> &'static str {
        match self {
            Purpose::Plain => "plain",
            Purpose::Checked => "checked",
            Purpose::Statistics => "statistics",
            Purpose::Counting => "counting",
            Purpose::Instrumented => "instrumented",
        }
    }
}

fn fill(template: &[String], input: &Path, output: &Path) -> Vec<String> {
    template.iter().map(|word| peers::fill(word, &text(input), &text(output))).collect()
}

fn regatta_command(regatta: &Path, with: &Configuration, purpose: Purpose, ir: &Path, object: &Path) -> Vec<String> {
    let mut command = [&text(regatta), "compile", &text(ir), "-o", &text(object), "-j1"].map(String::from).to_vec();
    let options = with.options.iter().filter(|(option, _)| *option != PGO);
    command.extend(options.flat_map(|(option, value)| [format!("--{option}"), value.clone()]));
    match purpose {
        Purpose::Plain => {}
        Purpose::Checked => command.push("--check".into()),
        Purpose::Statistics => command.extend(["--stats".into(), text(&statistics_file(object))]),
        Purpose::Counting => command.push("--count".into()),
        Purpose::Instrumented => command.push("--instrument".into()),
    }
    command
}

fn statistics_file(object: &Path) -> PathBuf {
    object.with_extension("json")
}
