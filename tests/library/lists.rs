//! A display list picks as its calls would.

use crate::scene::*;
use picklab::glam::{Mat4, Vec3};
use picklab::{Image, gl};
use std::f32::consts::PI;

fn mixed_primitives() {
    gl::Begin(gl::TRIANGLES);
    [(0, 0), (10, 0), (0, 10)].into_iter().for_each(|(x, y)| gl::Vertex2i(x, y));
    gl::End();
    square(0.0);
    gl::Begin(gl::LINES);
    gl::Vertex2f(90.5, 0.0);
    gl::Vertex2f(90.5, 100.0);
    gl::End();
}

/// Built as GLU builds it: a fan at each pole and quad strips between.
fn glu_sphere() {
    let point = |slice: i32, stack: i32| {
        let (around, down) = (slice as f32 * PI / 10.0, stack as f32 * PI / 20.0);
        let normal = Vec3::new(around.sin() * down.sin(), around.cos() * down.sin(), down.cos());
        gl::normal(normal);
        gl::vertex(normal * Vec3::new(30.0, 30.0, 0.5) + Vec3::new(50.0, 50.0, 0.0));
    };
    for (pole, ring) in [(0, 1), (20, 19)] {
        gl::Begin(gl::TRIANGLE_FAN);
        point(0, pole);
        (0..=20).for_each(|slice| point(slice, ring));
        gl::End();
    }
    for stack in 1..19 {
        gl::Begin(gl::QUAD_STRIP);
        (0..=20).for_each(|slice| [stack + 1, stack].into_iter().for_each(|s| point(slice, s)));
        gl::End();
    }
}

fn named(list: u32) -> impl Fn() + Copy {
    move || {
        gl::LoadName(1);
        gl::CallList(list);
    }
}

#[test]
fn every_kind_of_primitive_in_a_list_is_picked() {
    with_gl(|| {
        let (mixed, sphere) = (compile(mixed_primitives), compile(glu_sphere));
        for at in [(2, 97), (50, 50), (90, 10)] {
            assert_pick(at, Some(1), named(mixed));
        }
        assert_pick((10, 10), None, named(mixed));
        assert_pick((65, 60), Some(1), named(sphere));
    });
}

#[test]
fn lists_are_safe_in_selection_mode_entered_by_hand() {
    with_gl(|| {
        load_projection(|| gl::Ortho(60.0, 70.0, 60.0, 70.0, -1.0, 1.0));
        gl::select_buffer(64);
        for list in [compile(mixed_primitives), compile(glu_sphere)] {
            gl::RenderMode(gl::SELECT);
            gl::call_lists(&[list]);
            assert_eq!(gl::RenderMode(gl::RENDER), 1);
        }
    });
}

#[test]
fn names_matrices_and_depth_settings_inside_nested_lists_count() {
    with_gl(|| {
        let inner = compile(|| {
            gl::mult_matrix(Mat4::from_translation(Vec3::X * 15.0));
            gl::Color3f(1.0, 1.0, 1.0);
            named_square(2, -0.5);
        });
        let outer = compile(|| {
            gl::Enable(gl::DEPTH_TEST);
            named_square(1, 0.0);
            gl::CallList(inner);
        });
        assert_eq!(select_middle(|| gl::CallList(outer)), [1, 2]);
        assert_pick((90, 50), Some(2), || gl::CallList(outer));
    });
}

#[test]
fn lists_can_be_replaced_deleted_and_called_by_offset() {
    with_gl(|| {
        let list = compile(|| named_square(1, 0.0));
        let outer = compile(|| {
            gl::ListBase(list - 1);
            // SAFETY: one value of two bytes.
            unsafe { gl::CallLists(1, gl::_2_BYTES, [0_u8, 1].as_ptr().cast()) };
        });
        assert_pick((50, 50), Some(1), || gl::CallList(outer));
        gl::NewList(list, gl::COMPILE);
        named_square(2, 0.0);
        gl::CallList(list); // GL stops a list that calls itself
        gl::EndList();
        assert_pick((50, 50), Some(2), || gl::CallList(outer));
        gl::DeleteLists(list, 1);
        assert_pick((50, 50), None, || gl::CallList(outer));
    });
}

#[test]
fn a_list_first_compiled_during_a_pick_draws_in_full_later() {
    with_gl(|| {
        assert_pick((50, 50), Some(1), || {
            gl::NewList(5, gl::COMPILE_AND_EXECUTE);
            gl::Color3ub(1, 2, 3);
            named_square(1, 0.0);
            gl::EndList();
        });
        load_projection(pixel_coords);
        gl::CallList(5);
        assert_eq!(Image::capture().pixel(50, 50), [1, 2, 3]);
    });
}

#[test]
fn a_bezier_patch_in_a_list_is_picked() {
    with_gl(|| {
        let list = compile(|| {
            let net =
                [[20.0, 20.0, 0.0], [80.0, 20.0, 0.0], [20.0, 80.0, 0.0], [80.0, 80.0, 0.0_f32]];
            // SAFETY: 2 x 2 points of 3 floats.
            unsafe {
                gl::Map2f(gl::MAP2_VERTEX_3, 0.0, 1.0, 3, 2, 0.0, 1.0, 6, 2, net.as_ptr().cast())
            };
            gl::Enable(gl::MAP2_VERTEX_3);
            gl::MapGrid2f(4, 0.0, 1.0, 4, 0.0, 1.0);
            gl::EvalMesh2(gl::FILL, 0, 4, 0, 4);
        });
        assert_pick((70, 30), Some(1), named(list));
        assert_pick((90, 30), None, named(list));
    });
}
