//! One GL call as the watcher sees it, and how it reads in a message.

use std::fmt;
use std::panic::Location;

/// A line of the student's program.
pub(crate) type Place = &'static Location<'static>;

/// What a call means to the checks. `build/in_watch.rs` gives each its role.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Vertex,
    /// May make a vertex that only the driver sees.
    HiddenVertex,
    Color,
    /// Another value that goes with a vertex.
    Attribute,
    Begin,
    End,
    Rect,
    Draw,
    CallList,
    NewList,
    EndList,
    MatrixMode,
    PushMatrix,
    PopMatrix,
    Scale,
    Move,
    LoadMatrix,
    MultMatrix,
    Name,
    RenderMode,
    Clear,
    Other,
}

pub struct Function {
    pub name: &'static str,
    /// Each is `name:kind`: an **e**num, **b**its, a **f**loat, an **i**nteger or a **p**ointer.
    pub parameters: &'static str,
    pub role: Role,
    pub is_allowed_in_begin: bool,
}

impl Function {
    /// One of the library's own functions, which is watched as a whole.
    pub(crate) const fn library(name: &'static str, parameters: &'static str, role: Role) -> Self {
        Self { name, parameters, role, is_allowed_in_begin: false }
    }
}

pub(super) struct Call<'a> {
    pub(super) function: &'static Function,
    pub(super) arguments: &'a [f64],
    pub(super) place: Place,
}

pub(super) struct Argument {
    pub(super) name: &'static str,
    pub(super) kind: &'static str,
    pub(super) value: f64,
    pub(super) text: String,
}

impl Call<'_> {
    /// The name without `gl::`.
    pub(super) fn name(&self) -> &'static str {
        self.function.name.strip_prefix("gl::").unwrap_or(self.function.name)
    }

    pub(super) fn first(&self) -> u32 {
        self.arguments.first().map_or(0, |&value| value as u32)
    }

    pub(super) fn described_arguments(&self) -> Vec<Argument> {
        let parameters = self.function.parameters.split(' ').filter_map(|p| p.split_once(':'));
        let describe = |((name, kind), &value): ((&'static str, &'static str), &f64)| {
            let text = match kind {
                "p" => "...".into(),
                "f" => format!("{:?}", value as f32),
                "b" if !self.name().contains("Client") => bit_names(value as u32),
                "e" if value < 2.0 && self.name().starts_with("Blend") => {
                    ["gl::ZERO", "gl::ONE"][value as usize].into()
                }
                "e" => constant_name(value as u32),
                _ if name == "param" && value >= 1024.0 => constant_name(value as u32),
                _ => value.to_string(),
            };
            Argument { name, kind, value, text }
        };
        parameters.zip(self.arguments).map(describe).collect()
    }
}

/// As the student would have written it: `gl::Begin(gl::LINES)`.
impl fmt::Display for Call<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let texts: Vec<String> = self.described_arguments().into_iter().map(|a| a.text).collect();
        write!(f, "{}({})", self.function.name, texts.join(", "))
    }
}

fn name_of(value: u32, is_bit: bool) -> Option<String> {
    const NAMES: &str = include_str!(concat!(env!("OUT_DIR"), "/constant_names.txt"));
    let start = format!("{value} ");
    let mut names = NAMES.lines().filter_map(|line| line.strip_prefix(&start));
    names.find(|name| name.ends_with("_BIT") == is_bit).map(|name| format!("gl::{name}"))
}

pub(super) fn constant_name(value: u32) -> String {
    name_of(value, false).or_else(|| name_of(value, true)).unwrap_or_else(|| value.to_string())
}

/// A value with many bits set is more likely to be one constant, such as `ALL_ATTRIB_BITS`.
fn bit_names(bits: u32) -> String {
    let set = (0..32).rev().map(|i| 1 << i).filter(|bit| bits & bit != 0);
    match set.map(|bit| name_of(bit, true)).collect::<Option<Vec<String>>>() {
        Some(names) if (1..4).contains(&names.len()) => names.join(" | "),
        _ => constant_name(bits),
    }
}
