//! Does something again on each save.

use crate::sources::{self, Sources};
use crate::{Result, compile::Compiler, exercise::Exercise, root, say, student};
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

/// `flags` are for an example.
pub fn watch(name: &str, flags: &[&str]) -> Result<()> {
    let Some(main) = sources::find_example(name) else {
        let exercise = Exercise::named(name)?;
        if !flags.is_empty() {
            return Err(format!("`{name}` is an exercise, and only an example takes flags").into());
        }
        return on_each_save(&student::own_copy(&exercise)?, || {
            student::check(&exercise).map(drop)
        });
    };
    let (compiler, mut window, mut builds) = (Compiler::new()?, None::<Child>, 0);
    on_each_save(&main, || {
        // Windows cannot write over a program that is running, so two folders take turns.
        let folder = root().join(format!(".homework/watch/{name}-{}", builds % 2));
        std::fs::create_dir_all(&folder)?;
        match compiler.build(&main, &folder)? {
            Err(why) => say(why),
            Ok(program) => {
                if let Some(mut old) = window.take() {
                    _ = old.kill(); // fails if the user has closed it
                    old.wait()?;
                }
                window = Some(Command::new(program).args(flags).spawn()?);
                builds += 1;
            }
        }
        Ok(())
    })
}

/// Compares the text itself, since WSL2 and network drives give no notice of a change.
fn on_each_save(main: &Path, mut action: impl FnMut() -> Result<()>) -> Result<()> {
    let mut last = None;
    loop {
        // An editor may remove the file for a moment as it saves.
        if let Some(now) = Sources::read(main).ok().filter(|now| Some(now) != last.as_ref()) {
            last = Some(now);
            action()?;
            say("Waiting for the next save. Ctrl+C stops.");
        }
        std::thread::sleep(Duration::from_millis(80));
    }
}
