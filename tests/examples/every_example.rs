//! What holds for each example.

use crate::common::*;
use picklab::Image;
use std::collections::HashSet;

#[test]
fn with_no_display_it_says_so_and_saves_its_demo() {
    for name in example_names() {
        let folder = scratch();
        let outcome = finish(example(&name).current_dir(&folder), "");
        assert_eq!(outcome.code, Some(0), "{name}: {}", outcome.complaints);
        assert!(outcome.complaints.starts_with("There is no display"), "{name}");
        assert_eq!(outcome.complaints.lines().count(), 1, "{name}: {}", outcome.complaints);

        let picture = folder.join(format!("{name}-demo.png"));
        assert!(outcome.printed.trim_end().ends_with(picture.to_str().unwrap()), "{name}");
        let image = Image::open(&picture).unwrap();
        assert!(image.pixels().iter().collect::<HashSet<_>>().len() > 20, "{name} is blank");
    }
}

#[test]
fn help_names_the_chapter_that_the_source_does() {
    for (name, file) in examples() {
        let source = std::fs::read_to_string(&file).unwrap();
        let chapter = source.lines().find_map(|line| line.strip_prefix("//! Notes: ")).unwrap();
        assert!(root().join(chapter).exists(), "{chapter}");
        assert!(!source.contains("unsafe"), "{file:?}");

        let outcome = finish(example(&name).arg("--help"), "");
        assert_eq!(outcome.code, Some(0));
        assert!(outcome.printed.lines().next().unwrap().contains(chapter), "{file:?}");
        assert!(outcome.printed.contains("--screenshot FILE.png"));
    }
}

#[test]
fn odd_windows_and_stray_input_do_no_harm() {
    let keys: String = ('a'..='z').map(|key| format!("key {key};")).collect();
    let script = format!(
        "resize 1 1; click 0 0; resize 3 400; drag 1 200 -900 9000; resize 0 0; click 5 5; wait 0.1;\
         resize 401 2; click 400 1; release; scale 2; resize 90 70; move 45 35; press; press right;\
         {keys} key space; scroll -1000; scroll 1000; move -1000000 1000000; release; wait 0.1"
    );
    for name in example_names() {
        assert_eq!(play(&name, &script).last_frame.size(), (90, 70));
    }
}
