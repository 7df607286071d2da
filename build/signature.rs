//! What a command's name and parameters say about it.

use gl_generator::{Binding, Cmd};

/// Whether `name` is in a list of names separated by spaces. `Color*` stands for every name that
/// starts with `Color`, and `*Pointer` for every name that ends so.
pub fn is_among(name: &str, list: &str) -> bool {
    list.split_whitespace().any(|pattern| match pattern.split_once('*') {
        Some((start, end)) => name.starts_with(start) && name.ends_with(end),
        None => name == pattern,
    })
}

/// The 3 of `Vertex3fv`.
pub fn component_count(name: &str) -> Option<u32> {
    name.chars().find_map(|letter| letter.to_digit(10))
}

pub fn is_pointer(parameter: &Binding) -> bool {
    parameter.ty.contains('*') || is_among(&parameter.ty, "*GLsync *PROC")
}

pub fn returns_nothing(command: &Cmd) -> bool {
    command.proto.ty == "()"
}

/// Calls that take only values, yet use or free memory that the program gave or holds.
const TOUCH_MEMORY: &str = "ArrayElement DrawArrays* DrawTransformFeedback* Unmap*";

pub fn is_unsafe(command: &Cmd) -> bool {
    command.params.iter().any(is_pointer) || is_among(&command.proto.ident, TOUCH_MEMORY)
}

/// `x, y, z`
pub fn arguments(command: &Cmd) -> String {
    let names: Vec<&str> = command.params.iter().map(|p| p.ident.as_str()).collect();
    names.join(", ")
}
