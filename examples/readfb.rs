//! Reading the framebuffer. Nothing is picked: this only looks at pixels.
//! Move the mouse to see the colour under it, a magnified view and a copy. A click prints it.
//! Notes: lectures/02-reading-the-framebuffer.md

use picklab::palette::{self, Rgb};
use picklab::{App, Button, Lesson, State, gl, glu, overlay, report, text};
use std::process::ExitCode;

const HELP: &str = "Point at anything, this text too. A click prints the colour.\nEsc quits.";

/// The magnifier shows this many pixels on each side of the mouse.
const REACH: i32 = 7;

#[derive(Default)]
struct ReadFramebuffer {
    width: i32,
    height: i32,
    mouse: Option<(i32, i32)>,
    reading: String,
}

impl ReadFramebuffer {
    /// The square within `reach` of a pixel, cut down to the window: left, bottom, width, height.
    /// What GL reads outside the window is undefined.
    fn square_around(&self, x: i32, row: i32, reach: i32) -> [i32; 4] {
        let (left, right) = ((x - reach).max(0), (x + reach).min(self.width - 1));
        let (bottom, top) = ((row - reach).max(0), (row + reach).min(self.height - 1));
        [left, bottom, right - left + 1, top - bottom + 1]
    }

    fn show_pixels_at(&mut self, x: i32, y: i32) {
        let row = self.height - 1 - y; // the mouse counts down from the top, GL up from the bottom
        let mut color: Rgb = [0; 3];
        gl::read_pixels(x, row, 1, 1, gl::RGB, &mut color);
        self.reading = format!("colour at ({x}, {y}): {} {} {}", color[0], color[1], color[2]);

        // Two panels, on the side away from the mouse.
        let zoom = (self.width.min(self.height) / 60).max(1);
        let (side, gap) = (zoom * (2 * REACH + 1), zoom * 3);
        let panel_x = if x < self.width / 2 { self.width - side - gap / 2 } else { gap / 2 };
        let (upper, lower) = ((self.height + gap) / 2, (self.height - gap) / 2 - side);

        let [left, bottom, width, height] = self.square_around(x, row, REACH);
        let mut pixels = vec![0_u8; (3 * width * height) as usize];
        gl::read_pixels(left, bottom, width, height, gl::RGB, &mut pixels);

        overlay::in_pixels(|| {
            gl::Disable(gl::BLEND); // which would act on copied pixels too
            self.copy(x, row, panel_x, lower, side);
            self.draw_panel("DrawPixels", panel_x, upper, side);
            let (missing_left, missing_below) = (left - (x - REACH), bottom - (row - REACH));
            overlay::window_pos(panel_x + missing_left * zoom, upper + missing_below * zoom);
            gl::PixelZoom(zoom as f32, zoom as f32);
            gl::draw_pixels(width, height, gl::RGB, &pixels);
        });
    }

    /// Copies the pixels round (`x`, `row`) into a panel. They never leave the framebuffer.
    fn copy(&self, x: i32, row: i32, panel_x: i32, panel_row: i32, side: i32) {
        let reach = (side - 1) / 2;
        let [left, bottom, width, height] = self.square_around(x, row, reach);
        self.draw_panel("CopyPixels", panel_x, panel_row, 2 * reach + 1);
        overlay::window_pos(panel_x + left - (x - reach), panel_row + bottom - (row - reach));
        gl::CopyPixels(left, bottom, width, height, gl::COLOR);
    }

    fn draw_panel(&self, label: &str, left: i32, row: i32, side: i32) {
        let top = self.height - row - side;
        gl::color(palette::SLATE);
        gl::Recti(left - 2, top - 2, left + side + 2, top + side + 2);
        let (label_width, label_height) = text::size(label);
        let label_top = if top < self.height / 2 { top - 4 - label_height } else { top + side + 4 };
        if label_width <= side {
            text::at(left, label_top, palette::WHITE, label);
        }
    }
}

impl App for ReadFramebuffer {
    fn display(&mut self) {
        gl::clear_color(palette::NIGHT);
        gl::Clear(gl::COLOR_BUFFER_BIT);
        draw_scene();
        text::top_left(palette::MIST, HELP);

        let (x, y) = self.mouse.unwrap_or((self.width / 2, self.height / 2));
        match (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            true => self.show_pixels_at(x, y),
            false => self.reading = "the mouse is outside the window".into(),
        }
        text::bottom_left(palette::WHITE, &self.reading);
    }

    fn reshape(&mut self, width: i32, height: i32) {
        (self.width, self.height) = (width, height);
        gl::MatrixMode(gl::PROJECTION);
        gl::LoadIdentity();
        glu::ortho_2d_fit();
        gl::MatrixMode(gl::MODELVIEW);
    }

    fn mouse(&mut self, button: Button, state: State, _x: i32, _y: i32) {
        if (button, state) == (Button::Left, State::Down) {
            report(self.reading.clone());
        }
    }

    fn motion(&mut self, x: i32, y: i32) {
        self.mouse = Some((x, y));
    }

    fn passive_motion(&mut self, x: i32, y: i32) {
        self.mouse = Some((x, y));
    }
}

/// Flat colours, smooth ones and thin lines, which look very different up close.
fn draw_scene() {
    gl::color(palette::GOLD);
    gl::Rectf(-0.4, -0.7, 0.0, -0.45);
    gl::color(palette::LILAC);
    gl::Rectf(0.0, -0.7, 0.4, -0.45);

    gl::Begin(gl::TRIANGLES);
    for (color, x, y) in [([255, 0, 0], -0.4, -0.35), ([0, 255, 0], 0.4, -0.35)] {
        gl::color(color);
        gl::Vertex2f(x, y);
    }
    gl::Color3ub(0, 0, 255);
    gl::Vertex2f(0.0, 0.45);
    gl::End();

    gl::color(palette::WHITE);
    gl::Begin(gl::LINES);
    for ray in -4..=4 {
        gl::Vertex2f(0.0, 0.45);
        gl::Vertex2f(0.28 * (ray as f32 * 0.35).sin(), 0.45 + 0.28 * (ray as f32 * 0.35).cos());
    }
    gl::End();
}

fn main() -> ExitCode {
    Lesson::new("Reading the framebuffer", "lectures/02-reading-the-framebuffer.md")
        .demo("click 240 470 \n wait 1 \n click 300 168 \n wait 1")
        .run(ReadFramebuffer::default)
}
