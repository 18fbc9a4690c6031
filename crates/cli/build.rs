//! Links the command so that it starts quickly on Linux, since a build starts it once for each small file.
//!
//! Loading libraries, relocating and faulting in scattered code take half the time of such a compilation. The price of
//! avoiding them is that the binary's code, unlike its heap and stack, is not at a random address.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

const SHARED_LIBRARIES: [&str; 7] = ["c", "dl", "gcc_s", "m", "pthread", "rt", "util"];
const ARCHIVES: &str = "GROUP(-l:libc.a -l:libdl.a -l:libgcc.a -l:libgcc_eh.a -l:libm.a -l:libpthread.a -l:librt.a)";
/// A linker script that puts the functions which `compile` runs side by side. `cargo xtask order` writes it.
const ORDER: &str = "order.ld";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ORDER}");
    if !setting("TARGET").ends_with("-linux-gnu") || setting("CARGO_CFG_TARGET_FEATURE").contains("crt-static") {
        return Ok(());
    }
    // Cargo cannot ask for `crt-static` for one binary alone, so scripts that name the archives shadow the libraries.
    let scratch = &setting("OUT_DIR");
    for library in SHARED_LIBRARIES {
        fs::write(Path::new(scratch).join(format!("lib{library}.so")), ARCHIVES)?;
    }
    offer(&["-no-pie"])?;
    offer(&["-no-pie", "-static", &format!("-L{scratch}")])?;
    if setting("PROFILE") == "release" {
        offer(&[&format!("-T{}/{ORDER}", setting("CARGO_MANIFEST_DIR"))])?;
    }
    Ok(())
}

/// Passes `args` to the linker if an empty program links with them. Some systems lack the archives, and some linkers
/// take no scripts.
fn offer(args: &[&str]) -> io::Result<()> {
    let source = Path::new(&setting("OUT_DIR")).join("empty.rs");
    fs::write(&source, "fn main() {}")?;
    let mut rustc = Command::new(setting("RUSTC"));
    rustc.arg(source).args(["--target", &setting("TARGET"), "--out-dir", &setting("OUT_DIR")]);
    rustc.args(setting("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    if rustc.args(args.iter().map(|arg| format!("-Clink-arg={arg}"))).output()?.status.success() {
        args.iter().for_each(|arg| println!("cargo::rustc-link-arg-bins={arg}"));
    }
    Ok(())
}

fn setting(key: &str) -> String {
    env::var(key).unwrap_or_default()
}
