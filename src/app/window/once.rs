//! A window for one frame.

use crate::app::{App, options::Options, quit};
use crate::{Error, image::check_size};

struct Once<'a, F, T> {
    draw: Option<F>,
    result: &'a mut Option<T>,
}

impl<F: FnOnce() -> T, T> App for Once<'_, F, T> {
    fn display(&mut self) {
        if let Some(draw) = self.draw.take() {
            *self.result = Some(draw());
        }
        quit();
    }
}

/// As [`offscreen`](crate::offscreen), in a real window of this logical size that closes at once.
/// A program can open a window only once, and only on its main thread.
pub fn in_window<T>(width: i32, height: i32, draw: impl FnOnce() -> T) -> Result<T, Error> {
    check_size(width, height)?;
    let advice = "The examples will run off screen and save a picture. For windows, log in to a desktop, or use `ssh -X`.";
    let event_loop = super::connect()
        .map_err(|cause| Error::NoContext(format!("there is no display ({cause}). {advice}")))?;
    let mut result = None;
    let app = Box::new(Once { draw: Some(draw), result: &mut result });
    super::run(
        event_loop,
        "picklab",
        (width, height),
        None,
        &Options::default(),
        Box::new(|_| Ok(app)),
    )?;
    result.ok_or_else(|| Error::NoContext("the window closed before it was drawn".into()))
}
