//! Other drivers and window systems, as Mesa can imitate them.
#![cfg(target_os = "linux")]

use crate::common::*;
use std::process::Command;

#[test]
fn on_opengl_1_1_each_lesson_runs_or_says_what_it_needs() {
    let mut refused = Vec::new();
    for name in example_names() {
        let outcome =
            finish(example(&name).args(["--demo"]).env("MESA_GL_VERSION_OVERRIDE", "1.1"), "");
        if outcome.code != Some(0) {
            assert!(
                outcome
                    .complaints
                    .starts_with("error: cannot get OpenGL 2.1, which this lesson needs"),
                "{name}: {}",
                outcome.complaints
            );
            refused.push(name);
        }
    }
    refused.sort();
    assert_eq!(refused, ["chess", "compare", "editor", "shaderpick"]);
}

#[test]
fn with_no_display_each_example_says_so_and_saves_its_demo() {
    for name in example_names() {
        let folder = scratch();
        let outcome = finish(example_without_flags(&name).current_dir(&folder), "");
        assert_eq!((outcome.code, outcome.complaints.lines().count()), (Some(0), 1), "{name}");
        assert!(outcome.complaints.starts_with("There is no display"), "{}", outcome.complaints);
        assert!(folder.join(format!("{name}-demo.png")).exists());
    }
}

#[test]
fn the_doctor_tries_each_picker_and_says_what_to_do() {
    let doctor = |version: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_doctor"));
        finish(
            command
                .env_remove("DISPLAY")
                .env_remove("WAYLAND_DISPLAY")
                .env("MESA_GL_VERSION_OVERRIDE", version),
            "",
        )
        .printed
    };
    let (good, old) = (doctor("2.1"), doctor("1.1"));
    assert_eq!(good.matches("  ok  ").count(), 6, "{good}");
    assert!(good.contains("version       2.1") && good.contains("FAIL  there is no display"));
    assert!(
        old.contains("ok    doselect")
            && old.contains("FAIL  by_shader")
            && old.contains("Update the graphics driver"),
        "{old}"
    );
}
