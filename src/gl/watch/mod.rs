//! Watches a program's GL calls for mistakes, and traces them. `docs/mistakes.md` lists the checks.
//!
//! Every entry point starts by testing `IS_ON`, so in a release build all of this compiles away.

mod call;
mod empty;
mod errors;
mod kinds;
mod primitives;
mod report;
mod scene;
mod stacks;
mod watcher;

pub(crate) use call::{Function, Place, Role};
pub(crate) use errors::{NEAR_PLANE_CAUSE, NEAR_PLANE_FIX};
pub(crate) use kinds::{LOOK_AT, NEAR_PLANE};
pub use report::Mistake;
pub(super) use watcher::Watcher;

use super::context::{self, Route};
use super::{geometry::Geometry, local, types::GLenum, wrappers};
use call::Call;
use std::cell::{Cell, RefCell};
use std::io::Write;
use std::panic::Location;
use std::sync::Arc;

pub(crate) const IS_ON: bool = cfg!(debug_assertions);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Traced {
    Frame,
    Pick,
}

/// Whose calls are being made.
#[derive(Clone, Copy, PartialEq)]
enum Caller {
    Program,
    /// The library's, on behalf of one call of the program's.
    WatchedCall,
    Library,
}

thread_local! {
    static WATCHER: RefCell<Option<Box<Watcher>>> = const { RefCell::new(None) };
    static CALLER: Cell<Caller> = const { Cell::new(Caller::Program) };
    /// While a list is replayed, the line that put the current call into it.
    static REPLAYED: Cell<Option<Place>> = const { Cell::new(None) };
    static LAST_NAME_CALL: Cell<Option<Place>> = const { Cell::new(None) };
}

/// Says whose calls these are, until it is dropped.
pub(crate) struct Turn {
    before: Caller,
}

impl Turn {
    fn of(caller: Caller) -> Self {
        Self { before: if IS_ON { local::set(&CALLER, caller) } else { Caller::Library } }
    }

    /// For the library's own calls, which are neither checked nor traced.
    pub(crate) fn library() -> Self {
        Self::of(Caller::Library)
    }

    /// For a fresh context.
    pub(super) fn program() -> Self {
        Self::of(Caller::Program)
    }

    /// Runs a callback as it would have run before this turn began.
    pub(crate) fn hand_back<T>(&self, callback: impl FnOnce() -> T) -> T {
        let _turn = Self::of(self.before);
        callback()
    }

    /// Tells the watcher something, if this turn took over from the program.
    pub(super) fn tell(&self, news: impl FnOnce(&mut Watcher)) {
        if IS_ON && self.before == Caller::Program {
            with_watcher(news);
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        if IS_ON {
            local::set(&CALLER, self.before);
        }
    }
}

pub(super) fn replace_watcher(watcher: Option<Box<Watcher>>) -> Option<Box<Watcher>> {
    WATCHER.replace(watcher)
}

/// The caller must see to it that the watcher's own GL calls are not watched.
#[inline(always)]
fn peek<T>(action: impl FnOnce(&mut Watcher) -> T) -> T {
    local::with(&WATCHER, |watcher| {
        action(watcher.borrow_mut().as_mut().expect("a context has a watcher"))
    })
}

#[track_caller]
fn with_watcher<T>(action: impl FnOnce(&mut Watcher) -> T) -> T {
    context::route("a check");
    let _turn = Turn::library();
    peek(action)
}

/// Runs the body of one of the program's calls, with the checks before and after it.
#[inline(always)]
#[track_caller]
pub(crate) fn call<T>(
    function: &'static Function,
    arguments: &[f64],
    body: impl FnOnce() -> T,
) -> T {
    let route = context::route(function.name);
    if !IS_ON {
        return body();
    }
    let is_watched = before(function, arguments, Location::caller(), route);
    let result = body();
    if is_watched {
        after(function, arguments, Location::caller(), route);
    }
    result
}

/// False if the call is not the program's.
fn before(function: &'static Function, arguments: &[f64], place: Place, route: Route) -> bool {
    if local::get(&CALLER) != Caller::Program {
        return false;
    }
    let place = local::get(&REPLAYED).unwrap_or(place);
    if function.role == Role::Name {
        local::set(&LAST_NAME_CALL, Some(place));
    }
    local::set(&CALLER, Caller::WatchedCall);
    peek(|watcher| watcher.before(&Call { function, arguments, place }, route));
    true
}

fn after(function: &'static Function, arguments: &[f64], place: Place, route: Route) {
    if Watcher::follows_up(function, route) {
        let place = local::get(&REPLAYED).unwrap_or(place);
        peek(|watcher| watcher.after(&Call { function, arguments, place }, route));
    }
    local::set(&CALLER, Caller::Program);
}

/// The line of the latest name call, in a debug build.
pub(super) fn last_name_call() -> Option<Place> {
    if IS_ON { local::get(&LAST_NAME_CALL) } else { None }
}

/// Makes one of a list's calls again, as if from the line that first made it.
#[inline]
pub(super) fn replay(place: Place, call: &dyn Fn()) {
    if !IS_ON || local::get(&CALLER) != Caller::WatchedCall {
        return call();
    }
    let (_turn, outer) = (Turn::program(), local::set(&REPLAYED, Some(place)));
    call();
    local::set(&REPLAYED, outer);
}

pub(super) fn note_geometry(geometry: &Arc<Geometry>) {
    if IS_ON && local::get(&CALLER) == Caller::WatchedCall {
        with_watcher(|watcher| watcher.geometry = Some(geometry.clone()));
    }
}

pub(super) fn get_error() -> GLenum {
    let unread = if IS_ON { with_watcher(|watcher| watcher.unread_error.take()) } else { None };
    unread.unwrap_or_else(wrappers::driver_GetError)
}

/// For a mistake that a library function finds in its own arguments.
#[track_caller]
pub(crate) fn report_if(is_wrong: bool, kind: kinds::Kind, message: &str, fix: &str) {
    let place = Location::caller();
    if IS_ON && is_wrong {
        with_watcher(|watcher| watcher.findings.add(kind, place, message, fix));
    }
}

pub(crate) fn start_context() {
    Turn::library().tell(|_| errors::ask_for_messages());
}

pub(crate) fn start_frame() {
    Turn::library().tell(Watcher::start_frame);
}

pub(crate) fn end_frame(is_animating: bool) {
    Turn::library().tell(|watcher| watcher.end_frame(is_animating));
}

pub(crate) fn end_program() {
    Turn::library().tell(Watcher::end_program);
}

/// The next picture may have another projection than the last.
pub(crate) fn picture_is_stale() {
    Turn::library().tell(|watcher| watcher.scene.projections.clear());
}

/// The library has changed the projection.
pub(crate) fn projection_changed() {
    Turn::library().tell(|watcher| watcher.scene.is_projection_noted = false);
}

/// The mistakes found so far in the current window or off-screen picture. A release build looks
/// for none.
#[track_caller]
pub fn mistakes() -> Vec<Mistake> {
    with_watcher(|watcher| watcher.findings.mistakes.clone())
}

/// Prints the calls of the next frame or pick.
pub(crate) fn trace_next(what: Traced) {
    match IS_ON {
        true => with_watcher(|watcher| watcher.trace_next = Some(what)),
        false => eprintln!("Tracing needs a debug build: leave out --release."),
    }
}

fn print(line: std::fmt::Arguments) {
    _ = writeln!(std::io::stdout(), "{line}");
}
