//! The inspector's panel.

use crate::glu::{self, View};
use crate::overlay::{self, Pane, window_size};
use crate::palette::{self, Rgb};
use crate::pick::journal::{Journal, LastPick, NamePicture, Record};
use crate::pick::{NO_NAME, Region};
use crate::{gl, text};
use glam::{Mat4, Vec3};

const COLUMNS: usize = 42;
const PICTURE_ROWS: usize = 7;
/// The magnifier shows this many pixels on each side of the mouse.
const REACH: i32 = 5;

type Line = (Rgb, String);

/// Call this once the frame is drawn, while the matrices are as the program left them.
pub(super) fn draw((x, y): (i32, i32)) {
    let (view, (width, height), journal) = (View::current(), window_size(), Journal::current());
    let last = journal.last.borrow();
    let around_mouse = pixels_around(x, height - 1 - y);
    let above = [
        mouse_lines(x, y, &view),
        matrix_lines("modelview", view.modelview),
        matrix_lines("projection", view.projection),
    ]
    .concat();
    let below = last
        .as_ref()
        .map_or(vec![(palette::MIST, "No pick through the library yet.".into())], |last| {
            pick_lines(last)
        });

    // On the side away from the mouse.
    let rows = above.len() + PICTURE_ROWS + below.len() + 2;
    let fit = |pane: Pane| text::Grid::fit(pane, COLUMNS + 2, rows);
    let panel_width = fit(Pane::new(0.0..0.5, 0.0..1.0)).cells(0, 0, COLUMNS + 2).width;
    let left = if x < width / 2 { width - panel_width } else { 0 };
    let panel = Pane { left, top: 0, width: panel_width, height };
    if let Some(last) = last.as_ref() {
        outline(last.region);
    }
    panel.fill([12, 14, 22]);

    let (grid, picture_row) = (fit(panel), above.len() + 1);
    for (row, (color, line)) in
        above.iter().enumerate().chain((picture_row + PICTURE_ROWS + 1..).zip(&below))
    {
        grid.write(1, row, *color, &line.chars().take(COLUMNS).collect::<String>());
    }
    let picture_at = |column: usize, columns: usize| {
        let cells = grid.cells(column, picture_row, columns);
        Pane { height: cells.height * PICTURE_ROWS as i32, ..cells }
    };
    grid.write(1, above.len(), palette::GOLD, "pixels here       id picture");
    draw_picture(picture_at(1, 16), 2 * REACH + 1, &around_mouse);
    match last.as_ref().and_then(|last| last.names.as_ref()) {
        Some(NamePicture { width, names }) => {
            draw_picture(
                picture_at(19, 24),
                *width,
                &names.iter().map(|&name| name_color(name)).collect::<Vec<Rgb>>(),
            );
        }
        None => grid.write(19, picture_row, palette::MIST, "Click to see it."),
    }
}

fn mouse_lines(x: i32, y: i32, view: &View) -> Vec<Line> {
    let row = window_size().1 - 1 - y;
    let (mut depth, mut color) = ([1.0_f32], [0_u8; 3]);
    if Pane::new(0.0..1.0, 0.0..1.0).contains(x, y) {
        gl::read_pixels(x, row, 1, 1, gl::DEPTH_COMPONENT, &mut depth);
        gl::read_pixels(x, row, 1, 1, gl::RGB, &mut color);
    }
    let has_depth = gl::is_enabled(gl::DEPTH_TEST) && depth[0] < 1.0;
    let world = glu::unproject(
        Vec3::new(x as f32 + 0.5, row as f32 + 0.5, if has_depth { depth[0] } else { 0.0 }),
        view,
    );
    let world = match world {
        Some(point) if has_depth => format!("{point:.2}"),
        Some(point) => format!("{point:.2} near plane"),
        None => "none: the matrices are singular".into(),
    };
    vec![
        (palette::GOLD, "mouse            F1 closes, F2 traces".into()),
        (palette::WHITE, format!("window [{x}, {y}]   GL [{x}, {row}]")),
        (palette::WHITE, format!("world  {world}")),
        (palette::WHITE, format!("colour {color:?}")),
    ]
}

fn matrix_lines(label: &str, matrix: Mat4) -> Vec<Line> {
    let row =
        |i: usize| matrix.row(i).to_array().map(|entry| format!("{:9.2}", entry + 0.0)).concat();
    [(palette::GOLD, label.into())]
        .into_iter()
        .chain((0..4).map(|i| (palette::WHITE, row(i))))
        .collect()
}

fn pick_lines(last: &LastPick) -> Vec<Line> {
    let Region { left, top, right, bottom } = last.region;
    let (x, y) = (
        left.midpoint(right) as f32 + 0.5,
        (window_size().1 as f32) - top.midpoint(bottom) as f32 - 0.5,
    );
    let end = |depth: f32| {
        glu::unproject(Vec3::new(x, y, depth), &last.view)
            .map_or("?".into(), |point| format!("{point:.2}"))
    };
    let side = |low: i32, high: i32| i64::from(high) - i64::from(low) + 1;
    let mut lines = vec![
        (palette::GOLD, format!("last pick: {}", last.method)),
        (
            palette::WHITE,
            format!("volume {} x {} at [{left}, {top}]", side(left, right), side(top, bottom)),
        ),
        (palette::WHITE, format!("  from {}", end(0.0))),
        (palette::WHITE, format!("  to   {}", end(1.0))),
    ];
    if let Some((count, records)) = &last.records {
        let shown = if *count > records.len() {
            format!(", the first {}", records.len())
        } else {
            String::new()
        };
        lines.push((palette::GOLD, format!("hit records: {count}{shown}")));
        lines.extend(records.iter().flat_map(record_lines));
    }
    lines
}

/// Each word of the record, and what it means.
fn record_lines(Record { hit, place }: &Record) -> Vec<Line> {
    let depth = |what: &str, depth: f64| {
        (
            palette::MIST,
            format!("{:>10}  {what} depth {depth:.4}", (depth * f64::from(u32::MAX)).round()),
        )
    };
    let mut lines = vec![
        (palette::MIST, format!("{:>10}  name count", hit.names.len())),
        depth("least", hit.near),
        depth("greatest", hit.far),
    ];
    for (index, &name) in hit.names.iter().enumerate() {
        let meaning = match place.filter(|_| index + 1 == hit.names.len()) {
            _ if name == NO_NAME => "placeholder".into(),
            Some(place) => format!(
                "name, {}:{}",
                place.file().rsplit(['/', '\\']).next().unwrap_or_default(),
                place.line()
            ),
            None => "name".into(),
        };
        lines.push((name_color(Some(name)), format!("{name:>10}  {meaning}")));
    }
    lines
}

/// Bright, and far from the colours of nearby names.
fn name_color(name: Option<u32>) -> Rgb {
    let hue = |name: u32| (f64::from(name) * 0.381_966).fract() * std::f64::consts::TAU;
    name.map_or(palette::BLACK, |name| {
        [0.0, 2.1, 4.2].map(|shift| (170.0 + 85.0 * (hue(name) - shift).cos()) as u8)
    })
}

fn pixels_around(x: i32, row: i32) -> Vec<Rgb> {
    let window = Pane::new(0.0..1.0, 0.0..1.0);
    let read = |(x, row): (i32, i32)| {
        let mut color = palette::SLATE;
        if window.contains(x, row) {
            gl::read_pixels(x, row, 1, 1, gl::RGB, &mut color);
        }
        color
    };
    (-REACH..=REACH)
        .flat_map(|up| (-REACH..=REACH).map(move |across| (x + across, row + up)))
        .map(read)
        .collect()
}

/// Draws pixels, bottom row first, as large as fits at the pane's top left.
fn draw_picture(pane: Pane, width: i32, pixels: &[Rgb]) {
    let height = pixels.len() as i32 / width;
    let zoom = (pane.width as f32 / width as f32).min(pane.height as f32 / height as f32);
    overlay::in_pixels(|| {
        overlay::window_pos(pane.left, window_size().1 - pane.top - (height as f32 * zoom) as i32);
        gl::PixelZoom(zoom, zoom);
        gl::draw_pixels(width, height, gl::RGB, pixels.as_flattened());
    });
}

fn outline(Region { left, top, right, bottom }: Region) {
    overlay::in_pixels(|| {
        gl::PolygonMode(gl::FRONT_AND_BACK, gl::LINE);
        gl::LineWidth(1.0);
        for (gap, color) in [(3.5, palette::BLACK), (4.5, palette::WHITE)] {
            gl::color(color);
            gl::Rectf(
                left as f32 - gap,
                top as f32 - gap,
                right as f32 + 1.0 + gap,
                bottom as f32 + 1.0 + gap,
            );
        }
    });
}
