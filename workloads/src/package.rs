//! Fetching C sources that are published inside crates.
//!
//! `cargo metadata` on a stub that depends on the crate downloads and unpacks it, and runs none of its code.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::cache::{self, Fingerprint, write_atomically};
use crate::{Package, output_of};

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Unpacked>,
}

#[derive(Deserialize)]
struct Unpacked {
    name: String,
    manifest_path: PathBuf,
}

impl Package {
    /// The folder of sources, downloaded first if Cargo does not have it.
    pub(crate) fn fetch(&self) -> Result<PathBuf> {
        let mut key = Fingerprint::default();
        key.add(&self.name).add(&self.version).add(self.folder.as_os_str().as_encoded_bytes());
        cache::remembered(&key, || self.ask_cargo())
    }

    fn ask_cargo(&self) -> Result<PathBuf> {
        let Package { name, version, folder } = self;
        let stub = format!(
            "[package]\nname = 'stub'\nedition = '2021'\n[lib]\npath = 'none.rs'\n[workspace]\n\
             [dependencies]\n{name:?} = {{ version = {:?}, default-features = false }}\n",
            format!("={version}")
        );
        let home = cache::folder(&format!("packages/{}", Fingerprint::default().add(&stub).finish()))?;
        let manifest = home.join("Cargo.toml");
        write_atomically(&manifest, stub.as_bytes())?;
        let mut cargo = Command::new("cargo");
        cargo.args(["metadata", "--format-version=1", "--filter-platform=x86_64-unknown-linux-gnu", "--manifest-path"]);
        let json =
            output_of(cargo.arg(manifest)).with_context(|| format!("cannot fetch the crate {name} {version}"))?;
        let metadata: Metadata = serde_json::from_slice(&json)?;
        let unpacked = metadata.packages.iter().find(|package| package.name == *name);
        Ok(unpacked.context("Cargo did not list the crate")?.manifest_path.with_file_name(folder))
    }
}
