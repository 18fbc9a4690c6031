//! A table apart from how it is shown, and its two textual forms.

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, presets};
use serde::Serialize;

use crate::units::printable;

const WIDTH: usize = 100;

/// A form of text.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Plain, at most 100 columns wide but for commands.
    Terminal,
    /// GitHub's Markdown.
    Markdown,
}

#[derive(Serialize)]
pub(crate) struct Table {
    pub title: String,
    pub header: Vec<String>,
    /// How many columns at the left hold names rather than figures.
    pub names: usize,
    pub rows: Vec<Line>,
}

#[derive(Serialize)]
pub(crate) struct Line {
    /// The configuration that it is about, by which the page filters.
    pub configuration: String,
    pub cells: Vec<Entry>,
}

#[derive(Clone, Default, Serialize)]
pub(crate) struct Entry {
    pub text: String,
    /// What the page sorts by, if not the text.
    pub value: Option<f64>,
    pub tone: Option<Tone>,
}

/// Colour only repeats what the text says.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tone {
    Better,
    Worse,
    Failed,
}

impl<T: Into<String>> From<T> for Entry {
    fn from(text: T) -> Entry {
        Entry { text: text.into(), ..Entry::default() }
    }
}

impl Entry {
    /// Text that the page sorts by a number.
    pub fn figure(value: f64, text: impl Into<String>) -> Entry {
        Entry { value: Some(value), ..Entry::from(text) }
    }
}

impl Table {
    pub fn render(&self, style: Style) -> String {
        let mut table = comfy_table::Table::new();
        let text: fn(&str) -> String = if style == Style::Markdown { markdown } else { printable };
        let mut rows: Vec<Vec<_>> =
            self.rows.iter().map(|line| line.cells.iter().map(|entry| text(&entry.text)).collect()).collect();
        let mut header: Vec<_> = self.header.iter().map(|title| text(title)).collect();
        if style == Style::Markdown {
            table.load_style(presets::ASCII_MARKDOWN);
        } else {
            header = header.iter().map(|title| title.replacen(' ', "\n", 1)).collect();
            omit_repeats(&mut rows);
            table
                .load_style(presets::NOTHING)
                .set_content_arrangement(ContentArrangement::Dynamic)
                .set_width(WIDTH as u16);
        }
        table.set_header(header).add_rows(rows);
        for (index, column) in table.column_iter_mut().enumerate() {
            if style == Style::Terminal {
                column.set_padding((0, 2));
            }
            if index >= self.names {
                column.set_cell_alignment(CellAlignment::Right);
                column.set_constraint(ColumnConstraint::ContentWidth);
            }
        }
        match style {
            Style::Terminal => format!("{}{}\n\n", style.paragraph(&self.title), table.trim_fmt()),
            Style::Markdown => format!("**{}**\n\n{table}\n\n", markdown(&self.title)),
        }
    }
}

/// Blanks a first column where it says what the line above says.
fn omit_repeats(rows: &mut [Vec<String>]) {
    for index in (1..rows.len()).rev() {
        if rows[index][0] == rows[index - 1][0] {
            rows[index][0].clear();
        }
    }
}

impl Style {
    /// Running text.
    pub fn paragraph(self, text: &str) -> String {
        if self == Style::Markdown {
            return markdown(text) + "\n\n";
        }
        let mut table = comfy_table::Table::new();
        table.load_style(presets::NOTHING).set_content_arrangement(ContentArrangement::Dynamic).set_width(WIDTH as u16);
        table.add_row([printable(text)]).column_iter_mut().for_each(|column| _ = column.set_padding((0, 0)));
        table.trim_fmt() + "\n"
    }

    /// Lines that must not be rewrapped. Indentation makes them code in Markdown too.
    pub(crate) fn verbatim(self, text: &str) -> String {
        text.lines().map(|line| format!("    {}\n", printable(line))).collect()
    }
}

/// Escapes whatever could start markup, a tag, a mention or a new cell.
fn markdown(text: &str) -> String {
    let escape = |c: char| if r"\`*_[]<>|&~#@$".contains(c) { format!("\\{c}") } else { c.to_string() };
    printable(text).chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(name: &str) -> Table {
        let cells = [name, name, "1.000"].map(Entry::from).into();
        let header = ["workload", "configuration", "run time"].map(String::from).into();
        Table { title: name.into(), header, names: 2, rows: vec![Line { configuration: String::new(), cells }] }
    }

    #[test]
    fn long_names_wrap_and_figures_do_not() {
        let text = table(&"long-name ".repeat(30)).render(Style::Terminal);
        assert!(text.lines().all(|line| line.chars().count() <= WIDTH) && text.contains("1.000"), "{text}");
    }

    #[test]
    fn markup_in_names_stays_text() {
        assert!(table("<b>|*").render(Style::Markdown).contains(r"| \<b\>\|\* |"));
    }
}
