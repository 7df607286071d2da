//! Selection mode: ask the clipper what lies under the mouse.
//! Click where shapes overlap: every one is listed, front-most first.
//! Notes: lectures/04-selection-mode.md

use picklab::glam::Vec2;
use picklab::palette::{self, Rgb};
use picklab::{App, Button, Lesson, State, doselect, gl, glu, report_pick, text};
use std::f32::consts::TAU;
use std::process::ExitCode;

const HELP: &str = "Click where shapes overlap, in the ring's hole, or between the star's points.\n\
                    Esc quits.";

struct Shape {
    label: &'static str,
    color: Rgb,
    position: Vec2,
    draw: fn(),
}

/// In drawing order, so back to front. A shape's name is its index here.
const SHAPES: [Shape; 4] = [
    Shape { label: "blob", color: palette::SKY, position: Vec2::new(-0.22, -0.2), draw: blob },
    Shape { label: "wedge", color: palette::CORAL, position: Vec2::new(0.3, -0.25), draw: wedge },
    Shape { label: "ring", color: palette::TEAL, position: Vec2::new(0.27, 0.2), draw: ring },
    Shape { label: "star", color: palette::GOLD, position: Vec2::new(-0.22, 0.2), draw: star },
];

#[derive(Default)]
struct Select {
    hits: Vec<u32>,
    status: String,
}

impl Select {
    fn draw_with_names(&self) {
        for (name, shape) in (0..).zip(&SHAPES) {
            let is_front_hit = self.hits.first() == Some(&name);
            gl::LoadName(name);
            gl::color(if is_front_hit { palette::WHITE } else { shape.color });
            gl::PushMatrix();
            gl::Translatef(shape.position.x, shape.position.y, 0.0);
            (shape.draw)();
            gl::PopMatrix();
        }
    }

    fn set_up_coords(&self) {
        glu::ortho_2d_fit();
    }
}

impl App for Select {
    fn display(&mut self) {
        gl::clear_color(palette::NIGHT);
        gl::Clear(gl::COLOR_BUFFER_BIT);
        self.draw_with_names();
        text::top_left(palette::MIST, HELP);
        text::bottom_left(palette::WHITE, &self.status);
    }

    fn reshape(&mut self, _width: i32, _height: i32) {
        gl::MatrixMode(gl::PROJECTION);
        gl::LoadIdentity();
        self.set_up_coords();
        gl::MatrixMode(gl::MODELVIEW);
    }

    fn mouse(&mut self, button: Button, state: State, x: i32, y: i32) {
        if (button, state) == (Button::Left, State::Down) {
            self.hits = doselect(x, y, || self.draw_with_names(), || self.set_up_coords());
            self.status = report_pick(self.hits.iter().map(|&name| SHAPES[name as usize].label));
        }
    }
}

/// Sends the point that is `radius` from the origin, `turns` of the way round from straight up.
fn polar_vertex(radius: f32, turns: f32) {
    gl::Vertex2f(-radius * (turns * TAU).sin(), radius * (turns * TAU).cos());
}

fn blob() {
    gl::Begin(gl::TRIANGLE_FAN);
    gl::Vertex2f(0.0, 0.0);
    for step in 0..=120 {
        let turns = step as f32 / 120.0;
        polar_vertex(0.47 + 0.06 * (3.0 * turns * TAU + 1.0).sin(), turns);
    }
    gl::End();
}

fn wedge() {
    gl::Begin(gl::TRIANGLES);
    gl::Vertex2f(-0.55, -0.1);
    gl::Vertex2f(0.45, -0.45);
    gl::Vertex2f(-0.12, 0.55);
    gl::End();
}

/// Has a hole.
fn ring() {
    gl::Begin(gl::QUAD_STRIP);
    for step in 0..=120 {
        polar_vertex(0.25, step as f32 / 120.0);
        polar_vertex(0.45, step as f32 / 120.0);
    }
    gl::End();
}

/// Concave, which `gl::POLYGON` cannot draw. A fan from the middle can.
fn star() {
    gl::Begin(gl::TRIANGLE_FAN);
    gl::Vertex2f(0.0, 0.0);
    for corner in 0..=10 {
        polar_vertex(if corner % 2 == 0 { 0.55 } else { 0.23 }, corner as f32 / 10.0);
    }
    gl::End();
}

fn main() -> ExitCode {
    Lesson::new("Selection mode", "lectures/04-selection-mode.md")
        .demo("click 400 220 \n wait 1 \n click 300 320 \n wait 1 \n click 290 260 \n wait 1")
        .run(Select::default)
}
