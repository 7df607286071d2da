//! Chess pieces picked by id, with the id picture beside them.
//! Click a piece. Its id is drawn as a shade of red, so dark that the lower panel has to boost it.
//! Notes: lectures/06-chess.md

use picklab::glam::{Mat4, Vec3};
use picklab::overlay::Pane;
use picklab::palette::{self, Rgb};
use picklab::shapes::Mesh;
use picklab::{App, Button, Camera, Lesson, State, gl, pick, report_pick, stage, text};
use std::process::ExitCode;

const KINDS: [&str; 6] = ["pawn", "rook", "knight", "bishop", "queen", "king"];
const BACK_ROW: [usize; 8] = [1, 2, 3, 4, 5, 3, 2, 1];

struct Piece {
    kind: usize,
    is_white: bool,
    file: u8,
    rank: u8,
}

struct Chess {
    /// A piece's name is its index here, and its id is one more: 0 is the black background.
    pieces: Vec<Piece>,
    meshes: [Mesh; 6],
    camera: Camera,
    selected: Option<u32>,
    status: String,
}

impl Chess {
    fn new() -> Self {
        let squares =
            [0, 1, 6, 7].into_iter().flat_map(|rank| (0..8).map(move |file| (file, rank)));
        let piece = |(file, rank): (u8, u8)| {
            let kind = if rank == 0 || rank == 7 { BACK_ROW[usize::from(file)] } else { 0 };
            Piece { kind, is_white: rank < 2, file, rank }
        };
        let camera = Camera::new(Vec3::NEG_Y * 0.3, 17.0, 20.0, 38.0);
        let (pieces, meshes) = (squares.map(piece).collect(), std::array::from_fn(carve));
        Self { pieces, meshes, camera, selected: None, status: String::new() }
    }

    fn draw_pieces(&self, color_of: impl Fn(u32, &Piece) -> Rgb) {
        for (name, piece) in (0..).zip(&self.pieces) {
            gl::LoadName(name);
            gl::color(color_of(name, piece));
            gl::PushMatrix();
            gl::Translatef(f32::from(piece.file) - 3.5, 0.0, 3.5 - f32::from(piece.rank));
            gl::Rotatef(if piece.is_white { 40.0 } else { 220.0 }, 0.0, 1.0, 0.0);
            gl::Rotatef(-90.0, 1.0, 0.0, 0.0); // the meshes stand along z
            self.meshes[piece.kind].draw();
            gl::PopMatrix();
        }
    }

    fn draw_with_names(&self) {
        self.draw_pieces(|name, piece| match piece.is_white {
            _ if self.selected == Some(name) => palette::CORAL,
            true => [250, 240, 220],
            false => [92, 104, 140],
        });
    }

    fn draw_id_panel(&self, pane: Pane, label: &str, color: fn(u8) -> Rgb) {
        pane.fill(palette::BLACK);
        pane.set_viewport();
        self.camera.apply();
        stage::unlit(|| self.draw_pieces(|name, _| color(name as u8 + 1)));
        let caption =
            Pane { top: pane.top + pane.height * 9 / 10, height: pane.height / 10, ..pane };
        text::Grid::fit(caption, 12, 1).write(1, 0, palette::MIST, label);
    }
}

impl App for Chess {
    fn display(&mut self) {
        stage::clear();
        self.draw_id_panel(Pane::new(0.67..1.0, 0.0..0.497), "true ids", |id| [id, 0, 0]);
        self.draw_id_panel(Pane::new(0.67..1.0, 0.503..1.0), "ids times 7", |id| [id * 7; 3]);

        // The board comes last, so that its viewport and camera are current when a click comes.
        Pane::new(0.0..0.667, 0.0..1.0).set_viewport();
        self.camera.apply();
        stage::light();
        stage::unlit(draw_board);
        self.draw_with_names();
        text::top_left(palette::MIST, &format!("Click a piece. Esc quits.\n{}", Camera::HELP));
        text::bottom_left(palette::WHITE, &self.status);
    }

    fn mouse(&mut self, button: Button, state: State, x: i32, y: i32) {
        if (button, state) == (Button::Left, State::Down) {
            let set_up_coords = || self.camera.set_up_coords();
            self.selected = pick::by_color(x, y, || self.draw_with_names(), set_up_coords);
            self.status = report_pick(self.selected.map(|name| {
                let Piece { kind, is_white, file, rank } = self.pieces[name as usize];
                let (side, file) =
                    (if is_white { "white" } else { "black" }, char::from(b'a' + file));
                format!("{side} {} on {file}{} (id {})", KINDS[kind], rank + 1, name + 1)
            }));
        }
    }

    fn camera(&mut self) -> Option<&mut Camera> {
        Some(&mut self.camera)
    }
}

fn draw_board() {
    gl::PushMatrix();
    gl::Translatef(0.0, -0.01, 0.0); // just under the pieces' bases
    gl::Rotatef(-90.0, 1.0, 0.0, 0.0);
    for (x, y) in (-4..4).flat_map(|x| (-4..4).map(move |y| (x, y))) {
        gl::color(if (x + y) % 2 == 0 { [44, 110, 104] } else { [150, 190, 176] });
        gl::Recti(x, y, x + 1, y + 1);
    }
    gl::PopMatrix();
}

/// Turns a piece on a lathe, from pairs of radius and height, then adds what a lathe cannot make.
#[rustfmt::skip]
fn carve(kind: usize) -> Mesh {
    let at = |x: f32, y: f32, z: f32| Mat4::from_translation(Vec3::new(x, y, z));
    let block = |place: Mat4, size: [f32; 3]| (Mesh::cube(1.0), place * Mat4::from_scale(size.into()));
    let ball = |radius: f32, z: f32| (Mesh::sphere(radius, 16, 10), at(0.0, 0.0, z));
    let round = |i: u8, count: f32| Mat4::from_rotation_z((f32::from(i) * 360.0 / count).to_radians());
    let lean = |degrees: f32| Mat4::from_rotation_y(degrees.to_radians());
    let (outline, extras): (&[(f32, f32)], _) = match KINDS[kind] {
        "pawn" => (&[(0.09, 0.5), (0.18, 0.54), (0.0, 0.6)], vec![ball(0.16, 0.7)]),
        "rook" => (&[(0.19, 0.7), (0.28, 0.78), (0.28, 0.92), (0.0, 0.92)],
            (0..5).map(|i| block(round(i, 5.0) * at(0.22, 0.0, 0.98), [0.1, 0.17, 0.14])).collect()),
        "knight" => (&[(0.0, 0.24)], vec![
            block(at(-0.04, 0.0, 0.55) * lean(-12.0), [0.3, 0.16, 0.74]),
            block(at(0.1, 0.0, 0.88) * lean(25.0), [0.6, 0.2, 0.24]),
            block(at(-0.14, 0.0, 1.07) * lean(-12.0), [0.08, 0.14, 0.2])]),
        "bishop" => (&[(0.09, 0.72), (0.2, 0.76), (0.1, 0.82), (0.17, 0.94), (0.14, 1.06), (0.0, 1.25)],
            vec![ball(0.05, 1.26)]),
        "queen" => (&[(0.1, 0.95), (0.23, 1.0), (0.12, 1.06), (0.24, 1.36), (0.0, 1.38)],
            (0..8).map(|i| (Mesh::cone(0.05, 0.16, 8, 1), round(i, 8.0) * at(0.19, 0.0, 1.35))).collect()),
        _ => (&[(0.11, 1.0), (0.24, 1.05), (0.13, 1.11), (0.22, 1.4), (0.0, 1.48)], vec![
            block(at(0.0, 0.0, 1.62), [0.08, 0.08, 0.36]), block(at(0.0, 0.0, 1.66), [0.27, 0.08, 0.08])]),
    };
    let foot = [(0.0, 0.0), (0.34, 0.0), (0.34, 0.1), (0.24, 0.2)];
    let body = (Mesh::lathe(&[&foot, outline].concat(), 20), Mat4::IDENTITY);
    Mesh::join([body].into_iter().chain(extras).map(|(mesh, place)| (KINDS[kind], mesh, place)))
}

fn main() -> ExitCode {
    Lesson::new("Chess", "lectures/06-chess.md")
        .needs_opengl(2, 1)
        .size(960, 600)
        .demo("click 355 165 \n wait 1 \n click 283 400 \n wait 1")
        .run(Chess::new)
}
