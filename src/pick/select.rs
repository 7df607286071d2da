//! Selection mode: ask the clipper what lies under the mouse.
//! Notes: lectures/04-selection-mode.md

use super::{Hit, NO_NAME, Region, journal, order, parse_hits};
use crate::gl::picking::{DEPTH_SCALE, Method, Pick};
use crate::{gl, glu};
use std::collections::HashSet;

/// The names of everything in the pixel at (`x`, `y`), each once, front-most first.
///
/// Where names are nested with `PushName`, this gives the innermost; [`hit_records`] gives all.
#[track_caller]
pub fn doselect(
    x: i32,
    y: i32,
    draw_with_names: impl FnMut(),
    set_up_coords: impl FnMut(),
) -> Vec<u32> {
    let hits = hit_records(Region::pixel(x, y), draw_with_names, set_up_coords);
    let mut seen = HashSet::new();
    hits.iter().filter_map(Hit::name).filter(|&name| seen.insert(name)).collect()
}

/// The hit records of everything in `region`, front-most first.
///
/// The callbacks run again if the records do not fit in the buffer.
///
/// ```
/// use picklab::{gl, offscreen, pick};
///
/// let draw_with_names = || {
///     gl::LoadName(1);
///     gl::PushName(2);
///     gl::Rectf(-0.5, -0.5, 0.5, 0.5);
///     gl::PopName();
/// };
/// let band = pick::Region::between((0, 0), (30, 30));
/// let hits = offscreen(100, 100, || pick::hit_records(band, draw_with_names, || {}))?;
/// assert_eq!(hits[0].names, [1, 2]);
/// # Ok::<(), picklab::Error>(())
/// ```
#[track_caller]
pub fn hit_records(
    region: Region,
    mut draw_with_names: impl FnMut(),
    mut set_up_coords: impl FnMut(),
) -> Vec<Hit> {
    let hits = select(region, &mut draw_with_names, &mut set_up_coords);
    journal::note_pick(journal::SELECTION, region, &mut draw_with_names, &mut set_up_coords);
    hits
}

#[track_caller]
pub(super) fn select(
    region: Region,
    draw_with_names: &mut dyn FnMut(),
    set_up_coords: &mut dyn FnMut(),
) -> Vec<Hit> {
    let Some(area) = region.in_viewport() else { return Vec::new() };
    let mut buffer_size = 4096;
    loop {
        let pick = Pick::begin(Method::Select, area.volume()); // restores GL when dropped

        gl::select_buffer(buffer_size);
        gl::RenderMode(gl::SELECT);
        gl::InitNames();
        gl::PushName(NO_NAME); // for LoadName to replace

        gl::MatrixMode(gl::PROJECTION);
        gl::LoadIdentity();
        glu::pick_matrix(area.center.x, area.center.y, area.size.x, area.size.y, area.viewport);
        pick.set_up_coords(&mut *set_up_coords);

        gl::MatrixMode(gl::MODELVIEW);
        pick.draw(&mut *draw_with_names);

        let count = gl::RenderMode(gl::RENDER);
        if count >= 0 {
            let words = gl::selection_words();
            let hits: Vec<Hit> =
                parse_hits(&words, count as usize).into_iter().map(unsqueeze).collect();
            journal::note_records(&words, &hits, |name| pick.place_of(name));
            return order::front_to_back(hits.into_iter().zip(0..), &pick);
        }
        buffer_size *= 16; // -1 means that the buffer overflowed
    }
}

/// Undoes the pick's squeezing of the depth range.
fn unsqueeze(hit: Hit) -> Hit {
    // Clipping can leave a depth just below 0, which wraps round to nearly 1 as an integer.
    let restore = |depth: f64| if depth > 0.75 { 0.0 } else { (depth / DEPTH_SCALE).min(1.0) };
    Hit { near: restore(hit.near), far: restore(hit.far), ..hit }
}
