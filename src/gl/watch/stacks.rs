//! Checks that pushes and pops match, and finds the push to blame.

use super::call::{Call, Place};
use super::errors::{EMPTY_NAME_STACK_FIX, NO_NAME_TO_REPLACE, UNDERFLOW_FIX};
use super::{kinds::*, report::Findings};
use crate::gl::picking::MAX_NAMES;
use crate::gl::types::GLenum;

#[derive(Default)]
pub(super) struct Stacks {
    /// The pushes that have had no pop, each with its matrix mode.
    matrices: Vec<(Place, GLenum)>,
    names: Vec<(Place, GLenum)>,
    /// Whether the name stack has the placeholder at its bottom, which nobody is expected to pop.
    has_placeholder: bool,
    was_emptied: bool,
}

impl Stacks {
    pub(super) fn for_pick() -> Self {
        Self { has_placeholder: true, ..Self::default() }
    }

    pub(super) fn depth(&self) -> usize {
        self.matrices.len() + self.names.len()
    }

    pub(super) fn has_pushed(&self, mode: GLenum) -> bool {
        self.matrices.iter().any(|&(_, pushed)| pushed == mode)
    }

    pub(super) fn push_matrix(&mut self, place: Place, mode: GLenum) {
        self.matrices.push((place, mode));
    }

    /// Outside a pick GL reports an underflow itself.
    pub(super) fn pop_matrix(
        &mut self,
        call: &Call,
        mode: GLenum,
        is_pick: bool,
        findings: &mut Findings,
    ) {
        if !pop(&mut self.matrices, call.place, mode) && is_pick {
            underflow(call, findings);
        }
    }

    pub(super) fn empty_names(&mut self) {
        (self.has_placeholder, self.was_emptied) = (false, true);
        self.names.clear();
    }

    /// Outside a pick GL either ignores these calls, or reports their errors itself.
    pub(super) fn follow_name(&mut self, call: &Call, is_pick: bool, findings: &mut Findings) {
        match call.name() {
            "InitNames" => self.empty_names(),
            "PushName" if self.was_emptied && !self.has_placeholder => self.has_placeholder = true,
            "PushName" => {
                self.names.push((call.place, 0));
                if is_pick && self.names.len() == MAX_NAMES {
                    let message =
                        format_args!("`{call}` failed: the name stack holds {MAX_NAMES} names");
                    findings.add(
                        STACK_OVERFLOW,
                        call.place,
                        message,
                        "pop each name when its part is drawn",
                    );
                }
            }
            "PopName" if pop(&mut self.names, call.place, 0) => {}
            "PopName" if self.was_emptied && self.has_placeholder => self.has_placeholder = false,
            "PopName" if is_pick => underflow(call, findings),
            "LoadName" if is_pick && !self.has_placeholder && self.names.is_empty() => {
                let message = format_args!("`{call}` failed: {NO_NAME_TO_REPLACE}");
                findings.add(EMPTY_NAME_STACK, call.place, message, EMPTY_NAME_STACK_FIX);
            }
            _ => {}
        }
    }

    /// `matrix_fallback` is blamed if the push was inside a list, where we did not see it.
    pub(super) fn expect_balance(
        &self,
        end: &str,
        has_extra_matrices: bool,
        matrix_fallback: Option<Place>,
        findings: &mut Findings,
    ) {
        let last_push = self.matrices.last().map(|push| push.0).or(matrix_fallback);
        if let Some(place) = last_push.filter(|_| has_extra_matrices) {
            let message =
                format_args!("a matrix pushed here is still on the stack at the end of {end}");
            findings.add(
                MATRIX_NOT_POPPED,
                place,
                message,
                "call `gl::PopMatrix()` once its object is drawn, on every path",
            );
        }
        if let Some(&(place, _)) = self.names.last().filter(|_| !findings.has(STACK_OVERFLOW)) {
            let message =
                format_args!("a name pushed here is still on the stack at the end of {end}");
            findings.add(
                NAME_NOT_POPPED,
                place,
                message,
                "call `gl::PopName()` once its part is drawn, or use `LoadName`",
            );
        }
    }

    pub(super) fn has_matrices(&self) -> bool {
        !self.matrices.is_empty()
    }
}

/// GL pops the top, but the author meant the nearest push above this line at the same indentation.
/// Crossing that one off leaves the push whose pop was forgotten.
fn pop(pushes: &mut Vec<(Place, GLenum)>, place: Place, mode: GLenum) -> bool {
    let candidates = (0..pushes.len()).rev().filter(|&i| pushes[i].1 == mode).take(8);
    let lines_above = |push: Place| {
        let is_level = push.column() == place.column() && push.file() == place.file();
        place.line().checked_sub(push.line()).filter(|_| is_level).unwrap_or(u32::MAX)
    };
    candidates.min_by_key(|&i| lines_above(pushes[i].0)).map(|i| pushes.remove(i)).is_some()
}

fn underflow(call: &Call, findings: &mut Findings) {
    let message = format_args!("`{call}` failed: there is nothing to pop");
    findings.add(STACK_UNDERFLOW, call.place, message, UNDERFLOW_FIX);
}
