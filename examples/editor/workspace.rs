//! The open documents, and the questions that keep work from being lost.

use crate::{document::Document, storage};
use picklab::{Error, Key, app, report};
use std::path::{Path, PathBuf};

/// What the user was doing when a question came up.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Save,
    Close,
    Quit,
}

pub enum Question {
    FileToOpen(String),
    FileToSave(String, Goal),
    Overwrite(PathBuf, Goal),
    SaveChanges(Goal),
}

pub struct Workspace {
    /// Never empty.
    pub documents: Vec<Document>,
    pub current: usize,
    pub question: Option<Question>,
    pub status: String,
}

impl Workspace {
    pub fn new(files: &[PathBuf]) -> Result<Self, Error> {
        let mut workspace =
            Self { documents: Vec::new(), current: 0, question: None, status: String::new() };
        files.iter().try_for_each(|file| workspace.try_open(file))?;
        if files.is_empty() {
            workspace.add(Document::new(Vec::new(), None));
        }
        Ok(workspace)
    }

    pub fn document(&self) -> &Document {
        &self.documents[self.current]
    }

    pub fn document_mut(&mut self) -> &mut Document {
        &mut self.documents[self.current]
    }

    pub fn add(&mut self, document: Document) {
        self.documents.push(document);
        self.current = self.documents.len() - 1;
    }

    fn index_of(&self, path: &Path) -> Option<usize> {
        let path = path.canonicalize().ok()?;
        self.documents.iter().position(|document| document.path.as_ref() == Some(&path))
    }

    fn try_open(&mut self, path: &Path) -> Result<(), Error> {
        match self.index_of(path) {
            Some(index) => self.current = index,
            None => self.add(Document::new(storage::load(path)?, path.canonicalize().ok())),
        }
        Ok(())
    }

    pub fn open(&mut self, path: &Path) {
        self.status = report(match self.try_open(path) {
            Ok(()) => format!("opened {}", self.document().title()),
            Err(error) => error.to_string(),
        });
    }

    pub fn save(&mut self, goal: Goal) {
        match self.document().path.clone() {
            Some(path) => self.save_to(path, goal, false),
            None => self.question = Some(Question::FileToSave(String::new(), goal)),
        }
    }

    /// Replaces a file unasked only if it still holds what this document last read or wrote.
    fn save_to(&mut self, path: PathBuf, goal: Goal, may_overwrite: bool) {
        let (owner, on_disk) = (self.index_of(&path), path.exists().then(|| storage::load(&path)));
        let is_ours =
            |shapes: &Vec<_>| owner == Some(self.current) && *shapes == self.document().saved;
        let result = match on_disk {
            _ if owner.is_some_and(|owner| owner != self.current) => {
                Err(Error::file(&path, "not saved: it is open in another tab"))
            }
            Some(Err(cause)) => Err(Error::file(
                &path,
                format!("not saved over a file that cannot be opened ({cause})"),
            )),
            Some(Ok(shapes)) if !may_overwrite && !is_ours(&shapes) => {
                return self.question = Some(Question::Overwrite(path, goal));
            }
            _ => storage::save(&path, &self.document().scene.shapes),
        };
        if let Err(error) = result {
            return self.status = report(error.to_string());
        }
        let document = self.document_mut();
        (document.path, document.saved) = (path.canonicalize().ok(), document.scene.shapes.clone());
        self.status = report(format!("saved {}", self.document().title()));
        if goal != Goal::Save {
            self.discard(goal);
        }
    }

    /// Closes this document, or with `Goal::Quit` each in turn.
    pub fn close(&mut self, goal: Goal) {
        match self.document().has_unsaved_changes() {
            true => self.question = Some(Question::SaveChanges(goal)),
            false if goal == Goal::Quit => {
                match self.documents.iter().position(Document::has_unsaved_changes) {
                    Some(index) => {
                        (self.current, self.question) = (index, Some(Question::SaveChanges(goal)))
                    }
                    None => app::quit(),
                }
            }
            false => self.discard(goal),
        }
    }

    fn discard(&mut self, goal: Goal) {
        self.documents.remove(self.current);
        self.current = self.current.saturating_sub(1);
        if self.documents.is_empty() {
            self.add(Document::new(Vec::new(), None));
        }
        if goal == Goal::Quit {
            self.close(goal);
        }
    }

    pub fn typed_name(&mut self) -> Option<&mut String> {
        match &mut self.question {
            Some(Question::FileToOpen(name) | Question::FileToSave(name, _)) => Some(name),
            _ => None,
        }
    }

    pub fn answer(&mut self, key: Key) {
        match (self.question.take(), key) {
            (Some(Question::FileToOpen(name)), Key::Enter) if !name.trim().is_empty() => {
                self.open(&file_named(&name))
            }
            (Some(Question::FileToSave(name, goal)), Key::Enter) if !name.trim().is_empty() => {
                self.save_to(file_named(&name), goal, false);
            }
            (Some(Question::Overwrite(path, goal)), Key::Char('y')) => {
                self.save_to(path, goal, true)
            }
            (Some(Question::Overwrite(..)), Key::Char('n')) => {}
            (Some(Question::SaveChanges(goal)), Key::Char('y')) => self.save(goal),
            (Some(Question::SaveChanges(goal)), Key::Char('n')) => self.discard(goal),
            (unanswered, _) => self.question = unanswered,
        }
        if key == Key::Backspace {
            self.typed_name().and_then(String::pop);
        }
    }

    pub fn question_text(&self) -> Option<String> {
        Some(match self.question.as_ref()? {
            Question::FileToOpen(name) => format!("Open: {name}_\nEnter opens. Esc cancels."),
            Question::FileToSave(name, _) => format!("Save as: {name}_\nEnter saves. Esc cancels."),
            Question::Overwrite(path, _) => {
                format!("{} holds another scene.\nReplace it? Y or N", path.display())
            }
            Question::SaveChanges(_) => format!(
                "{} has unsaved changes.\nSave them? Y, N, or Esc to go back",
                self.document().title()
            ),
        })
    }
}

fn file_named(typed: &str) -> PathBuf {
    let path = PathBuf::from(typed.trim().trim_matches('"'));
    if path.extension().is_some() || path.is_file() { path } else { path.with_extension("json") }
}
