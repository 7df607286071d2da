//! The editor's documents and files, with no window.
#![allow(dead_code)] // the rest of these modules is used by the editor itself

#[path = "../../examples/editor/commands.rs"]
mod commands;
#[path = "../common/mod.rs"]
mod common;
#[path = "../../examples/editor/document.rs"]
mod document;
#[path = "../../examples/editor/shape.rs"]
mod shape;
#[path = "../../examples/editor/storage.rs"]
mod storage;

use commands::Command;
use common::{root, scratch};
use document::Document;
use picklab::glam::{Mat4, Quat, Vec3};
use shape::{KINDS, Kind, Shape};
use std::fs;

fn random_edit(document: &mut Document, random: &mut fastrand::Rng) {
    let count = document.scene.shapes.len();
    document.scene.selection = (0..count).filter(|_| random.u8(..3) == 0).collect();
    let reach = [1.0, 1.0, 1e9, f32::INFINITY][random.usize(..4)];
    let vector = (Vec3::new(random.f32(), random.f32(), random.f32()) - 0.3) * reach;
    let commands = [
        Command::Add(KINDS[random.usize(..5)], vector),
        Command::Duplicate,
        Command::Recolor,
        Command::Delete,
        Command::Move(vector),
        Command::Rotate(Quat::from_scaled_axis(vector.clamp(-Vec3::ONE, Vec3::ONE))),
        Command::Scale(vector),
    ];
    document.edit(|scene| scene.apply(commands[random.usize(..7)]));
}

fn version_1() -> Vec<Shape> {
    storage::load(&root().join("tests/editor/version-1.json")).unwrap()
}

#[test]
fn any_edits_undone_give_back_the_starting_document() {
    for seed in 0..300 {
        let (random, mut document) =
            (&mut fastrand::Rng::with_seed(seed), Document::new(version_1(), None));
        for _ in 0..40 {
            match random.u8(..6) {
                0 => document.undo(),
                1 => document.redo(),
                _ => random_edit(&mut document, random),
            }
            assert!(
                document.scene.selection.iter().all(|&index| index < document.scene.shapes.len())
            );
        }
        (0..40).for_each(|_| document.redo());
        let end = document.scene.shapes.clone();
        (0..40).for_each(|_| document.undo());
        assert!(
            document.scene.shapes == version_1() && !document.has_unsaved_changes(),
            "seed {seed}"
        );
        (0..40).for_each(|_| document.redo());
        assert_eq!(document.scene.shapes, end, "seed {seed}");
    }
}

#[test]
fn any_scene_saved_and_reopened_is_exactly_the_same() {
    let path = scratch().join("scene.json");
    for seed in 0..40 {
        let (random, mut document) =
            (&mut fastrand::Rng::with_seed(seed), Document::new(version_1(), None));
        (0..30).for_each(|_| random_edit(&mut document, random));
        storage::save(&path, &document.scene.shapes).unwrap();
        assert_eq!(storage::load(&path).unwrap(), document.scene.shapes, "seed {seed}");
    }
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn version_1_opens_whole() {
    let shapes = version_1();
    assert_eq!(shapes.iter().map(|shape| shape.kind).collect::<Vec<Kind>>(), KINDS);
    let [x, y, z] = [10_f32, 20.0, 30.0].map(f32::to_radians);
    let turn = Mat4::from_rotation_y(y) * Mat4::from_rotation_x(x) * Mat4::from_rotation_z(z);
    let matrix = Mat4::from_translation(Vec3::new(-2.0, 0.5, 0.25))
        * turn
        * Mat4::from_scale(Vec3::new(1.0, 2.0, 0.5));
    assert!(shapes[1].matrix().abs_diff_eq(matrix, 1e-6) && shapes[1].color == [235, 104, 92]);
}

fn open(text: &str) -> Result<Vec<Shape>, String> {
    let path = scratch().join("scene.json");
    fs::write(&path, text).unwrap();
    storage::load(&path).map_err(|error| error.to_string().replace(path.to_str().unwrap(), "FILE"))
}

#[test]
fn a_file_edited_by_hand_opens() {
    let text = "\u{feff}{\"shapes\": [\r\n {\"position\": [1, 2, 3e0], \"kind\": \"cone\"}\r\n], \"version\": 1}\r\n";
    assert_eq!(open(text).unwrap(), [Shape::new(Kind::Cone, Vec3::new(1.0, 2.0, 3.0))]);
    assert_eq!(open(r#"{"version": 1}"#).unwrap(), []);
}

#[test]
fn a_bad_file_is_named_with_the_place() {
    let with = |shape: &str| format!("{{\"version\": 1, \"shapes\": [\n{{\"kind\": {shape}}}]}}");
    for (text, cause, place) in [
        (String::new(), "EOF while parsing", "line 1"),
        (with(r#""box", "position": [1, 2"#), "expected", "line 2"),
        (with(r#""box", "postion": [1, 2, 3]"#), "unknown field `postion`", "line 2"),
        (with(r#""cube""#), "unknown variant `cube`", "line 2"),
        (with(r#""box", "position": [1e999, 0, 0]"#), "out of range", "line 2"),
        (with(r#""box", "position": [NaN, 0, 0]"#), "expected value", "line 2"),
        (with(r#""box", "scale": [1, 0, 1]"#), "0 is not from 0.001 to 100000", "line 2"),
        (with(r#""box", "color": [300, 0, 0]"#), "300", "line 2"),
        (r#"{"shapes": []}"#.into(), "missing field `version`", "line 1"),
        (
            r#"{"version": 2, "lights": []}"#.into(),
            "this editor reads version 1",
            "\"version\" is 2",
        ),
        (
            format!(
                r#"{{"version":1,"shapes":[{}]}}"#,
                vec![r#"{"kind":"box"}"#; 100_001].join(",")
            ),
            "limit is 100000",
            "100001",
        ),
        (" ".repeat((64 << 20) + 1), "may hold 64 MiB", ""),
    ] {
        let message = open(&text).unwrap_err();
        assert!(
            message.starts_with("FILE: ") && message.contains(cause) && message.contains(place),
            "{message}"
        );
    }
}
