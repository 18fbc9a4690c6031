//! Reads each ISA description now, and packs it. Reading TOML would take a tenth of the time of compiling a small file.

#[path = "src/isa.rs"]
mod isa;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=isa");
    for name in ["x86-64", "aarch64"] {
        let file: isa::IsaFile = toml::from_str(&fs::read_to_string(format!("isa/{name}.toml"))?)?;
        fs::write(Path::new(&env::var("OUT_DIR")?).join(name), postcard::to_allocvec(&file)?)?;
    }
    Ok(())
}
