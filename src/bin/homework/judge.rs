//! Plays checks into a program, and says what it did wrong.

use crate::checks::{self, Check, Point, Step};
use crate::process::{self, printable};
use crate::signs::{Moment, Sign, wrong_order};
use crate::{Result, compile::Compiler, exercise::Exercise};
use picklab::Image;
use std::path::{Path, PathBuf};
use std::{collections::HashMap, fs, process::Command};

/// A long script gets a second more for each hundred steps.
const SECONDS_A_RUN: u64 = 10;
/// Printed at each step that we look at, to tell which output came before it.
const SEPARATOR: &str = "-- homework step --";

pub struct Verdict {
    pub title: String,
    pub failure: Option<Failure>,
}

#[derive(Clone, Default)]
pub struct Failure {
    pub explanation: String,
    /// A script that goes up to the failure, and the picture then.
    pub replay: Option<PathBuf>,
    pub picture: Option<PathBuf>,
}

/// Everything is written in `folder`, which is emptied first.
pub fn judge(
    compiler: &Compiler,
    exercise: &Exercise,
    main: &Path,
    folder: &Path,
) -> Result<Vec<Verdict>> {
    let checks = checks::read(&exercise.folder.join("checks.txt"))?;
    _ = fs::remove_dir_all(folder);
    fs::create_dir_all(folder)?;
    let program = compiler.build(main, folder)?;
    let mut verdicts = Vec::new();
    for (index, check) in checks.iter().enumerate() {
        let mut failure = program.as_ref().err().map(|why| Failure {
            explanation: format!("It does not compile: {why}"),
            ..Failure::default()
        });
        for &size in &check.sizes {
            if let (None, Ok(program)) = (&failure, &program) {
                failure = Trial {
                    check,
                    size,
                    program,
                    folder: folder.join(format!("check-{}", index + 1)),
                }
                .judge()?;
            }
        }
        verdicts.push(Verdict { title: check.title.clone(), failure });
    }
    _ = program.map(fs::remove_file);
    Ok(verdicts)
}

/// One check at one window size.
struct Trial<'a> {
    check: &'a Check,
    size: Point,
    program: &'a Path,
    folder: PathBuf,
}

impl Trial<'_> {
    /// Where a position of the check lies in this window, for a scene that fits its shorter side.
    fn place(&self, (x, y): Point) -> Point {
        let ((base_width, base_height), (width, height)) = (self.check.sizes[0], self.size);
        let zoom = f64::from(width.min(height)) / f64::from(base_width.min(base_height));
        let fit = |at: i32, base: i32, side: i32| {
            side / 2 + (f64::from(at - base / 2) * zoom).round() as i32
        };
        (fit(x, base_width, width), fit(y, base_height, height))
    }

    fn placed(&self, sign: &Sign) -> Sign {
        let mut sign = sign.clone();
        if let Sign::Pixel(at, _) | Sign::Differs { at: Some(at), .. } = &mut sign {
            *at = self.place(*at);
        }
        sign
    }

    /// A line of script with its positions placed, and with `is_flipped` mirrored top to bottom.
    fn action(&self, line: &str, is_flipped: bool) -> String {
        let mut words: Vec<String> = line.split_whitespace().map(String::from).collect();
        if matches!(words[0].to_lowercase().as_str(), "move" | "click" | "drag") {
            for pair in words[1..].chunks_exact_mut(2) {
                if let (Ok(x), Ok(y)) = (pair[0].parse(), pair[1].parse()) {
                    let (x, y) = self.place((x, y));
                    (pair[0], pair[1]) = (
                        x.to_string(),
                        if is_flipped { self.size.1 - 1 - y } else { y }.to_string(),
                    );
                }
            }
        }
        words.join(" ")
    }

    fn actions(&self, steps: &[Step]) -> Vec<String> {
        steps
            .iter()
            .filter_map(|step| {
                if let Step::Do(line) = step { Some(self.action(line, false)) } else { None }
            })
            .collect()
    }

    /// A moment for each step that is not an action, or why the program did not get through.
    fn play(&self, is_flipped: bool) -> Result<std::result::Result<Vec<Moment>, String>> {
        let (mut script, mut count) = (String::new(), 0);
        for step in &self.check.steps {
            script += &match step {
                Step::Do(line) => self.action(line, is_flipped) + "\n",
                _ => {
                    count += 1;
                    format!("screenshot {count}.png\necho {SEPARATOR}\n")
                }
            };
        }
        let folder = self.folder.join("run");
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("script.txt"), script)?;
        let mut command = Command::new(self.program);
        command.args([
            "--headless",
            "--script",
            "script.txt",
            "--size",
            &format!("{}x{}", self.size.0, self.size.1),
        ]);
        let ending = process::run(
            command.current_dir(&folder).env("RUST_BACKTRACE", "0"),
            &folder,
            SECONDS_A_RUN + self.check.steps.len() as u64 / 100,
        )?;

        let mut last_line = None;
        let moment = |(number, printed): (usize, &str)| {
            let new_lines: Vec<String> =
                printed.lines().map(printable).filter(|line| !line.trim().is_empty()).collect();
            last_line = new_lines.last().cloned().or(last_line.take());
            let picture = Image::open(&folder.join(format!("{number}.png"))).ok()?;
            Some(Moment { picture, last_line: last_line.clone(), new_lines })
        };
        let moments: Vec<Moment> =
            (1..=count).zip(ending.printed.split(SEPARATOR)).map_while(moment).collect();
        _ = fs::remove_dir_all(&folder);
        let early = (moments.len() < count).then(|| "it quit before the script ended".into());
        Ok(ending.failure.or(early).map_or(Ok(moments), Err))
    }

    /// The step that fails first, what was seen, any advice, and the picture.
    fn first_failure(
        &self,
        moments: &[Moment],
    ) -> Option<(usize, &Sign, String, Option<String>, Image)> {
        let looked_at =
            self.check.steps.iter().enumerate().filter(|(_, step)| !matches!(step, Step::Do(_)));
        let mut marks = HashMap::new();
        for ((index, step), moment) in looked_at.zip(moments) {
            match step {
                Step::Mark(name) => _ = marks.insert(name.as_str(), &moment.picture),
                Step::Expect(sign, slips) => {
                    let (holds, seen) = self.placed(sign).observe(moment, &marks);
                    if !holds {
                        let slip = slips
                            .iter()
                            .find(|(sign, _)| self.placed(sign).observe(moment, &marks).0);
                        let advice =
                            slip.map(|slip| slip.1.clone()).or_else(|| wrong_order(sign, moment));
                        return Some((index, sign, seen, advice, moment.picture.clone()));
                    }
                }
                Step::Do(_) => {}
            }
        }
        None
    }

    fn judge(&self) -> Result<Option<Failure>> {
        let (mut steps, mut picture) = (&self.check.steps[..], None);
        let outcome = match self.play(false)? {
            Err(why) => format!("Seen:     {why}"),
            Ok(moments) => {
                let Some((index, sign, seen, mut advice, mut image)) = self.first_failure(&moments)
                else {
                    return Ok(None);
                };
                steps = &steps[..index];
                let does_better_flipped = |moments: Vec<Moment>| {
                    self.first_failure(&moments).is_none_or(|failure| failure.0 > index)
                };
                if advice.is_none()
                    && matches!(sign, Sign::Line(text) if !text.contains("nothing"))
                    && self.play(true)?.is_ok_and(does_better_flipped)
                {
                    advice = Some("it works with the mouse mirrored top to bottom, so y is not flipped, or is flipped twice".into());
                }
                self.spot(sign, steps).into_iter().for_each(|(x, y)| image.mark(x, y));
                image.save(picture.insert(self.folder.join("seen.png")))?;
                let advice =
                    advice.map(|advice| format!("\nLikely:   {advice}")).unwrap_or_default();
                format!("Expected: {}\nSeen:     {seen}{advice}", self.placed(sign).describe())
            }
        };
        let (actions, (width, height), replay) =
            (self.actions(steps), self.size, self.folder.join("replay.txt"));
        fs::write(&replay, format!("resize {width} {height}\n{}\nwait 3\n", actions.join("\n")))?;
        let (earlier, last) = actions.split_at(actions.len().saturating_sub(6));
        let done = if actions.is_empty() { "nothing".into() } else { last.join("; ") };
        let explanation = format!(
            "Done:     at {width}x{height}: {}{done}\n{outcome}",
            if earlier.is_empty() { "" } else { "... " }
        );
        Ok(Some(Failure { explanation, replay: Some(replay), picture }))
    }

    /// The pixel that was looked at, or else where the mouse last went.
    fn spot(&self, sign: &Sign, steps: &[Step]) -> Option<Point> {
        if let Sign::Pixel(at, _) | Sign::Differs { at: Some(at), .. } = sign {
            return Some(self.place(*at));
        }
        self.actions(steps).iter().rev().find_map(|action| {
            let numbers: Vec<i32> =
                action.split(' ').filter_map(|word| word.parse().ok()).collect();
            numbers.last_chunk().map(|&[x, y]| (x, y))
        })
    }
}
