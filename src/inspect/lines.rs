//! The inspector's text.

use super::pictures::{color_at, name_color};
use crate::gl;
use crate::glu::{self, View};
use crate::overlay::{pixel_center, window_size};
use crate::palette::{BLACK, GOLD, MIST, Rgb, WHITE};
use crate::pick::journal::{LastPick, Record};
use crate::pick::{NO_NAME, Region};
use glam::Mat4;

pub(super) type Line = (Rgb, String);

pub(super) fn mouse(x: i32, y: i32, view: &View) -> Vec<Line> {
    let (row, color) = (window_size().1 - 1 - y, color_at(x, y));
    let mut depth = [1.0_f32];
    if color.is_some() && gl::is_enabled(gl::DEPTH_TEST) {
        gl::read_pixels(x, row, 1, 1, gl::DEPTH_COMPONENT, &mut depth);
    }
    let world = match depth {
        [depth @ ..1.0] => world_point(x, y, depth, view),
        _ => world_point(x, y, 0.0, view).map(|point| point + " near plane"),
    };
    let world = world.unwrap_or("none: the matrices are singular".into());
    vec![
        (GOLD, "mouse            F1 closes, F2 traces".into()),
        (WHITE, format!("window [{x}, {y}]   GL [{x}, {row}]")),
        (WHITE, format!("world  {world}")),
        (WHITE, format!("colour {:?}", color.unwrap_or(BLACK))),
    ]
}

fn world_point(x: i32, y: i32, depth: f32, view: &View) -> Option<String> {
    glu::unproject(pixel_center(x, y).extend(depth), view).map(|point| format!("{point:.2}"))
}

pub(super) fn matrix(label: &str, matrix: Mat4) -> Vec<Line> {
    let entry = |value: f32| format!("{:9.2}", value + 0.0); // adding zero turns -0 into 0
    let rows = (0..4).map(|i| (WHITE, matrix.row(i).to_array().map(entry).concat()));
    [(GOLD, label.into())].into_iter().chain(rows).collect()
}

pub(super) fn pick(last: Option<&LastPick>) -> Vec<Line> {
    let Some(last) = last else { return vec![(MIST, "No pick through the library yet.".into())] };
    let Region { left, top, right, bottom } = last.region;
    let (x, y) = (left.midpoint(right), top.midpoint(bottom));
    let end = |depth: f32| world_point(x, y, depth, &last.view).unwrap_or("?".into());
    let side = |low: i32, high: i32| i64::from(high) - i64::from(low) + 1;
    let mut lines = vec![
        (GOLD, format!("last pick: {}", last.method)),
        (WHITE, format!("volume {} x {} at [{left}, {top}]", side(left, right), side(top, bottom))),
        (WHITE, format!("  from {}", end(0.0))),
        (WHITE, format!("  to   {}", end(1.0))),
    ];
    if let Some((count, records)) = &last.records {
        lines.push(match records.len() {
            shown if shown < *count => (GOLD, format!("hit records: {count}, the first {shown}")),
            _ => (GOLD, format!("hit records: {count}")),
        });
        lines.extend(records.iter().flat_map(record));
    }
    lines
}

/// Each word of the record, and what it means.
fn record(Record { hit, place }: &Record) -> Vec<Line> {
    let depth = |what: &str, depth: f64| {
        let word = (depth * f64::from(u32::MAX)).round();
        (MIST, format!("{word:>10}  {what} depth {depth:.4}"))
    };
    let count = (MIST, format!("{:>10}  name count", hit.names.len()));
    let mut lines = vec![count, depth("least", hit.near), depth("greatest", hit.far)];
    for (index, &name) in hit.names.iter().enumerate() {
        let meaning = match place.filter(|_| index + 1 == hit.names.len()) {
            _ if name == NO_NAME => "placeholder".into(),
            Some(place) => {
                let file = place.file().rsplit(['/', '\\']).next().unwrap_or_default();
                format!("name, {file}:{}", place.line())
            }
            None => "name".into(),
        };
        lines.push((name_color(name), format!("{name:>10}  {meaning}")));
    }
    lines
}
