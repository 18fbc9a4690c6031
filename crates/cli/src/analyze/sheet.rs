//! What an analysis has to show, and its three forms.

use std::fmt::{Display, Write};
use std::sync::Arc;

use anyhow::ensure;
use comfy_table::{ColumnConstraint, ContentArrangement, presets};
use regatta::graph::BitSet;
use regatta_report::Style;
use serde::ser::{Serialize, SerializeMap, Serializer};

/// The version of the JSON.
const FORMAT: u32 = 1;
const WIDTH: u16 = 100;
/// How many members of a set a terminal or a picture is shown.
const SHOWN: usize = 24;
/// The most members that the JSON lists in all.
const MAX_LISTED: usize = 1 << 25;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Table,
    Json,
    Dot,
}

impl Format {
    /// How many members of a set it shows.
    pub fn most_members(self) -> usize {
        if self == Format::Json { usize::MAX } else { SHOWN }
    }
}

/// A fact's name appears in thousands of sets, so it is shared.
pub type Text = Arc<str>;

#[derive(Default)]
pub struct Sheet {
    pub title: String,
    pub tables: Vec<Table>,
    /// Closing remarks for people.
    pub notes: Vec<String>,
    /// The same for programs.
    pub figures: Vec<(&'static str, Cell)>,
    pub graph: Graph,
}

pub struct Table {
    pub name: &'static str,
    pub columns: &'static [&'static str],
    pub rows: Vec<Vec<Cell>>,
}

pub enum Cell {
    /// Does not apply.
    Nothing,
    Number(usize),
    Seconds(f64),
    Text(Text),
    /// Lines of code, which are never cut.
    Lines(Vec<Text>),
    /// At least as many members as the format shows, and how many there are in all.
    Set(Vec<Text>, usize),
    /// The names that the bits pick out. There may be a hundred million in a table, so they are not listed until shown.
    Subset(Arc<[Text]>, BitSet),
    /// Variables with what is known of each, as far as the format shows them, and how many there are in all.
    Map(Vec<(Text, Text)>, usize),
}

/// The body of a Graphviz file.
#[derive(Default)]
pub struct Graph(String);

impl Sheet {
    pub fn new(title: String, table: Table, graph: Graph) -> Sheet {
        Sheet { title, tables: vec![table], graph, ..Sheet::default() }
    }

    pub fn render(&self, format: Format) -> anyhow::Result<String> {
        Ok(match format {
            Format::Table => {
                let notes = self.notes.iter().map(|note| Style::Terminal.paragraph(note));
                let tables = self.tables.iter().map(Table::render);
                [Style::Terminal.paragraph(&self.title), "\n".into()].into_iter().chain(tables).chain(notes).collect()
            }
            Format::Json => {
                let size: usize =
                    self.tables.iter().flat_map(|table| table.rows.iter().flatten()).map(Cell::size).sum();
                ensure!(
                    size <= MAX_LISTED,
                    "the sets have {size} members, and JSON is limited to {MAX_LISTED}; use a table"
                );
                serde_json::to_string(self)? + "\n"
            }
            Format::Dot => format!(
                "digraph {{\n  label=\"{}\"; labelloc=t; node [shape=box, fontname=monospace];\n{}}}\n",
                escape(&self.title),
                self.graph.0
            ),
        })
    }
}

impl Table {
    fn render(&self) -> String {
        let mut table = comfy_table::Table::new();
        table.load_style(presets::UTF8_FULL).set_content_arrangement(ContentArrangement::Dynamic).set_width(WIDTH);
        let is_tall = |cell: &Cell| matches!(cell, Cell::Lines(_) | Cell::Map(..) | Cell::Set(..) | Cell::Subset(..));
        if !self.rows.iter().flatten().any(is_tall) {
            table.load_style(presets::UTF8_FULL_CONDENSED);
        }
        table.set_header(self.columns);
        table.add_rows(self.rows.iter().map(|row| row.iter().map(|cell| cell.text("\n"))));
        table.column_iter_mut().take(1).for_each(|column| _ = column.set_constraint(ColumnConstraint::ContentWidth));
        format!("{table}\n\n")
    }
}

impl Cell {
    pub fn text_of(item: impl Display) -> Cell {
        Cell::Text(item.to_string().into())
    }

    pub fn set_of(members: impl Iterator<Item = Text>) -> Cell {
        let members: Vec<_> = members.collect();
        let count = members.len();
        Cell::Set(members, count)
    }

    /// A set that may be long, of which only the members that `format` shows are named.
    pub fn long_set<T>(format: Format, mut members: impl Iterator<Item = T>, name: impl Fn(T) -> Text) -> Cell {
        let shown: Vec<_> = members.by_ref().take(format.most_members()).map(name).collect();
        let count = shown.len() + members.count();
        Cell::Set(shown, count)
    }

    /// How many things it holds.
    pub fn size(&self) -> usize {
        match self {
            Cell::Lines(lines) => lines.len(),
            Cell::Subset(_, set) => set.count(),
            Cell::Set(_, count) | Cell::Map(_, count) => *count,
            _ => 1,
        }
    }

    /// The cell for people. Members that have spaces in them are kept apart by `separator`.
    pub fn text(&self, separator: &str) -> String {
        let cut = |members: &mut dyn Iterator<Item = String>| {
            let shown: Vec<_> = members.take(SHOWN).collect();
            let separator = if shown.iter().any(|member| member.contains(' ')) { separator } else { " " };
            let rest = (self.size() > SHOWN).then(|| format!("(and {} more)", self.size() - SHOWN));
            shown.into_iter().chain(rest).collect::<Vec<_>>().join(separator)
        };
        match self {
            Cell::Nothing => "-".into(),
            Cell::Number(number) => number.to_string(),
            Cell::Seconds(seconds) => format!("{:.3} ms", seconds * 1e3),
            Cell::Text(text) => text.to_string(),
            Cell::Lines(lines) => lines.join(separator),
            Cell::Set(members, _) => cut(&mut members.iter().map(Text::to_string)),
            Cell::Subset(names, set) => cut(&mut set.iter().map(|bit| names[bit].to_string())),
            Cell::Map(pairs, _) => cut(&mut pairs.iter().map(|(name, known)| format!("{name} = {known}"))),
        }
    }
}

impl Graph {
    /// Adds a box. An `id` is one of Regatta's own, never a user's name.
    pub fn node(&mut self, id: impl Display, lines: impl IntoIterator<Item = Text>) {
        let label: String = lines.into_iter().map(|line| escape(&line) + "\\l").collect();
        _ = writeln!(self.0, "  {id} [label=\"{label}\"];");
    }

    /// Adds a node that is not a piece of code.
    pub fn oval(&mut self, id: impl Display, label: &str) {
        _ = writeln!(self.0, "  {id} [label=\"{}\", shape=oval];", escape(label));
    }

    pub fn edge(&mut self, from: impl Display, to: impl Display, label: &str) {
        _ = writeln!(self.0, "  {from} -> {to} [label=\"{}\"];", escape(label));
    }
}

/// Graphviz reads backslashes and HTML entities even in a quoted label.
fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}

impl Serialize for Sheet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("format", &FORMAT)?;
        object.serialize_entry("title", &self.title)?;
        self.figures.iter().try_for_each(|(name, figure)| object.serialize_entry(name, figure))?;
        for table in &self.tables {
            let rows: Vec<_> = table.rows.iter().map(|cells| Row(table.columns, cells)).collect();
            object.serialize_entry(table.name, &rows)?;
        }
        object.end()
    }
}

struct Row<'a>(&'a [&'a str], &'a [Cell]);

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|column| column.replace([' ', '-'], "_")).zip(self.1))
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Cell::Nothing => serializer.serialize_none(),
            Cell::Number(number) => number.serialize(serializer),
            Cell::Seconds(seconds) => seconds.serialize(serializer),
            Cell::Text(text) => serializer.serialize_str(text),
            Cell::Lines(members) | Cell::Set(members, _) => serializer.collect_seq(members.iter().map(|each| &**each)),
            Cell::Subset(names, set) => serializer.collect_seq(set.iter().map(|bit| &*names[bit])),
            Cell::Map(pairs, _) => serializer.collect_map(pairs.iter().map(|(name, known)| (&**name, &**known))),
        }
    }
}
