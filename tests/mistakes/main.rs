//! Each mistake is blamed on its line, and its corrected twin draws no complaint.
#![cfg(debug_assertions)] // a release build does not look

mod cases;
mod oddities;

use cases::CASES;
use picklab::{Mistake, app::mistakes_in, gl};

fn found(program: impl FnOnce()) -> Vec<Mistake> {
    mistakes_in(100, 100, program).unwrap()
}

#[test]
fn each_mistake_is_reported_once_on_its_line() {
    let source: Vec<&str> = include_str!("cases.rs").lines().collect();
    for (kind, words, program) in CASES {
        let mistakes = found(|| program(true));
        let [mistake] = &mistakes[..] else { panic!("{kind}, {words}: {mistakes:#?}") };
        assert!(
            mistake.kind == *kind && mistake.message.contains(words),
            "{kind}, {words}: {mistake}"
        );
        assert!(mistake.place.file().ends_with("cases.rs"), "{mistake}");
        assert!(source[mistake.place.line() as usize - 1].ends_with("// blamed"), "{mistake}");
        assert!(std::path::Path::new(mistake.chapter).exists(), "{mistake}");
    }
}

#[test]
fn each_corrected_twin_is_silent() {
    for (kind, words, program) in CASES {
        assert_eq!(found(|| program(false)), [], "{kind}, {words}");
    }
}

#[test]
fn the_page_of_mistakes_has_each_kind_with_a_real_message() {
    let page = std::fs::read_to_string("docs/mistakes.md").unwrap();
    let mut rows: Vec<(&str, &str)> =
        (page.lines().filter_map(|line| line.strip_prefix("| `")?.split_once("` | ")))
            .map(|(kind, rest)| (kind, rest.split(" |").next().unwrap()))
            .collect();
    for (kind, _, program) in CASES {
        assert!(page.contains(&format!("| `{kind}` |")), "{kind}");
        let message = found(|| program(true)).remove(0).message;
        // What follows in brackets is the driver's own wording.
        rows.retain(|&row| row != (kind, message.split(" (the driver").next().unwrap()));
    }
    assert_eq!(rows, []);
}

#[test]
fn a_report_reads_like_a_compilers() {
    let (mistakes, line) = (found(|| gl::PopMatrix()), line!());
    let expected = format!(
        "error[stack-underflow]: `gl::PopMatrix()` failed: there is nothing to pop
  --> {}:{line}:38
   |
{line} |     let (mistakes, line) = (found(|| gl::PopMatrix()), line!());
   |                                      ^
   = fix: remove this pop, or add its push; matrices need the same matrix mode for both
   = read: lectures/13-matrix-stacks.md
",
        file!()
    );
    assert_eq!(mistakes[0].to_string(), expected);
}

#[test]
fn the_program_still_gets_its_own_errors() {
    found(|| {
        gl::LineWidth(-1.0);
        gl::Enable(gl::LINES);
        assert_eq!([gl::GetError(), gl::GetError()], [gl::INVALID_VALUE, gl::NO_ERROR]);
    });
}
