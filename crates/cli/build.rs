//! Links the binary at a fixed address on Linux. A position-independent one has 30,000 relocations to apply each time
//! that it starts, which cause a third of the page faults of a small compilation. The price is that the binary's own
//! code, unlike its heap, stack and libraries, is not at a random address.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is = |key, value| std::env::var(key).is_ok_and(|found| found == value);
    let is_static = std::env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|features| features.contains("crt-static"));
    if is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu") && !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
