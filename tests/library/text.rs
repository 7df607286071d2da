//! Text on the screen.

use crate::scene::*;
use picklab::{Image, gl, text};

const SENTENCE: &str = "Click where shapes overlap, or between the star's points.\nEsc quits.";

/// How much ink there is, and the first and last column and row that have any.
fn ink(width: i32, height: i32, draw: impl FnOnce()) -> (u32, [i32; 4]) {
    let image = with_gl_sized(width, height, || {
        gl::Clear(gl::COLOR_BUFFER_BIT);
        draw();
        Image::capture()
    });
    let (mut total, mut bounds) = (0, [i32::MAX, i32::MAX, -1, -1]);
    for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
        let red = u32::from(image.pixel(x, y)[0]);
        if red > 0 {
            total += red;
            bounds = [bounds[0].min(x), bounds[1].min(y), bounds[2].max(x), bounds[3].max(y)];
        }
    }
    (total, bounds)
}

#[test]
fn text_looks_the_same_whatever_the_scene_has_set() {
    let write = || text::at(10, 20, [255, 0, 0], "Ag é");
    let (total, [left, top, right, bottom]) = ink(100, 100, write);
    assert!(total > 0 && left >= 10 && top >= 20 && right < 10 + 4 * 7 && bottom < 20 + 16);
    let in_a_scene = ink(100, 100, || {
        [gl::LIGHTING, gl::DEPTH_TEST, gl::FOG, gl::SCISSOR_TEST]
            .into_iter()
            .for_each(|c| gl::Enable(c));
        gl::DepthFunc(gl::NEVER);
        gl::Scissor(0, 0, 1, 1);
        gl::Viewport(5, 5, 9, 9);
        gl::Rotatef(70.0, 1.0, 1.0, 0.0);
        write();
        assert_eq!((gl::IsEnabled(gl::LIGHTING), gl::get_integer(gl::VIEWPORT)), (gl::TRUE, 5));
    });
    assert_eq!(in_a_scene, (total, [left, top, right, bottom]));
}

#[test]
fn wrapping_loses_no_ink() {
    let [wide, narrow] =
        [600, 130].map(|width| ink(width, 800, || text::top_left([255; 3], SENTENCE)));
    assert_eq!(wide.0, narrow.0);
    assert!(narrow.1[3] > wide.1[3] + 32);
}

#[test]
fn text_stays_inside_any_window() {
    for (width, height) in [(600, 40), (60, 600), (90, 90), (40, 40)] {
        for corner in [text::top_left, text::bottom_left] {
            let (total, [left, top, right, bottom]) =
                ink(width, height, || corner([255; 3], SENTENCE));
            assert!(total > 0 && left > 0 && top > 0 && right < width - 1 && bottom < height - 1);
        }
    }
}
