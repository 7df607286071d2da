//! One folder under `lectures/homework/`.

use crate::checks::{self, Check};
use crate::sources::{self, Sources, read_text};
use crate::{Result, root};
use picklab::Error;
use std::{fs, path::PathBuf};

pub struct Exercise {
    pub name: String,
    pub folder: PathBuf,
    pub task: String,
}

impl Exercise {
    pub fn all() -> Result<Vec<Self>> {
        let home = root().join("lectures/homework");
        let entries = fs::read_dir(&home).map_err(|cause| Error::file(&home, cause))?;
        let mut all = Vec::new();
        for entry in entries.flatten().filter(|entry| entry.path().is_dir()) {
            let (name, folder) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            all.push(Self { task: read_text(&folder.join("task.md"))?, name, folder });
        }
        all.sort_by_cached_key(|exercise| (exercise.chapter(), exercise.name.clone()));
        Ok(all)
    }

    /// Takes `cube-faces`, `Cube_Faces` and `my_cube_faces` alike.
    pub fn named(name: &str) -> Result<Self> {
        let wanted = name.to_lowercase().replace('_', "-");
        let found = Self::all()?
            .into_iter()
            .find(|e| e.name == wanted.strip_prefix("my-").unwrap_or(&wanted));
        Ok(found
            .ok_or_else(|| format!("there is no exercise `{name}`; see `cargo homework list`"))?)
    }

    /// The value on the task's line `- Label: value`.
    pub fn field(&self, label: &str) -> Option<&str> {
        let start = format!("- {label}:");
        self.task
            .lines()
            .find_map(|line| line.strip_prefix(&start))
            .map(|value| value.trim().trim_matches('`'))
    }

    pub fn title(&self) -> &str {
        self.task.lines().next().unwrap_or_default().trim_start_matches(['#', ' '])
    }

    fn example(&self) -> Result<Sources> {
        let missing = || {
            Error::file(
                &self.folder.join("task.md"),
                "it needs a line `- Example: NAME` that names an example",
            )
        };
        Sources::read(&self.field("Example").and_then(sources::find_example).ok_or_else(missing)?)
    }

    /// The task's own, or else its example's.
    pub fn chapter(&self) -> String {
        let notes = |example: Sources| {
            example
                .main()
                .lines()
                .find_map(|line| line.strip_prefix("//! Notes: ").map(String::from))
        };
        self.field("Chapter")
            .map(String::from)
            .or_else(|| notes(self.example().ok()?))
            .unwrap_or_default()
    }

    pub fn checks(&self) -> Result<Vec<Check>> {
        checks::read(&self.folder.join("checks.txt"))
    }

    pub fn starter(&self) -> Result<Sources> {
        let patch = self.folder.join("start.patch");
        if patch.exists() { self.example()?.patched(&patch) } else { self.example() }
    }

    /// What the student's copy is called.
    pub fn program(&self) -> String {
        format!("my_{}", self.name.replace('-', "_"))
    }
}
