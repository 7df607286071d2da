//! What happens to GL calls during a pick.
//!
//! A pick runs the program's own drawing code, which was written to make a picture. While that
//! code runs, its calls come here first (`calls`), and the driver gets only those that bear on what
//! is under the mouse (`session`, `skip`). Afterwards GL is as it was (`saved`).

pub(super) mod calls;
mod depth;
mod labels;
mod matrices;
mod saved;
mod session;
mod skip;
mod wide;

pub(crate) use depth::{DEPTH_SCALE, DepthRule};
pub(crate) use labels::{MAX_NAMES, Mark, Method};
pub(super) use session::Session;

use super::context::{self, Route};
use super::watch::{Place, Turn, Watcher};
use super::{lists, local};
use glam::{Mat4, Vec2};
use std::cell::RefCell;

/// The name that is not one. What is drawn under it cannot be picked, and hides nothing.
pub const NO_NAME: u32 = u32::MAX;

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
}

pub(super) fn replace_session(session: Option<Session>) -> Option<Session> {
    SESSION.replace(session)
}

/// Runs `action`, which must make no GL call, on the pick in progress.
#[inline(always)]
fn peek<T>(action: impl FnOnce(&mut Session) -> T) -> T {
    local::with(&SESSION, |session| {
        action(session.borrow_mut().as_mut().expect("a pick is in progress"))
    })
}

/// Runs `action` on the pick in progress. The calls that it makes go straight to the driver.
fn with_session<T>(action: impl FnOnce(&mut Session) -> T) -> T {
    context::with_route(Route::Driver, || peek(action))
}

/// Whether the caller is inside a pick's callback.
#[track_caller]
pub(crate) fn is_picking() -> bool {
    context::route("text") == Route::Pick
}

/// The part of the view that a pick is about.
#[derive(Clone, Copy)]
pub(crate) struct Volume {
    /// Applied after the projection, it leaves only this part inside the clip volume.
    pub(crate) narrowing: Mat4,
    /// Width and height in pixels.
    pub(crate) size: Vec2,
}

/// A pick in progress. Dropping it puts GL's state back, also during a panic.
pub(crate) struct Pick {
    /// The line that asked for it.
    place: Place,
    turn: Turn,
}

impl Pick {
    #[track_caller]
    pub(crate) fn begin(method: Method, volume: Volume) -> Self {
        let context = context::current("a pick");
        match context::route("a pick") {
            Route::Pick => panic!("a pick cannot start inside the callbacks of another"),
            Route::List => panic!("a pick cannot start between `NewList` and `EndList`"),
            Route::Driver => assert!(
                context.buffers.borrow().is_rendering(),
                "a pick cannot start in selection or feedback mode: call `RenderMode(RENDER)` first"
            ),
        }
        let turn = Turn::library();
        turn.tell(Watcher::start_pick);
        replace_session(Some(Session::new(method, volume)));
        Self { place: std::panic::Location::caller(), turn }
    }

    /// Multiplies the projection by what `set_up_coords` makes of the identity. So it does no harm
    /// if that function loads the identity, or goes on to the modelview matrix.
    pub(crate) fn set_up_coords(&self, set_up_coords: impl FnOnce()) {
        let modelview = with_session(|session| session.matrices.start_projection());
        self.run_callback(set_up_coords);
        peek(|session| session.matrices.finish_projection(modelview));
        let current = peek(|session| session.saved.projection);
        self.turn.tell(|watcher| watcher.end_set_up_coords(self.projection(), current, self.place));
    }

    pub(crate) fn draw(&self, draw_with_names: impl FnOnce()) {
        with_session(|session| session.matrices.read_mode());
        self.run_callback(draw_with_names);
        self.turn.tell(|watcher| watcher.end_draw_with_names(self.place));
    }

    fn run_callback(&self, callback: impl FnOnce()) {
        let _tidy =
            CloseWhatIsOpen { list_nesting: context::current("a pick").lists.nesting.get() };
        self.turn.hand_back(|| context::with_route(Route::Pick, callback));
    }

    /// In a debug build, the line that gave this name to something that the driver saw.
    pub(crate) fn place_of(&self, name: u32) -> Option<Place> {
        peek(|session| session.labels.place_of(name))
    }

    /// The projection that the callbacks have made.
    pub(crate) fn projection(&self) -> Mat4 {
        peek(|session| session.matrices.projection())
    }

    /// What the method's id stands for. In selection mode, the id is a hit record's index.
    pub(crate) fn mark(&self, id: usize) -> Option<Mark> {
        peek(|session| session.labels.mark(id))
    }
}

impl Drop for Pick {
    fn drop(&mut self) {
        replace_session(None);
        self.turn.tell(Watcher::end_pick);
    }
}

/// A callback that panics or forgets may stop inside a `NewList` or a `Begin`.
struct CloseWhatIsOpen {
    list_nesting: u32,
}

impl Drop for CloseWhatIsOpen {
    fn drop(&mut self) {
        let context = context::current("a pick");
        context.lists.nesting.set(self.list_nesting);
        if context.lists.is_open() {
            context::with_route(Route::Driver, || lists::close(&context));
        }
        with_session(Session::end);
    }
}
