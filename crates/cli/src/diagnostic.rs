//! Shows an error in the input with its file, line and column, and a piece of the line.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use regatta::ir;

use crate::console;

/// How many characters are shown on each side of the fault. A line may be megabytes long.
const CONTEXT: usize = 50;
/// How many characters of a message are shown. It may quote a name of any length.
const LONGEST_MESSAGE: usize = 600;

/// The whole report.
pub(crate) fn render(error: &ir::Error, text: &[u8], name: &str) -> String {
    render_with(if console::has_colour() { Renderer::styled() } else { Renderer::plain() }, error, text, name)
}

fn render_with(renderer: Renderer, error: &ir::Error, text: &[u8], name: &str) -> String {
    let place = Place::find(text, error.position as usize);
    let message = clip(error.message.chars(), LONGEST_MESSAGE);
    // The renderer would count the column from where the line was cut.
    let title = format!("{name}:{}:{}: {message}", place.line, place.column);
    let line = [place.before.as_str(), &place.after].concat();
    let word = place.after.find(|c: char| c.is_whitespace() || ",()[]{}<>".contains(c)).unwrap_or(place.after.len());
    let span = place.before.len()..place.before.len() + word;
    let snippet = Snippet::source(&line).line_start(place.line).annotation(AnnotationKind::Primary.span(span));
    renderer.render(&[Level::ERROR.primary_title(title).element(snippet)]) + "\n"
}

/// A position as people count it, and the printable text around it.
struct Place {
    line: usize,
    column: usize,
    before: String,
    after: String,
}

impl Place {
    fn find(text: &[u8], position: usize) -> Place {
        let (before, after) = text.split_at(position.min(text.len()));
        let before = before.strip_prefix("\u{feff}".as_bytes()).unwrap_or(before);
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        let before = String::from_utf8_lossy(before.rsplit(|&byte| byte == b'\n').next().unwrap_or_default());
        let after = String::from_utf8_lossy(after.split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default());
        Place {
            line,
            column: 1 + before.chars().count(),
            before: clip(before.chars().rev(), CONTEXT).chars().rev().collect(),
            after: clip(after.chars(), CONTEXT),
        }
    }
}

/// At most `most` of the characters, with dots for the rest, and none that a terminal would obey.
fn clip(mut characters: impl Iterator<Item = char>, most: usize) -> String {
    let printable = |c: char| if c.is_control() && !matches!(c, '\t' | '\n') { char::REPLACEMENT_CHARACTER } else { c };
    let shown: String = characters.by_ref().take(most).map(printable).collect();
    if characters.next().is_some() { shown + "..." } else { shown }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &[u8], position: usize) -> String {
        render_with(Renderer::plain(), &ir::Error::at(position as u32, "wrong"), text, "in.ll")
    }

    #[test]
    fn the_word_at_fault_is_marked() {
        let expected = "error: in.ll:2:7: wrong\n  |\n2 |   ret i33, 1\n  |       ^^^\n";
        assert_eq!(shown(b"first\n  ret i33, 1\nlast\n", 12), expected);
        assert_eq!(shown(b"\xef\xbb\xbffirst\r\n  ret i33, 1\r\nlast\r\n", 16), expected);
    }

    #[test]
    fn a_huge_line_is_cut_and_keeps_its_column() {
        let report = shown("é ".repeat(100_000).as_bytes(), 150_000);
        assert!(report.contains("in.ll:1:100001") && report.len() < 500, "{report}");
    }

    #[test]
    fn any_bytes_and_any_position_can_be_shown() {
        let text = b"\xef\xbb\xbf\x1b[2J\xff\xc3\xa9\t\0\r\n\n\xe2\x82";
        for position in 0..text.len() + 2 {
            let report = shown(text, position);
            assert!(report.contains("in.ll:") && !report.contains(['\x1b', '\0', '\r']), "{report}");
        }
        assert!(shown(b"", 0).contains("in.ll:1:1"));
    }
}
