//! Display lists. The driver compiles each one as usual, and we keep a copy of its calls.
//!
//! Whenever GL is not simply drawing, `CallList` makes those calls again one by one. A pick thus
//! sees the names, colours and depth settings inside a list. It also steps round two faults of
//! Mesa 22.3 in selection and feedback mode: a list of mixed primitives reports only its first
//! kind, and a list that holds a GLU sphere crashes.
#![allow(non_snake_case)]

use super::arrays::Primitive;
use super::context::{self, Context, Route};
use super::types::{GLenum, GLsizei, GLuint, GLvoid};
use super::{picking::calls, wrappers};
use crate::gl;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The least nesting that GL guarantees. Deeper calls are ignored, so a list may call itself.
const MAX_NESTING: u32 = 64;

type Call = Box<dyn Fn()>;

#[derive(Default)]
pub(super) struct Lists {
    compiled: RefCell<BTreeMap<GLuint, Rc<Vec<Call>>>>,
    open: RefCell<Option<OpenList>>,
    pub(super) nesting: Cell<u32>,
}

impl Lists {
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

/// C's `glNewList`. With `COMPILE_AND_EXECUTE`, the calls run when [`EndList`] is reached.
#[track_caller]
pub fn NewList(list: GLuint, mode: GLenum) {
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

/// C's `glEndList`.
#[track_caller]
pub fn EndList() {
    if let Some(list) = close(&context::current("EndList")) {
        CallList(list);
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

/// C's `glCallList`.
#[track_caller]
pub fn CallList(list: GLuint) {
    let (context, route) = (context::current("CallList"), context::route("CallList"));
    if route == Route::List {
        record(move || CallList(list));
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
        calls.iter().for_each(|call| call());
        lists.nesting.set(nesting);
    }
}

/// C's `glCallLists`.
///
/// # Safety
/// `lists` must point to `n` values of the given type.
#[track_caller]
pub unsafe fn CallLists(n: GLsizei, type_: GLenum, lists: *const GLvoid) {
    context::route("CallLists");
    // SAFETY: as the caller promises. The driver only reports a bad `n` or `type_`.
    unsafe {
        match super::arrays::integers(n, type_, lists) {
            Some(offsets) => call_lists(&offsets),
            None => wrappers::driver_CallLists(n, type_, lists),
        }
    }
}

/// The safe twin of [`CallLists`]: calls each list, counting from [`ListBase`](gl::ListBase).
#[track_caller]
pub fn call_lists(offsets: &[GLuint]) {
    let (context, route) = (context::current("call_lists"), context::route("call_lists"));
    if route == Route::List {
        let offsets = offsets.to_vec();
        record(move || call_lists(&offsets));
    } else if replays(&context, route) {
        let base = gl::get_integer(gl::LIST_BASE) as GLuint;
        return offsets.iter().for_each(|offset| CallList(base.wrapping_add(*offset)));
    }
    let (count, first) = (offsets.len() as GLsizei, offsets.as_ptr().cast());
    // SAFETY: the count and the type are the slice's.
    unsafe { wrappers::driver_CallLists(count, gl::UNSIGNED_INT, first) }
}

/// C's `glDeleteLists`.
#[track_caller]
pub fn DeleteLists(list: GLuint, range: GLsizei) {
    let context = context::current("DeleteLists");
    let deleted = list..list.saturating_add(range.max(0) as GLuint);
    context.lists.compiled.borrow_mut().extract_if(deleted, |_, _| true).for_each(drop);
    wrappers::driver_DeleteLists(list, range);
}

/// Adds a call to the open list.
pub(super) fn record(call: impl Fn() + 'static) {
    record_boxed(Box::new(call));
}

fn record_boxed(call: Call) {
    if let Some(open) = context::current("NewList").lists.open.borrow_mut().as_mut() {
        open.calls.push(call);
    }
}

/// A list holds the vertices that the arrays had when it was compiled.
pub(super) fn record_arrays(primitives: Vec<Primitive>) {
    record(move || primitives.iter().for_each(Primitive::draw));
}

/// A list holds the values that a pointer led to when it was compiled.
///
/// # Safety
/// `values` must point to `length` values.
pub(super) unsafe fn copy<T: Copy>(values: *const T, length: i32) -> Vec<T> {
    // SAFETY: as the caller promises.
    (0..length.max(0) as usize).map(|i| unsafe { values.add(i).read_unaligned() }).collect()
}
