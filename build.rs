//! Generates the functions and constants of `picklab::gl` from the Khronos registry.
//!
//! The `gl` crate has OpenGL 4.5 core. This adds what 2.1 has and core dropped, then wraps both.

#[path = "build/in_list.rs"]
mod in_list;
#[path = "build/in_pick.rs"]
mod in_pick;
#[path = "build/in_watch.rs"]
mod in_watch;
#[path = "build/signature.rs"]
mod signature;
#[path = "build/wrapper.rs"]
mod wrapper;

use gl_generator::{Api, Fallbacks, GlobalGenerator, Profile, Registry};
use std::io::{self, BufWriter, Write};
use std::{env, fs::File, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    let create = |name: &str| File::create(Path::new(&out_dir).join(name)).map(BufWriter::new);

    let core = Registry::new(Api::Gl, (4, 5), Profile::Core, Fallbacks::None, []);
    let mut legacy = Registry::new(Api::Gl, (2, 1), Profile::Compatibility, Fallbacks::None, []);
    let version_2_1 = legacy.cmds.clone();
    legacy.cmds.retain(|command| !core.cmds.contains(command));
    let constants = std::mem::take(&mut legacy.enums);
    legacy.write_bindings(GlobalGenerator, &mut create("legacy.rs")?)?;

    let names = in_watch::constant_names(constants.iter().chain(&core.enums));
    create("constant_names.txt")?.write_all(names.as_bytes())?;

    let mut out = create("wrappers.rs")?;
    for constant in constants {
        if core.enums.iter().all(|other| other.ident != constant.ident) {
            writeln!(out, "{}", wrapper::constant(&constant))?;
        }
    }
    for (commands, module) in [(&legacy.cmds, "legacy"), (&core.cmds, "::gl")] {
        for command in commands {
            let in_version_2_1 = version_2_1.contains(command);
            writeln!(out, "{}", wrapper::function(command, module, in_version_2_1))?;
        }
    }
    out.flush()
}
