//! Display lists. The driver compiles each one as usual, and we keep a copy of its calls.
//!
//! Whenever GL is not simply drawing, `CallList` makes those calls again one by one. A pick thus
//! sees the names, colours and depth settings inside a list. It also steps round two faults of
//! Mesa 22.3 in selection and feedback mode: a list of mixed primitives reports only its first
//! kind, and a list that holds a GLU sphere crashes.

use super::arrays::Primitive;
use super::context::{self, Context, Route};
use super::types::{GLenum, GLsizei, GLuint, GLvoid};
use super::watch::{self, Place};
use super::{picking::calls, wrappers};
use crate::gl;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The least nesting that GL guarantees. Deeper calls are ignored, so a list may call itself.
const MAX_NESTING: u32 = 64;

/// The line that made a call, and the call.
type Call = (Place, Box<dyn Fn()>);

#[derive(Default)]
pub(super) struct Lists {
    compiled: RefCell<BTreeMap<GLuint, Rc<Vec<Call>>>>,
    open: RefCell<Option<OpenList>>,
    pub(super) nesting: Cell<u32>,
}

impl Lists {
    pub(super) fn is_defined(&self, list: GLuint) -> bool {
        self.compiled.borrow().contains_key(&list)
    }

    pub(super) fn is_open(&self) -> bool {
        self.open.borrow().is_some()
    }
}

struct OpenList {
    list: GLuint,
    calls: Vec<Call>,
    route_outside: Route,
    call_when_closed: bool,
}

pub(super) fn new_list(list: GLuint, mode: GLenum) {
    let (context, route) = (context::current("NewList"), context::route("NewList"));
    if route == Route::Pick {
        calls::other();
    }
    let call_when_closed = mode == gl::COMPILE_AND_EXECUTE;
    wrappers::driver_NewList(list, if call_when_closed { gl::COMPILE } else { mode });
    if route != Route::List && driver_is_compiling() {
        let open = OpenList { list, calls: Vec::new(), route_outside: route, call_when_closed };
        context.lists.open.replace(Some(open));
        context::set_route(Route::List);
    }
}

pub(super) fn end_list() {
    if let Some(list) = close(&context::current("EndList")) {
        gl::CallList(list);
    }
}

/// Ends the open list, and gives its number if it is still to be executed.
pub(super) fn close(context: &Context) -> Option<GLuint> {
    wrappers::driver_EndList();
    if driver_is_compiling() {
        return None;
    }
    let open = context.lists.open.take()?;
    context.lists.compiled.borrow_mut().insert(open.list, Rc::new(open.calls));
    context::set_route(open.route_outside);
    open.call_when_closed.then_some(open.list)
}

fn driver_is_compiling() -> bool {
    context::with_route(Route::Driver, || gl::get_integer(gl::LIST_INDEX) != 0)
}

pub(super) fn call_list(list: GLuint, place: Place) {
    let (context, route) = (context::current("CallList"), context::route("CallList"));
    if route == Route::List {
        record(place, move || gl::CallList(list));
        wrappers::driver_CallList(list);
    } else if replays(&context, route) {
        replay(&context.lists, list);
    } else {
        wrappers::driver_CallList(list);
    }
}

fn replays(context: &Context, route: Route) -> bool {
    route == Route::Pick || !context.buffers.borrow().is_rendering()
}

fn replay(lists: &Lists, list: GLuint) {
    let nesting = lists.nesting.get();
    let calls = lists.compiled.borrow().get(&list).cloned();
    if let Some(calls) = calls.filter(|_| nesting < MAX_NESTING) {
        lists.nesting.set(nesting + 1);
        calls.iter().for_each(|(place, call)| watch::replay(place, call));
        lists.nesting.set(nesting);
    }
}

/// # Safety
/// `lists` must point to `n` values of the given type.
pub(super) unsafe fn call_lists_of_any_type(
    n: GLsizei,
    type_: GLenum,
    lists: *const GLvoid,
    place: Place,
) {
    // SAFETY: as the caller promises. The driver only reports a bad `n` or `type_`.
    unsafe {
        match super::arrays::integers(n, type_, lists) {
            Some(offsets) => call_lists(&offsets, place),
            None => wrappers::driver_CallLists(n, type_, lists),
        }
    }
}

fn call_lists(offsets: &[GLuint], place: Place) {
    let (context, route) = (context::current("call_lists"), context::route("call_lists"));
    if route == Route::List {
        let offsets = offsets.to_vec();
        record(place, move || gl::call_lists(&offsets));
    } else if replays(&context, route) {
        let base = gl::get_integer(gl::LIST_BASE) as GLuint;
        return offsets.iter().for_each(|offset| call_list(base.wrapping_add(*offset), place));
    }
    let (count, first) = (offsets.len() as GLsizei, offsets.as_ptr().cast());
    // SAFETY: the count and the type are the slice's.
    unsafe { wrappers::driver_CallLists(count, gl::UNSIGNED_INT, first) }
}

pub(super) fn delete_lists(list: GLuint, range: GLsizei) {
    let context = context::current("DeleteLists");
    let deleted = list..list.saturating_add(range.max(0) as GLuint);
    context.lists.compiled.borrow_mut().extract_if(deleted, |_, _| true).for_each(drop);
    wrappers::driver_DeleteLists(list, range);
}

/// Adds a call to the open list.
pub(super) fn record(place: Place, call: impl Fn() + 'static) {
    record_boxed((place, Box::new(call)));
}

/// Apart from `record`, so that it is compiled once and not for each GL call.
fn record_boxed(call: Call) {
    if let Some(open) = context::current("NewList").lists.open.borrow_mut().as_mut() {
        open.calls.push(call);
    }
}

/// A list holds the vertices that the arrays had when it was compiled.
pub(super) fn record_arrays(place: Place, primitives: Vec<Primitive>) {
    record(place, move || primitives.iter().for_each(Primitive::draw));
}

/// A list holds the values that a pointer led to when it was compiled.
///
/// # Safety
/// `values` must point to `length` values.
pub(super) unsafe fn copy<T: Copy>(values: *const T, length: i32) -> Vec<T> {
    // SAFETY: as the caller promises.
    (0..length.max(0) as usize).map(|i| unsafe { values.add(i).read_unaligned() }).collect()
}
