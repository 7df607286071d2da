//! The kinds of mistake, and how one is told.

use super::call::Place;
use std::path::Path;
use std::sync::Mutex;
use std::{env, fmt, fs};

/// Something wrong in a program, found as it ran.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// Its heading in `docs/mistakes.md`, such as `missing-end`.
    pub kind: &'static str,
    /// The line to blame.
    pub place: &'static std::panic::Location<'static>,
    /// What went wrong.
    pub message: String,
    /// What to do about it.
    pub fix: String,
    /// The page of the course to read.
    pub chapter: &'static str,
}

pub(crate) struct Kind {
    name: &'static str,
    chapter: &'static str,
}

const fn kind(name: &'static str, chapter: &'static str) -> Kind {
    Kind { name, chapter }
}

const CALLS: &str = "lectures/c-to-rust.md";
const SELECTION: &str = "lectures/04-selection-mode.md";
const THREE_D: &str = "lectures/06-chess.md";
const STACKS: &str = "lectures/13-matrix-stacks.md";
const LISTS: &str = "lectures/15-display-lists.md";

pub(super) const GL_ERROR: Kind = kind("gl-error", CALLS);
pub(super) const CALL_INSIDE_BEGIN: Kind = kind("call-inside-begin", SELECTION);
pub(super) const MISSING_END: Kind = kind("missing-end", SELECTION);
pub(super) const MISSING_BEGIN: Kind = kind("missing-begin", SELECTION);
pub(super) const VERTICES_LEFT_OVER: Kind = kind("vertices-left-over", SELECTION);
pub(super) const VERTEX_NOT_A_NUMBER: Kind =
    kind("vertex-not-a-number", "lectures/12-vectors-and-matrices.md");
pub(super) const MATRIX_NOT_POPPED: Kind = kind("matrix-not-popped", STACKS);
pub(super) const NAME_NOT_POPPED: Kind = kind("name-not-popped", "lectures/14-hierarchies.md");
pub(super) const STACK_OVERFLOW: Kind = kind("stack-overflow", STACKS);
pub(super) const STACK_UNDERFLOW: Kind = kind("stack-underflow", STACKS);
pub(super) const EMPTY_NAME_STACK: Kind = kind("empty-name-stack", SELECTION);
pub(super) const NO_NAMES: Kind = kind("no-names", SELECTION);
pub(super) const PROJECTION_REPLACED: Kind = kind("projection-replaced", SELECTION);
pub(super) const PROJECTION_DIFFERS: Kind = kind("projection-differs", SELECTION);
pub(super) const STILL_PROJECTION_MODE: Kind =
    kind("still-projection-mode", "lectures/01-extents.md");
pub(crate) const NEAR_PLANE: Kind = kind("near-plane", THREE_D);
pub(crate) const LOOK_AT: Kind = kind("look-at", THREE_D);
pub(super) const SCALED_NORMALS: Kind = kind("scaled-normals", "lectures/16-normals.md");
pub(super) const DEPTH_NOT_CLEARED: Kind = kind("depth-not-cleared", THREE_D);
pub(super) const LIST_INSIDE_LIST: Kind = kind("list-inside-list", LISTS);
pub(super) const UNDEFINED_LIST: Kind = kind("undefined-list", LISTS);
pub(super) const EMPTY_PICTURE: Kind = kind("empty-picture", THREE_D);

/// The mistakes found in one context.
#[derive(Default)]
pub(super) struct Findings {
    pub(super) mistakes: Vec<Mistake>,
}

impl Findings {
    pub(super) fn add(
        &mut self,
        kind: Kind,
        place: Place,
        message: impl fmt::Display,
        fix: impl fmt::Display,
    ) {
        /// A program may make many contexts, and still hears of each mistake once.
        static TOLD: Mutex<Vec<(&str, Place)>> = Mutex::new(Vec::new());
        if self.mistakes.iter().any(|known| (known.kind, known.place) == (kind.name, place)) {
            return;
        }
        let (message, fix) = (message.to_string(), fix.to_string());
        let mistake = Mistake { kind: kind.name, place, message, fix, chapter: kind.chapter };
        if let Ok(mut told) = TOLD.lock()
            && !told.contains(&(kind.name, place))
        {
            told.push((kind.name, place));
            eprintln!("{mistake}");
        }
        self.mistakes.push(mistake);
    }

    pub(super) fn has(&self, kind: Kind) -> bool {
        self.mistakes.iter().any(|mistake| mistake.kind == kind.name)
    }
}

/// In the form of a compiler's message, which editors turn into a link.
impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.place.line().to_string();
        let gap = " ".repeat(number.len());
        writeln!(f, "error[{}]: {}\n{gap}--> {}", self.kind, self.message, self.place)?;
        if let Some(line) = source_line(self.place) {
            let indent = " ".repeat(self.place.column() as usize - 1);
            writeln!(f, "{gap} |\n{number} | {line}\n{gap} | {indent}^")?;
        }
        writeln!(f, "{gap} = fix: {}\n{gap} = read: {}", self.fix, self.chapter)
    }
}

fn source_line(place: Place) -> Option<String> {
    let root = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    let source = fs::read_to_string(Path::new(&root).join(place.file())).ok()?;
    source.lines().nth(place.line() as usize - 1).map(String::from)
}
