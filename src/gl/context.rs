//! What we know of this thread's OpenGL context, and where its calls go.

use super::watch::{self, Place, Turn, Watcher};
use super::{legacy, lists::Lists, local, picking, render_mode::Buffers};
use crate::gl;
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::ffi::{CStr, CString, c_void};
use std::rc::Rc;
use std::sync::Once;

/// Where a `gl::` call goes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Route {
    Driver,
    /// To the driver, and into our copy of the display list being compiled.
    List,
    /// To the pick in progress, which decides what the driver gets.
    Pick,
}

/// Our side of one OpenGL context.
#[derive(Default)]
pub(crate) struct Context {
    /// Width and height of the window or off-screen picture, in pixels.
    pub(crate) size: Cell<(i32, i32)>,
    /// Pixels to a logical pixel: 2 on a typical high-density screen.
    pub(crate) scale_factor: Cell<f32>,
    /// Major and minor.
    pub(crate) version: (u32, u32),
    pub(super) lists: Lists,
    pub(super) buffers: RefCell<Buffers>,
    kept: RefCell<Vec<Rc<dyn Any>>>,
}

impl Context {
    /// This context's one value of type `T`, such as a GL object that is worth making only once.
    pub(crate) fn keep<T: Any>(&self, make: impl FnOnce() -> T) -> Rc<T> {
        let found = self.kept.borrow().iter().find_map(|value| value.clone().downcast().ok());
        found.unwrap_or_else(|| {
            let value = Rc::new(make());
            self.kept.borrow_mut().push(value.clone());
            value
        })
    }
}

thread_local! {
    static ROUTE: Cell<Option<Route>> = const { Cell::new(None) };
    static CURRENT: RefCell<Option<Rc<Context>>> = const { RefCell::new(None) };
}

/// The route of the call named `call`. Panics if there is no context to take it.
#[inline]
#[track_caller]
pub(super) fn route(call: &'static str) -> Route {
    match local::get(&ROUTE) {
        Some(route) => route,
        None => no_context(call),
    }
}

#[cold]
#[track_caller]
fn no_context(call: &str) -> ! {
    panic!(
        "`{call}` was called on a thread with no OpenGL context. Call it from an `App` method, \
         from the function that you give to `Lesson::run`, or inside `picklab::offscreen`."
    )
}

/// Panics if the driver has no function for `call`, as Windows' own has none newer than OpenGL 1.1.
#[inline]
pub(super) fn require(is_loaded: bool, call: &'static str, place: Place) {
    if !is_loaded {
        too_old(call, place);
    }
}

#[cold]
fn too_old(call: &'static str, place: Place) -> ! {
    let (major, minor) = current(call).version;
    panic!(
        "`{call}` at {place} needs a newer OpenGL than this driver's {major}.{minor}. See `cargo doctor`."
    )
}

/// Runs `action` with calls sent along `route`.
pub(super) fn with_route<T>(route: Route, action: impl FnOnce() -> T) -> T {
    struct Restore(Option<Route>);
    impl Drop for Restore {
        fn drop(&mut self) {
            local::set(&ROUTE, self.0);
        }
    }
    let _restore = Restore(local::set(&ROUTE, Some(route)));
    action()
}

pub(super) fn set_route(route: Route) {
    local::set(&ROUTE, Some(route));
}

/// The current context. `call` names the function to blame if there is none.
#[track_caller]
pub(crate) fn current(call: &'static str) -> Rc<Context> {
    route(call);
    CURRENT.with_borrow(Clone::clone).expect("a route has a context")
}

/// While this lives, `gl::` calls on this thread go to a new context.
pub(crate) struct Entered {
    outer_route: Option<Route>,
    outer_context: Option<Rc<Context>>,
    outer_pick: Option<picking::Session>,
    outer_watcher: Option<Box<Watcher>>,
    _turn: Turn,
}

/// Opens this thread to `gl::` calls. `address_of` finds the driver's functions by name.
///
/// # Safety
/// A new context must be current on this thread until the result is dropped.
pub(crate) unsafe fn enter(address_of: impl Fn(&CStr) -> *const c_void) -> Entered {
    // The addresses are globals that other threads may be calling through, so they are set once.
    static LOAD: Once = Once::new();
    LOAD.call_once(|| {
        let load = |name: &str| address_of(&CString::new(name).expect("names have no zero byte"));
        ::gl::load_with(load);
        legacy::load_with(load);
    });

    let outer_route = local::set(&ROUTE, Some(Route::Driver));
    let version = {
        let _turn = Turn::library();
        gl::get_string(gl::VERSION)
    };
    let mut numbers = version.split(['.', ' ']).map(|n| n.parse().unwrap_or(0));
    let context = Context {
        version: (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0)),
        scale_factor: Cell::new(1.0),
        ..Context::default()
    };
    let entered = Entered {
        _turn: Turn::program(),
        outer_watcher: watch::replace_watcher(Some(Box::default())),
        outer_route,
        outer_context: CURRENT.replace(Some(Rc::new(context))),
        outer_pick: picking::replace_session(None),
    };
    watch::start_context();
    entered
}

impl Drop for Entered {
    fn drop(&mut self) {
        picking::replace_session(self.outer_pick.take());
        watch::replace_watcher(self.outer_watcher.take());
        CURRENT.set(self.outer_context.take());
        local::set(&ROUTE, self.outer_route);
    }
}
