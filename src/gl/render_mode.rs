//! `RenderMode`, and selection and feedback buffers that safe code can use.
//!
//! GL keeps a buffer's address and writes to it much later, so no borrowed slice can be its safe
//! form. The context owns the buffers instead.

use super::context::{self, Route};
use super::types::{GLenum, GLfloat, GLint, GLsizei, GLuint, GLvoid};
use super::{watch::Turn, wrappers};
use crate::gl;

#[derive(Default)]
pub(super) struct Buffers {
    /// `SELECT` or `FEEDBACK`, or `None` while drawing.
    mode: Option<GLenum>,
    selection: Vec<GLuint>,
    feedback: Vec<GLfloat>,
    /// Words and records that `end_record` has finished. A count of -1 means overflow.
    finished: (usize, GLint),
}

impl Buffers {
    pub(super) fn is_rendering(&self) -> bool {
        self.mode.is_none()
    }
}

/// `RenderMode`. Leaving selection mode gives the number of hit records, and leaving
/// feedback mode the number of floats. Either is -1 if they did not fit in the buffer.
pub(super) fn switch(mode: GLenum) -> GLint {
    let context = context::current("RenderMode");
    assert!(
        context::route("RenderMode") != Route::Pick,
        "`RenderMode` cannot be called from the callbacks of a pick"
    );
    let before = gl::get_integer(gl::RENDER_MODE) as GLenum;
    if before == 0 {
        return wrappers::driver_RenderMode(mode); // between `Begin` and `End`, where GL refuses it
    }
    let count = wrappers::driver_RenderMode(mode);
    let lacks_buffer = match mode {
        gl::SELECT => gl::get_integer(gl::SELECTION_BUFFER_SIZE) == 0,
        gl::FEEDBACK => gl::get_integer(gl::FEEDBACK_BUFFER_SIZE) == 0,
        _ => false,
    };
    if lacks_buffer {
        // The call is an error and should be ignored. Mesa reports it, yet changes mode.
        wrappers::driver_RenderMode(before);
    }

    let mut buffers = context.buffers.borrow_mut();
    let now = gl::get_integer(gl::RENDER_MODE) as GLenum;
    buffers.mode = matches!(now, gl::SELECT | gl::FEEDBACK).then_some(now);
    let (_, earlier) = std::mem::take(&mut buffers.finished);
    if count < 0 || earlier < 0 { -1 } else { earlier + count }
}

/// The safe twin of [`SelectBuffer`](gl::SelectBuffer): makes room for `size` words of hit records.
/// Read them with [`selection_words`].
#[track_caller]
pub fn select_buffer(size: usize) {
    let context = context::current("select_buffer");
    let mut buffers = context.buffers.borrow_mut();
    assert!(buffers.is_rendering(), "call `select_buffer` before `RenderMode(SELECT)`");
    let mut words = vec![0; size];
    point_at(&mut words);
    // A refused call leaves GL with the old address, so then the old buffer must live on.
    if gl::get_pointer(gl::SELECTION_BUFFER_POINTER) == words.as_mut_ptr().cast() {
        buffers.selection = words;
    }
}

fn point_at(words: &mut [GLuint]) {
    let size = GLsizei::try_from(words.len()).expect("a selection buffer has under 2^31 words");
    // SAFETY: the context keeps these words until GL has been given others.
    unsafe { gl::SelectBuffer(size, words.as_mut_ptr()) }
}

/// The words in the [`select_buffer`]. They are complete once `RenderMode(RENDER)` has returned.
#[track_caller]
pub fn selection_words() -> Vec<GLuint> {
    let context = context::current("selection_words");
    let buffers = context.buffers.borrow();
    assert!(buffers.is_rendering(), "call `RenderMode(RENDER)` before `selection_words`");
    buffers.selection.clone()
}

/// The safe twin of [`FeedbackBuffer`](gl::FeedbackBuffer): makes room for `size` floats, with
/// vertices laid out as `layout` says, such as `gl::_3D`. Read them with [`feedback_floats`].
#[track_caller]
pub fn feedback_buffer(size: usize, layout: GLenum) {
    let context = context::current("feedback_buffer");
    let mut buffers = context.buffers.borrow_mut();
    assert!(buffers.is_rendering(), "call `feedback_buffer` before `RenderMode(FEEDBACK)`");
    let mut floats = vec![0.0; size];
    let size = GLsizei::try_from(size).expect("a feedback buffer has under 2^31 floats");
    // SAFETY: the context keeps these floats until GL has been given others.
    unsafe { gl::FeedbackBuffer(size, layout, floats.as_mut_ptr()) };
    if gl::get_pointer(gl::FEEDBACK_BUFFER_POINTER) == floats.as_mut_ptr().cast() {
        buffers.feedback = floats;
    }
}

/// The first `count` floats in the [`feedback_buffer`], where `count` is what `RenderMode` gave.
#[track_caller]
pub fn feedback_floats(count: usize) -> Vec<GLfloat> {
    let context = context::current("feedback_floats");
    let buffers = context.buffers.borrow();
    assert!(buffers.is_rendering(), "call `RenderMode(RENDER)` before `feedback_floats`");
    buffers.feedback[..count].to_vec()
}

/// How many words the first hit record has: its name count, two depths, and that many names.
pub(crate) fn record_length(words: &[GLuint]) -> usize {
    3 + words[0] as usize
}

/// Makes GL finish the hit record that it is working on, and gives the number of records so far.
/// The only way to learn that number is to leave selection mode, which empties the name stack.
pub(super) fn end_record() -> usize {
    let context = context::current("RenderMode");
    let Buffers { selection, finished: (used, records), .. } = &mut *context.buffers.borrow_mut();
    let count = wrappers::driver_RenderMode(gl::RENDER);
    for _ in 0..count {
        *used += record_length(&selection[*used..]);
    }
    if count < 0 || *records < 0 || *used == selection.len() {
        (*used, *records) = (0, -1);
    } else {
        *records += count;
    }
    point_at(&mut selection[*used..]);
    wrappers::driver_RenderMode(gl::SELECT);
    (*records).max(0) as usize
}

/// The program's own buffers, set aside while the library uses others. Dropping it returns GL to
/// drawing, and to those buffers.
pub(crate) struct SetAside {
    selection: (*mut GLvoid, GLsizei),
    feedback: (*mut GLvoid, GLsizei),
    layout: GLenum,
    owned: Buffers,
}

impl SetAside {
    #[track_caller]
    pub(crate) fn new() -> Self {
        let context = context::current("RenderMode");
        assert!(context.buffers.borrow().is_rendering(), "call `RenderMode(RENDER)` first");
        let buffer =
            |address: GLenum, size: GLenum| (gl::get_pointer(address), gl::get_integer(size));
        Self {
            selection: buffer(gl::SELECTION_BUFFER_POINTER, gl::SELECTION_BUFFER_SIZE),
            feedback: buffer(gl::FEEDBACK_BUFFER_POINTER, gl::FEEDBACK_BUFFER_SIZE),
            layout: gl::get_integer(gl::FEEDBACK_BUFFER_TYPE) as GLenum,
            owned: context.buffers.take(),
        }
    }
}

impl Drop for SetAside {
    fn drop(&mut self) {
        let (context, _turn) = (context::current("RenderMode"), Turn::library());
        if !context.buffers.borrow().is_rendering() {
            switch(gl::RENDER);
        }
        if !context.buffers.borrow().is_rendering() {
            gl::End(); // a panic left a `Begin` open, so GL refused
            switch(gl::RENDER);
        }
        // SAFETY: these are the buffers that GL had before.
        unsafe {
            gl::SelectBuffer(self.selection.1, self.selection.0.cast());
            gl::FeedbackBuffer(self.feedback.1, self.layout, self.feedback.0.cast());
        }
        context.buffers.replace(std::mem::take(&mut self.owned));
    }
}
