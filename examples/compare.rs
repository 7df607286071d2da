//! Every way to pick, on one scene. Click to see each method's answer and what it cost.
//! Keys 1 to 7 map the pixels where that method differs from the picture.
//! Notes: lectures/11-choosing-a-method.md

use picklab::glam::{Mat4, Vec3};
use picklab::glu::{self, View};
use picklab::palette::{self, Rgb};
use picklab::pick::{self, Ray, Region};
use picklab::shapes::Mesh;
use picklab::{App, Button, Camera, Image, Key, Lesson, State};
use picklab::{doselect, gl, overlay, report, report_pick, stage, text};
use std::process::ExitCode;
use std::time::Instant;

const HELP: &str = "Click to compare. 1 to 7: map where a method is wrong. Esc quits.";
const METHODS: [&str; 7] =
    ["extents", "colour", "selection", "shader", "feedback", "rectangles", "ray"];

struct Compare {
    objects: [(&'static str, Rgb, Mesh); 4],
    camera: Camera,
    /// The pixels where a method was wrong, and the view that it was wrong in.
    map: Option<(Vec<Region>, View)>,
    status: String,
}

impl Compare {
    fn new() -> Self {
        let object = |label: &'static str, color: Rgb, mesh: Mesh, at: [f32; 3], tilt: f32| {
            let place =
                Mat4::from_translation(at.into()) * Mat4::from_rotation_x(tilt.to_radians());
            (label, color, Mesh::join([(label, mesh, place)]))
        };
        let objects = [
            object("ring", palette::TEAL, Mesh::torus(0.22, 0.8, 16, 40), [-0.3, 0.1, 1.2], -20.0),
            object("ball", palette::CORAL, Mesh::sphere(0.9, 32, 24), [-1.0, 0.6, -0.8], 0.0),
            object("cone", palette::GOLD, Mesh::cone(0.7, 2.0, 32, 1), [1.3, -0.7, 0.2], -90.0),
            object("cube", palette::SKY, Mesh::cube(1.1), [0.6, 0.7, -1.2], 30.0),
        ];
        let camera = Camera::new(Vec3::NEG_Y * 0.5, 9.0, 10.0, 12.0);
        Self { objects, camera, map: None, status: String::new() }
    }

    fn draw(&self, color_of: impl Fn(u32, Rgb) -> Rgb) {
        for (name, (_, color, mesh)) in (0..).zip(&self.objects) {
            gl::LoadName(name);
            gl::color(color_of(name, *color));
            mesh.draw();
        }
    }

    fn pick(&self, method: &str, x: i32, y: i32) -> Option<u32> {
        let (draw, set_up_coords) =
            (|| self.draw(|_, color| color), || self.camera.set_up_coords());
        let view = View::current();
        let in_rectangle =
            |mesh: &Mesh| pick::screen_rect(mesh.bounds(), &view).filter(|r| r.contains(x, y));
        let depth =
            |mesh: &Mesh| glu::project(mesh.bounds().min.midpoint(mesh.bounds().max), &view);
        match method {
            "colour" => pick::by_color(x, y, draw, set_up_coords),
            "selection" => doselect(x, y, draw, set_up_coords).first().copied(),
            "shader" => pick::by_shader(x, y, draw, set_up_coords),
            "feedback" => pick::by_feedback(x, y, draw, set_up_coords),
            "extents" => self.nearest(|mesh| in_rectangle(mesh).map(|_| 0.0)), // a fixed order
            "rectangles" => self.nearest(|mesh| in_rectangle(mesh).and(depth(mesh)).map(|p| p.z)),
            _ => {
                let ray = Ray::through_pixel(x, y)?;
                self.nearest(|mesh| Some(ray.hit_mesh(mesh)?.distance))
            }
        }
    }

    fn nearest(&self, distance: impl Fn(&Mesh) -> Option<f32>) -> Option<u32> {
        let hits = (0..)
            .zip(&self.objects)
            .filter_map(|(name, object)| Some((name, distance(&object.2)?)));
        hits.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(name, _)| name)
    }

    /// Tries a grid of pixels against the whole id picture.
    fn map_mistakes(&mut self, method: &str) {
        gl::clear_color(palette::BLACK);
        gl::Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
        stage::unlit(|| self.draw(|name, _| pick::id_color(name + 1)));
        let ids = Image::capture();
        let (width, height) = ids.size();
        let step = width.max(height) / 120 + 1;
        let grid =
            (0..width / step).flat_map(|i| (0..height / step).map(move |j| (i * step, j * step)));
        let tried = grid.clone().count();
        let shown = |x: i32, y: i32| u32::from(ids.pixel(x, y)[0]).checked_sub(1);
        let wrong = grid.filter(|&(x, y)| self.pick(method, x, y) != shown(x, y));
        let wrong: Vec<Region> = wrong.map(|(x, y)| Region::around(x, y, step / 4)).collect();
        self.status = report(format!("{method}: differs at {} of {tried} pixels", wrong.len()));
        self.map = Some((wrong, View::current()));
    }
}

impl App for Compare {
    fn display(&mut self) {
        stage::clear();
        self.camera.apply();
        stage::light();
        self.draw(|_, color| color);
        if let Some((wrong, _)) = self.map.as_ref().filter(|(_, view)| *view == View::current()) {
            gl::color(palette::WHITE);
            overlay::in_pixels(|| {
                wrong.iter().for_each(|r| gl::Recti(r.left, r.top, r.right + 1, r.bottom + 1))
            });
        }
        text::top_left(palette::MIST, &format!("{HELP}\n{}", Camera::HELP));
        text::bottom_left(palette::WHITE, &self.status);
    }

    fn mouse(&mut self, button: Button, state: State, x: i32, y: i32) {
        if (button, state) == (Button::Left, State::Down) {
            let (mut answers, mut table) = (Vec::new(), String::new());
            for (key, method) in (1..).zip(METHODS) {
                self.pick(method, x, y); // the first pick pays for setting up
                let start = Instant::now();
                let name = self.pick(method, x, y);
                let cost = start.elapsed().as_micros();
                let label = name.map_or("nothing", |name| self.objects[name as usize].0);
                table += &format!("{key} {method:<11}{label:<8}{cost:>6} µs\n");
                answers.push(format!("{label} by {method}"));
            }
            report_pick(answers);
            self.status = format!("picked:\n{table}");
        }
    }

    fn keyboard(&mut self, key: Key) {
        if let Key::Char(digit @ '1'..='7') = key {
            self.map_mistakes(METHODS[digit as usize - '1' as usize]);
        }
    }

    fn camera(&mut self) -> Option<&mut Camera> {
        Some(&mut self.camera)
    }
}

fn main() -> ExitCode {
    Lesson::new("Choosing a method", "lectures/11-choosing-a-method.md")
        .needs_opengl(2, 1)
        .demo("key 6 \n wait 1 \n click 240 240 \n wait 1")
        .run(Compare::new)
}
