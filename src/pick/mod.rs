//! Finding what lies under the mouse. `docs/picking.md` says exactly what a pick means.
//!
//! Each method takes the mouse position in pixels from the window's top left, and two callbacks:
//!
//! - `draw_with_names` calls [`gl::LoadName`](crate::gl::LoadName) before each object. Share it
//!   with `display`.
//! - `set_up_coords` applies the projection. Share it with `reshape`.

mod hit;
mod order;
mod region;
mod select;

pub use crate::gl::picking::NO_NAME;
pub use hit::{Hit, parse_hits};
pub use region::Region;
pub use select::{doselect, hit_records};
