//! Reading input and replacing output. The path `-` is standard input or output.

use std::borrow::Cow;
use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

/// Whether the path stands for standard input or output.
pub(crate) fn is_stream(path: &Path) -> bool {
    path == "-"
}

/// What messages call an input.
pub(crate) fn name(path: &Path) -> Cow<'_, str> {
    if is_stream(path) { "<stdin>".into() } else { path.to_string_lossy() }
}

/// Whether two paths lead to one existing regular file.
pub(crate) fn are_same(one: &Path, other: &Path) -> bool {
    let real = |path: &Path| (!is_stream(path) && path.is_file()).then(|| path.canonicalize().ok()).flatten();
    real(other).is_some_and(|other| real(one) == Some(other))
}

/// All the bytes of a file. Mapping it would be no faster, and then another process could change the text.
pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    if is_stream(path) {
        let mut bytes = Vec::new();
        return io::stdin().lock().read_to_end(&mut bytes).map(|_| bytes);
    }
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    crate::heap::prepare(fs::metadata(path)?.len() as usize);
    fs::read(path)
}

/// All of a small file of UTF-8.
pub(crate) fn read_text(path: &Path) -> anyhow::Result<String> {
    let text = read(path).and_then(|bytes| io::read_to_string(&bytes[..]));
    text.with_context(|| format!("cannot read {}", path.display()))
}

/// Gives a file new contents in one step, so that it is never seen half written and a failure leaves the old ones.
///
/// A symbolic link is followed and kept. A device or a pipe is simply written to.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    if is_stream(path) {
        return write_stream(io::stdout().lock(), bytes).context("cannot write to standard output");
    }
    match fs::metadata(path) {
        Ok(old) if old.is_file() => rename_into_place(path, bytes, Some(old.permissions())),
        Ok(_) => File::create(path).and_then(|stream| write_stream(stream, bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => rename_into_place(path, bytes, None),
        Err(error) => Err(error),
    }
    .with_context(|| format!("cannot write {}", path.display()))
}

/// Writes to a reader that may lose interest, as `head` does.
pub(crate) fn write_stream(mut stream: impl Write, bytes: &[u8]) -> io::Result<()> {
    match stream.write_all(bytes).and_then(|()| stream.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

fn rename_into_place(path: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    let path = follow_links(path);
    let folder = path.parent().unwrap_or(Path::new(""));
    // Created like any new file, where `tempfile` would keep it from other users.
    let create = |path: &Path| File::create_new(path);
    let mut temporary = tempfile::Builder::new().prefix(".regatta").make_in(folder, create)?;
    temporary.as_file_mut().write_all(bytes)?;
    permissions.map_or(Ok(()), |old| temporary.as_file().set_permissions(old))?;
    temporary.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// The end of a chain of links, which need not exist. The caller has ruled out a cycle.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while let Ok(target) = fs::read_link(&path) {
        path.pop();
        path.push(target);
    }
    path
}
