//! Turns stored results into answers: tables for the terminal, CSV, plots and a page.
//!
//! [`Report`] arranges the results and computes every ratio once. The other modules only present them.

#![warn(missing_docs)]

mod answer;
mod blame;
mod comparison;
pub mod diff;
mod explain;
mod export;
mod metric;
mod page;
mod plot;
mod table;
mod tables;
mod units;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use regatta_workloads::write_atomically;

pub use comparison::Report;
pub use table::Style;

impl Report<'_> {
    /// The tables as text. The summary and the answer come last, where a terminal leaves them in view.
    pub fn text(&self, style: Style) -> String {
        let mut text = String::new();
        text.extend(tables::details(self).iter().map(|table| table.render(style)));
        if let suspects @ [_, ..] = &blame::foremost(self)[..] {
            let heading = format!(
                "The functions that differ most from {}'s, and the commands that show why",
                self.baseline().name
            );
            text += &style.paragraph(&heading);
            text.extend(
                suspects
                    .iter()
                    .map(|suspect| style.paragraph(&suspect.story) + &style.verbatim(&suspect.command) + "\n"),
            );
        }
        text.extend(tables::summary(self).iter().map(|table| table.render(style)));
        for note in answer::notes(self) {
            text += &style.paragraph(&note);
        }
        for fault in answer::faults(self) {
            let heading = format!("{} with {}: {}", fault.workload, fault.configuration, fault.label);
            let _ = write!(text, "\n{}", style.paragraph(&heading));
            text += &style.verbatim(&format!("{}\nTo repeat it:\n{}", fault.reason, fault.repeat));
        }
        text + "\n" + &style.paragraph(&answer::headline(self))
    }

    /// Only the means and the answer.
    pub fn brief(&self, style: Style) -> String {
        let tables: String = tables::summary(self).iter().map(|table| table.render(style)).collect();
        tables + "\n" + &style.paragraph(&answer::headline(self))
    }

    /// Writes the CSV files, the plots and `report.html` into a folder, and returns their paths.
    pub fn write(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let plots = plot::all(self)?;
        let mut files = vec![
            ("results.csv".to_owned(), export::measurements(self)?),
            ("ratios.csv".to_owned(), export::ratios(self)?),
            ("functions.csv".to_owned(), export::functions(self)?),
        ];
        files.extend(plots.iter().map(|plot| (format!("{}.svg", plot.name), plot.svg.clone())));
        files.push(("report.html".to_owned(), page::render(self, &plots)?));

        std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
        let write = |(name, text): (String, String)| {
            let path = folder.join(name);
            write_atomically(&path, text.as_bytes()).map(|()| path)
        };
        files.into_iter().map(write).collect()
    }
}
