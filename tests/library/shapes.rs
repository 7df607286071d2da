//! GLUT's shapes.

use crate::scene::*;
use picklab::glam::{Vec3, vec3};
use picklab::pick::feedback_tokens;
use picklab::shapes::{self, Bounds, Mesh};
use picklab::{Image, gl};
use std::f32::consts::PI;

#[test]
fn solids_have_gluts_size_and_orientation_and_face_outwards() {
    let upright = Bounds { min: vec3(-2.0, -2.0, 0.0), max: vec3(2.0, 2.0, 3.0) };
    for (mesh, bounds, volume) in [
        (Mesh::cube(3.0), Bounds::around(Vec3::ZERO, Vec3::splat(1.5)), 27.0),
        (Mesh::sphere(2.0, 80, 80), Bounds::around(Vec3::ZERO, Vec3::splat(2.0)), PI * 32.0 / 3.0),
        (Mesh::cone(2.0, 3.0, 80, 3), upright, PI * 4.0),
        (Mesh::cylinder(2.0, 3.0, 80, 3), upright, PI * 12.0),
        (Mesh::torus(0.5, 2.0, 80, 80), Bounds::around(Vec3::ZERO, vec3(2.5, 2.5, 0.5)), PI * PI),
    ] {
        assert!(
            mesh.bounds().min.abs_diff_eq(bounds.min, 1e-5)
                && mesh.bounds().max.abs_diff_eq(bounds.max, 1e-5)
        );
        let mut enclosed = 0.0;
        for (face, vertices) in mesh.triangles().iter().enumerate() {
            let [a, b, c] = mesh.triangle(face);
            enclosed += a.dot(b.cross(c)) / 6.0;
            let facing = (b - a).cross(c - a).normalize();
            for normal in vertices.map(|vertex| mesh.normals()[vertex as usize]) {
                assert!(normal.is_normalized() && normal.dot(facing) > 0.99, "{normal} {facing}");
            }
        }
        assert!((enclosed / volume - 1.0).abs() < 0.005, "{enclosed} is not {volume}");
    }
}

#[test]
fn each_shape_draws_as_many_pieces_as_its_arguments_say() {
    let shapes: [(fn(), usize, usize); 11] = [
        (|| shapes::solid_cube(0.5), 3, 12),
        (|| shapes::solid_sphere(0.5, 8, 5), 3, 2 * 8 * 4),
        (|| shapes::solid_cone(0.5, 0.5, 8, 2), 3, 8 * 3 + 8),
        (|| shapes::solid_cylinder(0.5, 0.5, 8, 2), 3, 8 * 4 + 16),
        (|| shapes::solid_torus(0.2, 0.5, 5, 8), 3, 2 * 5 * 8),
        (|| shapes::wire_cube(0.5), 2, 24),
        (|| shapes::wire_sphere(0.5, 8, 5), 2, 8 * 5 + 8 * 4),
        (|| shapes::wire_cone(0.5, 0.5, 8, 2), 2, 8 * 4),
        (|| shapes::wire_cylinder(0.5, 0.5, 8, 2), 2, 8 * 5),
        (|| shapes::wire_torus(0.2, 0.5, 5, 8), 2, 8 * 11),
        (|| shapes::solid_sphere(0.5, -3, 0), 3, 0),
    ];
    with_gl(|| {
        for (draw, corners, count) in shapes {
            let tokens = feedback_tokens(gl::_2D, draw);
            assert!(tokens.iter().all(|token| token.vertices().len() == corners));
            assert_eq!(tokens.len(), count);
        }
    });
}

#[test]
fn a_solid_ignores_the_programs_arrays_and_leaves_them_as_they_were() {
    with_gl(|| {
        gl::EnableClientState(gl::COLOR_ARRAY);
        gl::BindBuffer(gl::ARRAY_BUFFER, 7);
        gl::Color3ub(1, 2, 3);
        let list = compile(|| shapes::solid_sphere(0.5, 9, 9));
        for draw in [&|| shapes::solid_sphere(0.5, 9, 9), &|| gl::CallList(list)] as [&dyn Fn(); 2]
        {
            gl::Clear(gl::COLOR_BUFFER_BIT);
            draw();
            assert_eq!(Image::capture().pixel(50, 50), [1, 2, 3]);
        }
        let settings = [gl::COLOR_ARRAY, gl::VERTEX_ARRAY, gl::ARRAY_BUFFER_BINDING];
        assert_eq!(settings.map(gl::get_integer), [1, 0, 7]);
    });
}
