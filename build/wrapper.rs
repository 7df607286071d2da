//! The Rust text of one function or constant.

use crate::signature::{arguments, is_unsafe, returns_nothing};
use crate::{in_list, in_pick, in_watch};
use gl_generator::{Cmd, Enum};

/// The calls whose work is written by hand, on top of a private `driver_NewList` and so on.
const HAND_WRITTEN: [(&str, &str); 7] = [
    ("NewList", "lists::new_list"),
    ("EndList", "lists::end_list"),
    ("CallList", "lists::call_list"),
    ("CallLists", "lists::call_lists_of_any_type"),
    ("DeleteLists", "lists::delete_lists"),
    ("RenderMode", "render_mode::switch"),
    ("GetError", "watch::get_error"),
];

pub fn constant(constant: &Enum) -> String {
    let Enum { ident, ty, value, .. } = constant;
    format!("#[doc = \"`GL_{ident}`\"] pub const {ident}: types::{ty} = {value};")
}

/// A function that checks for a context, then sends the call where the context's route says.
pub fn function(command: &Cmd, module: &str, in_version_2_1: bool) -> String {
    let name = &command.proto.ident;
    let parameters = command.params.iter().map(|p| format!("{}: {}", p.ident, p.ty));
    let parameters = parameters.collect::<Vec<String>>().join(", ");
    let signature = format!("{name}({parameters}) -> {}", command.proto.ty);
    let signature = signature.replace("__gl_imports::raw", "std::ffi");
    let call = format!("{module}::{name}({})", arguments(command));
    let (qualifier, safety) = match is_unsafe(command) {
        true => ("unsafe", "\n/// # Safety\n/// The memory that C's call uses must be valid."),
        false => ("", ""),
    };

    let (body, driver) = match HAND_WRITTEN.iter().find(|(by_hand, _)| by_hand == name) {
        Some((_, function)) => (
            format!(
                "{function}({})",
                arguments(command) + if name.starts_with("CallList") { ", place" } else { "" }
            ),
            format!("pub(super) {qualifier} fn driver_{signature} {{ unsafe {{ {call} }} }}"),
        ),
        None => {
            let check =
                format!("context::require({module}::{name}::is_loaded(), \"gl::{name}\", place);");
            (format!("{}\n{check}\n{call}", routing(command, in_version_2_1)), String::new())
        }
    };
    format!(
        "/// C's `gl{name}`.{safety}
#[inline] #[track_caller]
pub {qualifier} fn {signature} {{
    let (route, place) = (context::route(\"gl::{name}\"), Location::caller());
    unsafe {{ watch::call({}, || {{ {body} }}) }}
}}
{driver}",
        in_watch::description(command)
    )
}

fn routing(command: &Cmd, in_version_2_1: bool) -> String {
    let in_list = in_list::recording(command).filter(|_| in_version_2_1).unwrap_or_default();
    let in_pick = match returns_nothing(command) {
        true => format!("if !{} {{ return; }}", in_pick::handling(command)),
        false => format!("{};", in_pick::handling(command)),
    };
    format!(
        "match route {{ Route::Driver => {{}} Route::List => {{ {in_list} }} Route::Pick => {{ {in_pick} }} }}"
    )
}
