//! Finds the built-in filters, so that adding one touches no other file, and trims the WGSL that goes into the wasm.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var("OUT_DIR").unwrap());
    // Relative, since checkouts in different places may share what this writes.
    let shaders = Path::new("shaders");
    for name in ["helpers.wgsl", "shrink.wgsl"] {
        println!("cargo::rerun-if-changed=shaders/{name}");
        let code = fs::read_to_string(shaders.join(name)).unwrap();
        let lean: Vec<&str> = code.lines().flat_map(|line| line.split("//").next()).map(str::trim).collect();
        fs::write(out.join(name), lean.join(" ")).unwrap();
    }

    let mut entries = Vec::new();
    // The browser fetches each filter when it is first used.
    if env::var_os("CARGO_FEATURE_NATIVE").is_some() {
        println!("cargo::rerun-if-changed=shaders");
        let categories = fs::read_dir(shaders).unwrap().flatten().filter_map(|folder| fs::read_dir(folder.path()).ok());
        for path in categories.flatten().flatten().map(|file| file.path()) {
            if path.extension().is_some_and(|extension| extension == "wgsl") {
                let file = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?})"#);
                entries.push(format!("({:?}, include_str!({file}))", path.file_stem().unwrap()));
            }
        }
    }
    entries.sort();
    fs::write(out.join("built_in.rs"), format!("[{}]", entries.join(","))).unwrap();
}
