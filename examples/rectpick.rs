//! Projected rectangles: give each object a rectangle in the window, and test the mouse against it.
//! Click a sphere. [ and ] resize the rectangles: too small and clicks miss, too large and they lie.
//! Notes: lectures/09-projected-rectangles.md

use picklab::glam::Vec3;
use picklab::glu::{self, View};
use picklab::palette::{self, Rgb};
use picklab::pick::{self, Region};
use picklab::shapes::{self, Bounds};
use picklab::{App, Button, Camera, Key, Lesson, State, gl, overlay, report_pick, stage, text};
use std::process::ExitCode;

const HELP: &str = "Click a sphere. [ and ] change the size of the rectangles. Esc quits.";

struct Sphere {
    label: &'static str,
    color: Rgb,
    center: Vec3,
    radius: f32,
}

const SPHERES: [Sphere; 4] = [
    Sphere { label: "gold", color: palette::GOLD, center: Vec3::new(0.2, 0.6, 1.8), radius: 0.6 },
    Sphere { label: "blue", color: palette::SKY, center: Vec3::new(-1.3, 1.0, -0.6), radius: 1.0 },
    Sphere {
        label: "coral",
        color: palette::CORAL,
        center: Vec3::new(1.5, 0.8, -1.0),
        radius: 0.8,
    },
    Sphere { label: "teal", color: palette::TEAL, center: Vec3::new(2.2, 0.3, 1.2), radius: 0.3 },
];

struct RectPick {
    camera: Camera,
    /// At 100, a sphere's box just holds it.
    percent: i32,
    picked: Option<usize>,
    status: String,
}

impl RectPick {
    fn rectangle(&self, sphere: &Sphere, view: &View) -> Option<Region> {
        let reach = sphere.radius * self.percent as f32 / 100.0;
        pick::screen_rect(Bounds::around(sphere.center, Vec3::splat(reach)), view)
    }

    /// Of the spheres whose rectangles hold the mouse, the one whose centre is nearest.
    fn pick(&self, x: i32, y: i32) -> Option<usize> {
        let view = View::current();
        let holds_mouse =
            |&i: &usize| self.rectangle(&SPHERES[i], &view).is_some_and(|r| r.contains(x, y));
        let depth =
            |&i: &usize| glu::project(SPHERES[i].center, &view).map_or(0.0, |point| point.z);
        (0..SPHERES.len()).filter(holds_mouse).min_by(|a, b| depth(a).total_cmp(&depth(b)))
    }

    fn draw_with_names(&self) {
        for (name, sphere) in SPHERES.iter().enumerate() {
            gl::LoadName(name as u32);
            gl::color(if self.picked == Some(name) { palette::WHITE } else { sphere.color });
            gl::PushMatrix();
            gl::Translatef(sphere.center.x, sphere.center.y, sphere.center.z);
            shapes::solid_sphere(sphere.radius, 40, 30);
            gl::PopMatrix();
        }
    }
}

impl App for RectPick {
    fn display(&mut self) {
        stage::clear();
        self.camera.apply();
        stage::light();
        stage::grid(3);
        self.draw_with_names();

        let view = View::current();
        overlay::in_pixels(|| {
            gl::PolygonMode(gl::FRONT_AND_BACK, gl::LINE);
            gl::LineWidth(2.0);
            for sphere in &SPHERES {
                if let Some(Region { left, top, right, bottom }) = self.rectangle(sphere, &view) {
                    gl::color(palette::lighten(sphere.color));
                    gl::Recti(left, top, right + 1, bottom + 1);
                }
            }
        });
        text::top_left(palette::MIST, &format!("{HELP}\n{}", Camera::HELP));
        text::bottom_left(palette::WHITE, &format!("{}\nsize: {}%", self.status, self.percent));
    }

    fn mouse(&mut self, button: Button, state: State, x: i32, y: i32) {
        if (button, state) == (Button::Left, State::Down) {
            self.picked = self.pick(x, y);
            self.status = report_pick(self.picked.map(|i| SPHERES[i].label));

            let seen =
                pick::by_feedback(x, y, || self.draw_with_names(), || self.camera.set_up_coords());
            if seen != self.picked.map(|i| i as u32) {
                let label = seen.map_or("nothing", |name| SPHERES[name as usize].label);
                self.status += &format!(", but the picture shows {label}");
            }
        }
    }

    fn keyboard(&mut self, key: Key) {
        match key {
            Key::Char('[') => self.percent = (self.percent - 10).max(10),
            Key::Char(']') => self.percent = (self.percent + 10).min(200),
            _ => {}
        }
    }

    fn camera(&mut self) -> Option<&mut Camera> {
        Some(&mut self.camera)
    }
}

fn main() -> ExitCode {
    let camera = Camera::new(Vec3::Y * 0.5, 10.0, 0.0, 18.0);
    Lesson::new("Projected rectangles", "lectures/09-projected-rectangles.md")
        .demo("click 190 240 \n wait 1 \n click 258 285 \n wait 1")
        .run(|| RectPick { camera, percent: 100, picked: None, status: String::new() })
}
