//! Builds one program against the library, wherever its source is.

use crate::{Result, process};
use serde_json::Value;
use std::env::{self, consts::EXE_EXTENSION};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The crates that the examples use.
const CRATES: [&str; 4] = ["picklab", "serde", "serde_json", "fastrand"];
const SECONDS_TO_COMPILE: u64 = 120;

/// The program, or the compiler's complaints.
pub type Built = std::result::Result<PathBuf, String>;

/// Calls `rustc` itself, so that one broken program cannot stop another from building.
pub struct Compiler {
    /// Where the libraries are.
    flags: Vec<String>,
}

impl Compiler {
    /// Has Cargo build the library, and say where it put it.
    pub fn new() -> Result<Self> {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(["build", "--quiet", "--example", "select", "--message-format=json"]);
        cargo.current_dir(env!("CARGO_MANIFEST_DIR")).stderr(Stdio::inherit());

        let output = cargo.output()?;
        let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter().flatten();
        let flags: Vec<String> = messages.flat_map(|message| flags_from(&message)).collect();
        // The example may have been edited and be broken. All that we want is what it is built on.
        match flags.iter().any(|flag| flag.starts_with("--extern=picklab=")) {
            true => Ok(Self { flags }),
            false => Err("the library does not build; see `cargo build`".into()),
        }
    }

    /// The program is put in `folder`.
    pub fn build(&self, main: &Path, folder: &Path) -> Result<Built> {
        let (root, program) = (crate::root(), folder.join("program").with_extension(EXE_EXTENSION));
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--edition=2024", "--crate-name=program", "--allow=warnings"]);
        rustc.args(&self.flags).arg("-o").arg(&program);
        rustc.arg(main.strip_prefix(&root).unwrap_or(main)).current_dir(&root);

        let ending = process::run(&mut rustc, folder, SECONDS_TO_COMPILE)?;
        Ok(match ending.failure {
            None => Ok(program),
            Some(why) if ending.complaints.is_empty() => Err(format!("It does not compile: {why}")),
            Some(_) => Err(format!("It does not compile:{}", ending.complaints)),
        })
    }
}

/// What `rustc` must be told about the crate that one of Cargo's messages is on.
fn flags_from(message: &Value) -> Vec<String> {
    let texts = |key: &str| message[key].as_array().into_iter().flatten().filter_map(Value::as_str);
    // On Windows, crates bring system libraries in folders of their own.
    let mut flags: Vec<String> = texts("linked_paths").map(|path| format!("-L{path}")).collect();

    let name = message["target"]["name"].as_str().filter(|name| CRATES.contains(name));
    let file = texts("filenames").find(|file| file.ends_with(".rlib")).map(Path::new);
    if let (Some(name), Some(file)) = (name, file) {
        flags.push(format!("--extern={name}={}", file.display()));
        flags.push(format!("-Ldependency={}", file.parent().unwrap_or(file).display()));
    }
    flags
}
