//! What all plots share: title, legend, axes, and a colour and shape for each configuration.
//!
//! No fonts are read, so the widths of text are estimates, made generously.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::Plot;
use super::scale::Scale;
use crate::comparison::Report;
use crate::units::shortened;

const WIDTH: i32 = 900;
const MARGIN: i32 = 16;
const LINE: i32 = 20;
const FONT: i32 = 13;
const CHARACTER_WIDTH: f64 = 7.6;
pub(super) const INK: RGBColor = RGBColor(40, 40, 40);

/// Okabe and Ito's colours, which stay distinct under the common kinds of colour blindness, less their faint yellow.
const PALETTE: [RGBColor; 7] = [
    RGBColor(0, 0, 0),
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
];

/// Seven colours and five shapes give 35 different marks, and neighbours differ in both.
const SHAPES: [&[(i32, i32)]; 5] = [
    &[(-2, -4), (2, -4), (4, -2), (4, 2), (2, 4), (-2, 4), (-4, 2), (-4, -2)],
    &[(0, -5), (5, 0), (0, 5), (-5, 0)],
    &[(-4, -4), (4, -4), (4, 4), (-4, 4)],
    &[(0, -5), (5, 4), (-5, 4)],
    &[(0, 5), (5, -4), (-5, -4)],
];

pub(super) fn colour(series: usize) -> RGBColor {
    PALETTE[series % PALETTE.len()]
}

/// A plot's outline.
pub(super) struct Frame {
    pub name: String,
    pub title: String,
    pub subtitle: String,
    /// Each series' number and name.
    pub legend: Vec<(usize, String)>,
    pub x: (Scale, String),
    pub y: (Scale, String),
    /// The size in pixels of the room for the y axis's labels, and of the plotting area's height.
    pub left: i32,
    pub height: i32,
}

/// The plotting area, which takes the data's coordinates.
pub(super) struct Canvas<'a, 'b> {
    root: &'a DrawingArea<SVGBackend<'b>, Shift>,
    chart: ChartContext<'a, SVGBackend<'b>, Cartesian2d<Scale, Scale>>,
}

/// The legend of some configurations, by their places. It owns up to failures, so that no plot hides one.
pub(super) fn legend(report: &Report, is_drawn: impl Fn(usize) -> bool) -> Vec<(usize, String)> {
    let entry = |place: usize| {
        let configuration = report.configurations[place];
        let name = shortened(&configuration.name, 48);
        match report.mishaps(configuration) {
            Some(mishaps) => Some((place, format!("{name} ({mishaps})"))),
            None => is_drawn(place).then_some((place, name)),
        }
    };
    (0..report.configurations.len()).filter_map(entry).collect()
}

pub(super) fn width_of(text: &str) -> i32 {
    // Beyond Latin and its neighbours, characters tend to be twice as wide.
    (text.chars().map(|c| if c < '\u{2e80}' { 1.0 } else { 2.0 }).sum::<f64>() * CHARACTER_WIDTH) as i32
}

impl Frame {
    pub fn draw(self, contents: impl FnOnce(&Canvas) -> Result<()>) -> Result<Option<Plot>> {
        let places = self.legend_places();
        let top = places.last().map_or(3 * LINE, |&(_, y)| y) + LINE;
        let (bottom, mut svg) = (2 * LINE + 4, String::new());
        let size = (WIDTH as u32, (top + self.height + bottom + MARGIN) as u32);
        {
            let root = SVGBackend::with_string(&mut svg, size).into_drawing_area();
            root.fill(&WHITE)?;
            root.draw_text(
                &shortened(&self.title, 84),
                &font(17).style(FontStyle::Bold).color(&INK).pos(LEFT),
                (MARGIN, LINE),
            )?;
            root.draw_text(&shortened(&self.subtitle, 125), &font(FONT).color(&INK).pos(LEFT), (MARGIN, 2 * LINE + 2))?;
            for (&(series, ref name), &(x, y)) in self.legend.iter().zip(&places) {
                mark(&root, (x + 5, y), series, 1.0)?;
                root.draw_text(name, &font(FONT).color(&INK).pos(LEFT), (x + 16, y))?;
            }
            let mut builder = ChartBuilder::on(&root);
            builder
                .margin(MARGIN)
                .margin_top(top)
                .margin_right(2 * MARGIN)
                .x_label_area_size(bottom)
                .y_label_area_size(self.left);
            let mut chart = builder.build_cartesian_2d(self.x.0, self.y.0)?;
            let mut mesh = chart.configure_mesh();
            mesh.x_desc(shortened(&self.x.1, 90)).label_style(font(FONT).color(&INK)).axis_style(INK);
            mesh.light_line_style(TRANSPARENT).bold_line_style(BLACK.mix(0.1));
            match self.y.1.is_empty() {
                true => mesh.disable_y_mesh().set_tick_mark_size(LabelAreaPosition::Left, 4),
                false => mesh.y_desc(shortened(&self.y.1, 50)),
            }
            .draw()?;
            contents(&Canvas { root: &root, chart })?;
            root.present()?;
        }
        Ok(Some(Plot { name: self.name, title: self.title, svg }))
    }

    /// Flows the legend's entries into lines.
    fn legend_places(&self) -> Vec<(i32, i32)> {
        let (mut x, mut y) = (MARGIN, 3 * LINE + 8);
        let place = |(_, name): &(usize, String)| {
            let width = width_of(name) + 30;
            if x > MARGIN && x + width > WIDTH {
                (x, y) = (MARGIN, y + LINE);
            }
            x += width;
            (x - width, y)
        };
        self.legend.iter().map(place).collect()
    }
}

impl Canvas<'_, '_> {
    pub fn mark(&self, at: (f64, f64), series: usize) -> Result<()> {
        mark(self.root, self.chart.backend_coord(&at), series, 1.0)
    }

    /// A mark that lets those beneath it show.
    pub fn faint_mark(&self, at: (f64, f64), series: usize) -> Result<()> {
        mark(self.root, self.chart.backend_coord(&at), series, 0.5)
    }

    pub fn line(&self, points: impl IntoIterator<Item = (f64, f64)>, style: ShapeStyle) -> Result<()> {
        Ok(self.chart.plotting_area().draw(&PathElement::new(Vec::from_iter(points), style))?)
    }

    /// Coordinates beyond the axes, even infinite ones, stop at the edge.
    pub fn rectangle(&self, corners: [(f64, f64); 2], fill: impl Color) -> Result<()> {
        Ok(self.root.draw(&Rectangle::new(corners.map(|corner| self.chart.backend_coord(&corner)), fill.filled()))?)
    }

    /// Small text at the start of a lane, on a ground that hides the lines beneath it.
    pub fn aside(&self, lane: f64, text: &str) -> Result<()> {
        let (x, y) = self.chart.backend_coord(&(0.0, lane));
        let ground = [(x + 2, y - 6), (x + 10 + width_of(text) * (FONT - 2) / FONT, y + 6)];
        self.root.draw(&Rectangle::new(ground, RGBColor(253, 236, 222).filled()))?;
        Ok(self.root.draw_text(text, &font(FONT - 2).color(&INK).pos(LEFT), (x + 6, y))?)
    }
}

const LEFT: Pos = Pos { h_pos: HPos::Left, v_pos: VPos::Center };

/// Plotters writes a size as that many pixels divided by 1.24.
fn font(pixels: i32) -> FontDesc<'static> {
    ("sans-serif", f64::from(pixels) * 1.24).into_font()
}

fn mark(root: &DrawingArea<SVGBackend, Shift>, (x, y): (i32, i32), series: usize, opacity: f64) -> Result<()> {
    let corners: Vec<_> = SHAPES[series % SHAPES.len()].iter().map(|(dx, dy)| (x + dx, y + dy)).collect();
    Ok(root.draw(&Polygon::new(corners, colour(series).mix(opacity)))?)
}

/// A y axis of named bands from the top down, each with a lane for every series.
pub(super) struct Bands {
    labels: Vec<String>,
    lanes: usize,
}

impl Bands {
    pub fn new<'a>(labels: impl Iterator<Item = &'a str>, lanes: usize) -> Bands {
        Bands { labels: labels.map(|label| shortened(label, 28)).collect(), lanes }
    }

    /// The middle of a lane.
    pub fn y(&self, band: usize, lane: usize) -> f64 {
        0.5 - band as f64 - (lane + 1) as f64 * self.lane_height()
    }

    pub fn lane_height(&self) -> f64 {
        1.0 / (self.lanes + 1) as f64
    }

    pub fn axis(&self) -> (Scale, String) {
        let ticks = self.labels.iter().enumerate().map(|(band, label)| (-(band as f64), label.clone()));
        (Scale::of_labels(ticks.collect(), 0.5), String::new())
    }

    pub fn left(&self) -> i32 {
        self.labels.iter().map(|label| width_of(label)).max().unwrap_or(0) + 12
    }

    pub fn height(&self) -> i32 {
        (self.labels.len() * (self.lanes + 1) * 12) as i32
    }

    /// Shades every other band, to lead the eye across.
    pub fn shade(&self, canvas: &Canvas) -> Result<()> {
        let corners = |y: f64| [(0.0, y + 0.5), (f64::INFINITY, y - 0.5)];
        (0..self.labels.len())
            .step_by(2)
            .try_for_each(|band| canvas.rectangle(corners(-(band as f64)), BLACK.mix(0.04)))
    }
}
