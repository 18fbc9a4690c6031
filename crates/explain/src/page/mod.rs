//! Puts the page together: a skeleton, the styles, the scripts, and the facts as compressed JSON.
//!
//! The user's text reaches the skeleton only through the template's escaping. All the rest is in the facts, which are
//! Base64 and which the scripts turn into text nodes, never into markup.

use base64::prelude::{BASE64_STANDARD, Engine};
use minijinja::{Environment, context};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde::Serialize;

use crate::book::Book;
use crate::identity::Register;
use crate::listing::Line;
use crate::recorder::Side;

/// The usual level makes a page an eighth smaller, and takes longer than all the rest of making it.
const COMPRESSION_LEVEL: u8 = 2;

const STYLES: [&str; 3] = [include_str!("theme.css"), include_str!("layout.css"), include_str!("figures.css")];

/// They share one scope, and each uses only those before it while it loads.
const SCRIPTS: [&str; 18] = [
    include_str!("dom.js"),
    include_str!("facts.js"),
    include_str!("state.js"),
    include_str!("figure.js"),
    include_str!("layers.js"),
    include_str!("overview.js"),
    include_str!("code.js"),
    include_str!("flow.js"),
    include_str!("chains.js"),
    include_str!("ranges.js"),
    include_str!("interference.js"),
    include_str!("cliques.js"),
    include_str!("schedule.js"),
    include_str!("dependences.js"),
    include_str!("reservations.js"),
    include_str!("navigator.js"),
    include_str!("inspector.js"),
    include_str!("main.js"),
];

#[derive(Serialize)]
struct Facts<'a> {
    function: &'a str,
    /// The names that the source defines, by id.
    names: &'a [String],
    #[serde(flatten)]
    register: &'a Register,
    lines: Vec<&'a Line>,
    listings: Vec<&'a Vec<usize>>,
    sides: &'a [Side],
}

pub(crate) fn render(input: &str, function: &str, book: &Book, sides: &[Side]) -> String {
    let (lines, listings) = (book.lines.iter().collect(), book.listings.iter().collect());
    let facts = Facts { function, names: &book.source.names, register: &book.register, lines, listings, sides };
    let json = serde_json::to_vec(&facts).expect("every key is a string or a number");
    let packed = compress_to_vec_zlib(&json, COMPRESSION_LEVEL);
    let (facts, style, script) = (BASE64_STANDARD.encode(packed), STYLES.join("\n"), SCRIPTS.join("\n"));
    // The name's extension turns HTML escaping on.
    Environment::new()
        .render_named_str("page.html", include_str!("page.html"), context! { input, function, facts, style, script })
        .expect("the template is tested")
}
