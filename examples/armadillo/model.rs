//! The armadillo: a tree of parts, each made of cubes and hung from its parent by one joint.

use picklab::glam::{Mat4, Vec3, vec3};
use picklab::palette::{self, Rgb};
use picklab::{gl, shapes, stage};

const SKIN: Rgb = [240, 186, 160];
const PINK: Rgb = [236, 130, 134];
const PUPIL: Rgb = [70, 40, 30];
const ARMOUR: [Rgb; 2] = [[176, 128, 100], [146, 104, 86]];

/// A cube's centre, its size along each axis, and its colour.
type Block = ([f32; 3], [f32; 3], Rgb);

pub struct Part {
    pub label: &'static str,
    parent: Option<usize>,
    /// Where the part turns, in its parent's coordinates. This is the origin of its own.
    joint: Vec3,
    pub axis: Vec3,
    blocks: &'static [Block],
}

const fn part(label: &'static str, parent: usize, joint: Vec3, blocks: &'static [Block]) -> Part {
    Part { label, parent: Some(parent), joint, axis: Vec3::Z, blocks }
}

const HEAD_BLOCKS: &[Block] = &[
    ([0.25, 0.05, 0.0], [0.55, 0.5, 0.56], SKIN),
    ([0.24, 0.32, 0.0], [0.5, 0.08, 0.36], ARMOUR[0]),
    ([0.66, -0.06, 0.0], [0.4, 0.24, 0.28], SKIN),
    ([0.89, -0.03, 0.0], [0.1, 0.14, 0.18], PINK),
    ([0.43, 0.14, 0.22], [0.21, 0.17, 0.14], palette::WHITE),
    ([0.43, 0.14, -0.22], [0.21, 0.17, 0.14], palette::WHITE),
    ([0.49, 0.13, 0.24], [0.11, 0.11, 0.12], PUPIL),
    ([0.49, 0.13, -0.24], [0.11, 0.11, 0.12], PUPIL),
    ([0.14, 0.48, 0.22], [0.14, 0.38, 0.1], PINK),
    ([0.14, 0.48, -0.22], [0.14, 0.38, 0.1], PINK),
];

/// Defined once, and drawn four times.
const LEG: &[Block] =
    &[([0.0, -0.24, 0.0], [0.22, 0.48, 0.22], SKIN), ([0.07, -0.5, 0.0], [0.38, 0.1, 0.26], PINK)];

pub const BODY: usize = 0;
pub const SHELL: usize = 1;
pub const HEAD: usize = 2;
pub const TAIL: usize = 3;
pub const TIP: usize = 4;
pub const LEGS: [usize; 4] = [5, 6, 7, 8];

/// A part's name is its index here.
#[rustfmt::skip]
pub const PARTS: [Part; 9] = [
    Part { label: "body", parent: None, joint: Vec3::ZERO, axis: Vec3::Y,
           blocks: &[([0.0, -0.08, 0.0], [1.5, 0.5, 0.9], SKIN)] },
    part("shell", BODY, Vec3::ZERO, &[]),
    part("head", BODY, vec3(0.82, 0.0, 0.0), HEAD_BLOCKS),
    part("tail", BODY, vec3(-0.8, -0.08, 0.0), &[([-0.3, 0.0, 0.0], [0.6, 0.2, 0.22], ARMOUR[0])]),
    part("tip", TAIL, vec3(-0.58, 0.0, 0.0), &[([-0.24, 0.0, 0.0], [0.5, 0.11, 0.12], SKIN)]),
    part("front right leg", BODY, vec3(0.5, -0.25, 0.32), LEG),
    part("front left leg", BODY, vec3(0.5, -0.25, -0.32), LEG),
    part("back right leg", BODY, vec3(-0.5, -0.25, 0.32), LEG),
    part("back left leg", BODY, vec3(-0.5, -0.25, -0.32), LEG),
];

/// Each joint's angle, in degrees.
pub type Pose = [f32; PARTS.len()];

/// How to draw the parts.
pub struct Style<'a> {
    pub pose: Pose,
    /// The rotation at a part's joint.
    pub turn: &'a dyn Fn(usize) -> Mat4,
    pub colors_faces: bool,
    pub shows_axes: bool,
}

/// Draws a part, then its children inside its coordinates and under its name.
pub fn draw_part(index: usize, style: &Style) {
    let Part { joint, blocks, .. } = PARTS[index];
    gl::PushName(index as u32);
    gl::PushMatrix();
    gl::Translatef(joint.x, joint.y, joint.z);
    if index == SHELL {
        draw_shell(style);
    } else {
        gl::mult_matrix((style.turn)(index));
    }
    blocks.iter().for_each(|&block| draw_block(block, style));
    if style.shows_axes {
        draw_axes();
    }
    for child in (0..PARTS.len()).filter(|&child| PARTS[child].parent == Some(index)) {
        draw_part(child, style);
    }
    gl::PopMatrix();
    gl::PopName();
}

/// The plates open like a fan, all from the shell's one angle.
fn draw_shell(style: &Style) {
    for plate in -5..=5_i32 {
        let (shrink, color) =
            (plate.abs() as f32 * 0.04, ARMOUR[plate.unsigned_abs() as usize % 2]);
        gl::PushMatrix();
        gl::Rotatef(plate as f32 * (14.0 + style.pose[SHELL] / 5.0), 0.0, 0.0, 1.0);
        draw_block(([0.0, 0.48, 0.0], [0.5, 0.96 - shrink / 3.0, 1.3 - shrink], color), style);
        gl::PopMatrix();
    }
}

/// The scale has its own push and pop, so that it does not stretch the part's children.
fn draw_block((center, size, color): Block, style: &Style) {
    gl::PushMatrix();
    gl::Translatef(center[0], center[1], center[2]);
    gl::Scalef(size[0], size[1], size[2]);
    gl::color(color);
    if style.colors_faces {
        draw_colored_cube()
    } else {
        shapes::solid_cube(1.0)
    }
    gl::PopMatrix();
}

/// Red, green and blue face along x, y and z, and paler colours face the other way.
fn draw_colored_cube() {
    gl::Begin(gl::QUADS);
    for (axis, color) in Vec3::AXES.into_iter().zip([palette::CORAL, palette::TEAL, palette::SKY]) {
        for (normal, color) in [(axis, color), (-axis, palette::lighten(palette::lighten(color)))] {
            let right = vec3(normal.z, normal.x, normal.y);
            let up = normal.cross(right);
            gl::color(color);
            gl::normal(normal);
            for corner in [-right - up, right - up, right + up, up - right] {
                gl::vertex((normal + corner) / 2.0);
            }
        }
    }
    gl::End();
}

/// Squeezed into the nearest depths, so that they show through the cubes.
fn draw_axes() {
    gl::DepthRange(0.0, 0.01);
    stage::axes(0.35);
    gl::DepthRange(0.0, 1.0);
}
