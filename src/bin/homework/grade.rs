//! Checks a class's work: one folder a student.

use crate::judge::{Failure, Verdict, judge};
use crate::{
    Result, checks, compile::Compiler, exercise::Exercise, process::printable, root, say, sources,
};
use picklab::Error;
use quick_xml::{Writer, events::BytesText};
use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

struct Grade<'a> {
    student: String,
    exercise: &'a str,
    verdicts: Vec<Verdict>,
}

impl Grade<'_> {
    fn failures(&self) -> impl Iterator<Item = &Failure> {
        self.verdicts.iter().filter_map(|verdict| verdict.failure.as_ref())
    }
}

fn submission(student: &Path, exercise: &Exercise) -> Option<PathBuf> {
    [student.to_owned(), student.join("examples")]
        .iter()
        .find_map(|folder| sources::find(folder, &exercise.program()))
}

/// With no exercises named, grades those that anyone has handed in.
pub fn grade(folder: &Path, mut exercises: Vec<Exercise>) -> Result<()> {
    let entries =
        fs::read_dir(std::path::absolute(folder)?).map_err(|cause| Error::file(folder, cause))?;
    let is_student = |entry: &fs::DirEntry| {
        entry.path().is_dir() && !entry.file_name().to_string_lossy().starts_with('.')
    };
    let mut students: Vec<PathBuf> =
        entries.flatten().filter(is_student).map(|entry| entry.path()).collect();
    students.sort();
    if exercises.is_empty() {
        exercises = Exercise::all()?;
        exercises.retain(|exercise| {
            students.iter().any(|student| submission(student, exercise).is_some())
        });
    }
    if students.is_empty() || exercises.is_empty() {
        return Err(Error::file(
            folder,
            "it holds no work; expected files such as STUDENT/my_cube_faces.rs",
        )
        .into());
    }

    let (compiler, mut grades) = (Compiler::new()?, Vec::new());
    let scratch = root().join(format!(".homework/grading-{}", std::process::id()));
    for (student, exercise) in
        students.iter().flat_map(|student| exercises.iter().map(move |e| (student, e)))
    {
        let checks = checks::read(&exercise.folder.join("checks.txt"))?;
        let judged = submission(student, exercise).ok_or_else(|| "Not handed in.".into());
        let verdicts = judged
            .and_then(|main| judge(&compiler, exercise, &main, &scratch))
            .unwrap_or_else(|why| {
                let failure = Some(Failure { explanation: why.to_string(), ..Failure::default() });
                checks
                    .into_iter()
                    .map(|check| Verdict { title: check.title, failure: failure.clone() })
                    .collect()
            });
        let student = printable(&student.file_name().unwrap_or_default().to_string_lossy());
        grades.push(Grade { student, exercise: &exercise.name, verdicts });
        show_progress(grades.len(), students.len() * exercises.len());
    }
    _ = fs::remove_dir_all(scratch);

    // An earlier sheet may have been marked up by hand.
    let names = (1..).map(|n| if n == 1 { "grades".into() } else { format!("grades-{n}") });
    let mut pairs = names
        .map(|name: String| ["csv", "xml"].map(|ending| folder.join(&name).with_extension(ending)));
    let [csv, xml] =
        pairs.find(|pair| pair.iter().all(|path| !path.exists())).expect("some number is free");
    write_csv(&csv, &grades).map_err(|cause| Error::file(&csv, cause))?;
    write_junit(&xml, &grades).map_err(|cause| Error::file(&xml, cause))?;
    say(format!("Wrote {} and {}", csv.display(), xml.display()));
    Ok(())
}

fn show_progress(done: usize, total: usize) {
    let end = if io::stderr().is_terminal() && done < total { '\r' } else { '\n' };
    eprint!("[{:<30}] {done}/{total}{end}", "#".repeat(30 * done / total));
}

/// A spreadsheet would take `=1+1` for a formula, and `007` for the number 7.
fn as_text(cell: &str) -> String {
    if cell.starts_with(|c: char| !c.is_alphabetic()) { format!("'{cell}") } else { cell.into() }
}

fn write_csv(path: &Path, grades: &[Grade]) -> Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all("\u{feff}".as_bytes())?; // tells Excel that this is UTF-8
    let mut sheet = csv::Writer::from_writer(file);
    sheet.write_record(["student", "exercise", "passed", "checks", "percent", "first failure"])?;
    for grade in grades {
        let total = grade.verdicts.len();
        let passed = total - grade.failures().count();
        let [passed, total, percent] =
            [passed, total, (100 * passed + total / 2) / total].map(|n| n.to_string());
        // Some spreadsheets split cells at semicolons, whatever the quotes say.
        let failure =
            grade.failures().next().map(|failure| failure.explanation.replace(['\n', ';'], " / "));
        let student = as_text(&grade.student.replace(';', ","));
        sheet.write_record([
            student,
            as_text(grade.exercise),
            passed,
            total,
            percent,
            as_text(&failure.unwrap_or_default()),
        ])?;
    }
    Ok(sheet.flush()?)
}

fn write_junit(path: &Path, grades: &[Grade]) -> io::Result<()> {
    let mut xml = Writer::new_with_indent(File::create_new(path)?, ' ', 2);
    let suites = xml.create_element("testsuites").write_inner_content(|xml| {
        for grade in grades {
            let name = format!("{}.{}", grade.student, grade.exercise);
            let [tests, failures] =
                [grade.verdicts.len(), grade.failures().count()].map(|n| n.to_string());
            let suite = xml.create_element("testsuite").with_attributes([
                ("name", &*name),
                ("tests", &tests),
                ("failures", &failures),
            ]);
            suite.write_inner_content(|xml| {
                grade.verdicts.iter().try_for_each(|verdict| write_case(xml, &name, verdict))
            })?;
        }
        Ok(())
    });
    suites.map(drop)
}

fn write_case(xml: &mut Writer<File>, class: &str, verdict: &Verdict) -> io::Result<()> {
    let case = xml
        .create_element("testcase")
        .with_attributes([("classname", class), ("name", &verdict.title)]);
    let Some(failure) = &verdict.failure else { return case.write_empty().map(drop) };
    let text = BytesText::new(&failure.explanation);
    case.write_inner_content(|xml| xml.create_element("failure").write_text_content(text).map(drop))
        .map(drop)
}
