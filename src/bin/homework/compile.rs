//! Builds one program against the library, wherever its source is.

use crate::{Result, process};
use serde_json::Value;
use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The crates that the examples use.
const CRATES: [&str; 4] = ["picklab", "serde", "serde_json", "fastrand"];
const SECONDS_TO_COMPILE: u64 = 120;

/// Calls `rustc` itself, so that one broken program cannot stop another from building.
pub struct Compiler {
    libraries: Vec<(String, PathBuf)>,
}

impl Compiler {
    /// Has Cargo build the library, and say where it put it.
    pub fn new() -> Result<Self> {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(["build", "--quiet", "--example", "select", "--message-format=json"]);
        let output =
            cargo.current_dir(env!("CARGO_MANIFEST_DIR")).stderr(Stdio::inherit()).output()?;
        let library = |message: Value| {
            let name = message["target"]["name"].as_str().filter(|name| CRATES.contains(name))?;
            let mut files = message["filenames"].as_array()?.iter().filter_map(Value::as_str);
            Some((name.to_owned(), files.find(|file| file.ends_with(".rlib"))?.into()))
        };
        let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
        let libraries: Vec<(String, PathBuf)> = messages.flatten().filter_map(library).collect();
        // The example may have been edited and be broken. All that we want is what it is built on.
        match libraries.iter().any(|(name, _)| name == "picklab") {
            true => Ok(Self { libraries }),
            false => Err("the library does not build; see `cargo build`".into()),
        }
    }

    /// Gives the program, which is put in `folder`, or the compiler's complaints.
    pub fn build(
        &self,
        main: &Path,
        folder: &Path,
    ) -> Result<std::result::Result<PathBuf, String>> {
        let program = folder.join("program").with_extension(EXE_EXTENSION);
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc
            .args(["--edition=2024", "--crate-name=program", "--allow=warnings", "-o"])
            .arg(&program);
        for (name, file) in &self.libraries {
            rustc.arg(format!("--extern={name}={}", file.display()));
            rustc.arg(format!("-Ldependency={}", file.parent().unwrap_or(file).display()));
        }
        let root = crate::root();
        rustc.arg(main.strip_prefix(&root).unwrap_or(main)).current_dir(root);
        let failure = process::run(&mut rustc, folder, SECONDS_TO_COMPILE)?.failure;
        Ok(failure.map_or(Ok(program), Err))
    }
}
