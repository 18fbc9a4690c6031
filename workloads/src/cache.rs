//! The cache of unpacked suites and generated IR.
//!
//! Entries are named by a hash of what made them and appear by renaming, so concurrent runs can share the cache and
//! an interrupted one leaves nothing half-written.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use include_dir::{Dir, DirEntry};
use sha2::{Digest, Sha256};

/// A hash of a sequence of byte strings.
#[derive(Default)]
pub struct Fingerprint(Sha256);

impl Fingerprint {
    /// Adds one item. Its length goes in too, so that moving bytes between items changes the hash.
    pub fn add(&mut self, item: impl AsRef<[u8]>) -> &mut Self {
        self.0.update((item.as_ref().len() as u64).to_le_bytes());
        self.0.update(item);
        self
    }

    /// The first 64 bits of the items' SHA-256, in hexadecimal.
    pub fn finish(&self) -> String {
        self.0.clone().finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

/// Replaces a file in one step, so that a reader sees either all of the old contents or all of the new.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        // `File::create` gives the user's usual permissions, where a temporary file would be private.
        let create = |path: &Path| std::fs::File::create_new(path);
        let mut file = tempfile::Builder::new().make_in(path.parent().unwrap_or(Path::new(".")), create)?;
        file.write_all(contents)?;
        file.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// A folder of the cache, created if need be.
pub(crate) fn folder(name: &str) -> Result<PathBuf> {
    let root =
        std::env::var_os("REGATTA_CACHE").map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("regatta")));
    let folder = std::path::absolute(root.context("there is no cache folder; set REGATTA_CACHE")?)?.join(name);
    std::fs::create_dir_all(&folder)
        .with_context(|| format!("cannot create {}; set REGATTA_CACHE to another folder", folder.display()))?;
    Ok(folder)
}

/// The path that `find` gave when it was last called with this key, if that still exists. Otherwise it is called again.
pub(crate) fn remembered(key: &Fingerprint, find: impl FnOnce() -> Result<PathBuf>) -> Result<PathBuf> {
    let note = folder("paths")?.join(key.finish());
    if let Some(path) = std::fs::read_to_string(&note).ok().map(PathBuf::from).filter(|path| path.exists()) {
        return Ok(path);
    }
    let path = find()?;
    write_atomically(&note, path.as_os_str().as_encoded_bytes())?;
    Ok(path)
}

/// The folder that holds the embedded files.
pub(crate) fn unpack(files: &Dir) -> Result<PathBuf> {
    let mut key = Fingerprint::default();
    add_tree(&mut key, files);
    let parent = folder("suites")?;
    let home = parent.join(key.finish());
    if !home.exists() {
        let scratch = tempfile::tempdir_in(&parent)?;
        files.extract(&scratch)?;
        // Losing a race with another run is as good as winning it.
        if let Err(error) = std::fs::rename(&scratch, &home)
            && !home.exists()
        {
            return Err(error).with_context(|| format!("cannot create {}", home.display()));
        }
    }
    Ok(home)
}

fn add_tree(key: &mut Fingerprint, tree: &Dir) {
    for entry in tree.entries() {
        key.add(entry.path().as_os_str().as_encoded_bytes());
        match entry {
            DirEntry::Dir(folder) => add_tree(key, folder),
            DirEntry::File(file) => _ = key.add(file.contents()),
        }
    }
}
