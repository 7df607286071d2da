//! The part of the window that a pick asks about.

use crate::gl::{self, picking::Volume};
use crate::glu;
use glam::Vec2;

/// A rectangle of pixels, counted from the window's top left. Its edges are part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// The first column.
    pub left: i32,
    /// The first row.
    pub top: i32,
    /// The last column.
    pub right: i32,
    /// The last row.
    pub bottom: i32,
}

impl Region {
    /// One pixel.
    pub fn pixel(x: i32, y: i32) -> Self {
        Self::around(x, y, 0)
    }

    /// A pixel and `reach` more on every side, which makes thin lines easy to hit.
    pub fn around(x: i32, y: i32, reach: i32) -> Self {
        let first = (x.saturating_sub(reach), y.saturating_sub(reach));
        Self::between(first, (x.saturating_add(reach), y.saturating_add(reach)))
    }

    /// A rubber band, from any corner to the opposite one.
    pub fn between((x1, y1): (i32, i32), (x2, y2): (i32, i32)) -> Self {
        Self { left: x1.min(x2), top: y1.min(y2), right: x1.max(x2), bottom: y1.max(y2) }
    }

    /// Whether the pixel at (`x`, `y`) is in the region.
    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.left..=self.right).contains(&x) && (self.top..=self.bottom).contains(&y)
    }

    /// The part that is inside both the window and the viewport, if any is.
    #[track_caller]
    pub(super) fn in_viewport(self) -> Option<Area> {
        let (width, height) = gl::context::current("a pick").size.get();
        let viewport = gl::get_integers(gl::VIEWPORT);
        let point = |x: i32, y: i32| Vec2::new(x as f32, y as f32);
        let (window, corner) = (point(width, height), point(viewport[0], viewport[1]));

        // The mouse counts rows down from the top, and GL counts them up from the bottom.
        let low = Vec2::new(self.left as f32, window.y - 1.0 - self.bottom as f32);
        let high = Vec2::new(self.right as f32 + 1.0, window.y - self.top as f32);
        let low = low.max(corner).max(Vec2::ZERO);
        let high = high.min(corner + point(viewport[2], viewport[3])).min(window);
        low.cmplt(high).all().then(|| Area {
            center: (low + high) / 2.0,
            size: high - low,
            viewport,
        })
    }
}

/// A region in GL's window coordinates, where a pixel's centre ends in .5 and y runs upwards.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) center: Vec2,
    pub(super) size: Vec2,
    pub(super) viewport: [i32; 4],
}

impl Area {
    pub(super) fn volume(self) -> Volume {
        Volume { narrowing: glu::narrowing(self.center, self.size, self.viewport), size: self.size }
    }
}
