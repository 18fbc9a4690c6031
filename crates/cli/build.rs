//! Links the command statically and at a fixed address on Linux, since a build starts it once for each small file.
//!
//! Loading shared libraries and relocating the binary take a third of the time of such a compilation. The price is that
//! the binary's code, unlike its heap and stack, is not at a random address. Cargo cannot ask for `crt-static` for one
//! binary alone, so each library that Rust's runtime names is shadowed by a linker script that names the archives.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const SHARED_LIBRARIES: [&str; 7] = ["c", "dl", "gcc_s", "m", "pthread", "rt", "util"];
const ARCHIVES: [&str; 7] = ["libc.a", "libdl.a", "libgcc.a", "libgcc_eh.a", "libm.a", "libpthread.a", "librt.a"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let setting = |key| env::var(key).unwrap_or_default();
    if !setting("TARGET").ends_with("-linux-gnu") || setting("CARGO_CFG_TARGET_FEATURE").contains("crt-static") {
        return Ok(());
    }
    println!("cargo::rustc-link-arg-bins=-no-pie");
    if ARCHIVES.into_iter().all(is_installed) {
        let folder = PathBuf::from(setting("OUT_DIR"));
        let script = format!("GROUP({})", ARCHIVES.map(|archive| format!("-l:{archive}")).join(" "));
        for library in SHARED_LIBRARIES {
            fs::write(folder.join(format!("lib{library}.so")), &script)?;
        }
        println!("cargo::rustc-link-arg-bins=-static");
        println!("cargo::rustc-link-arg-bins=-L{}", folder.display());
    }
    Ok(())
}

/// Some distributions keep the C library's archives in a package of their own.
fn is_installed(archive: &str) -> bool {
    let linker = env::var_os("RUSTC_LINKER").unwrap_or("cc".into());
    let answer = Command::new(linker).arg(format!("-print-file-name={archive}")).output();
    answer.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_absolute())
}
