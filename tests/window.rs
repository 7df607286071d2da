//! The examples in real windows, under a real mouse. These need Xvfb, Openbox and xdotool, so they
//! run only when asked for: `cargo test --test window -- --ignored`.
#![cfg(target_os = "linux")]

mod common;

use common::*;
use picklab::{Image, palette};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use std::{fs, thread};

const PATIENCE: Duration = Duration::from_secs(20);

fn wait_until(what: &str, mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

/// Ends with the test, however that ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = Command::new("kill").arg(self.0.id().to_string()).stderr(Stdio::null()).status();
        _ = self.0.wait();
    }
}

/// A private X server with a window manager.
struct Desktop {
    display: String,
    _processes: [Process; 2],
}

impl Desktop {
    fn start() -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-screen", "0", "1700x1500x24"]);
        let mut server = Process(
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"),
        );
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next();
        let display = format!(":{}", number.unwrap().unwrap());
        let (mut manager, ready) = (Command::new("openbox"), scratch().join("ready"));
        manager.arg("--startup").arg(format!("touch '{}'", ready.display()));
        manager.env("DISPLAY", &display).stdout(Stdio::null()).stderr(Stdio::null());
        let manager = Process(manager.spawn().expect("openbox is installed"));
        wait_until("Openbox is up", || ready.exists());
        Self { display, _processes: [manager, server] }
    }

    fn xdotool(&self, words: &str) -> String {
        let mut command = Command::new("xdotool");
        let output = command.args(words.split(' ')).env("DISPLAY", &self.display).output();
        String::from_utf8(output.expect("xdotool is installed").stdout).unwrap().trim().into()
    }

    fn open(&self, name: &str, scale: f32) -> Running<'_> {
        let folder = scratch();
        let mut command = example_without_flags(name);
        command.args(["--screenshot", "last.png", "--record", "input.txt"]).current_dir(&folder);
        command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", scale.to_string());
        let mut process = Process(command.stdout(Stdio::piped()).spawn().unwrap());

        let (sender, lines) = channel();
        let output = BufReader::new(process.0.stdout.take().unwrap());
        thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        let mut window = String::new();
        wait_until("the window has the focus", || {
            window = self.xdotool("search --onlyvisible --name lectures/");
            !window.is_empty()
                && self.xdotool(&format!("windowactivate {window} getactivewindow")) == window
        });
        let running = Running { desktop: self, process, window, lines, folder };
        running.wait_to_record("resize");
        running
    }
}

struct Running<'a> {
    desktop: &'a Desktop,
    process: Process,
    window: String,
    lines: Receiver<String>,
    folder: PathBuf,
}

impl Running<'_> {
    /// `W` stands for the window.
    fn xdotool(&self, words: &str) {
        self.desktop.xdotool(&words.replace('W', &self.window));
    }

    fn move_to(&self, x: i32, y: i32) {
        self.xdotool(&format!("mousemove --window W -- {x} {y}"));
    }

    fn next_line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("a click prints a line")
    }

    fn click(&self, x: i32, y: i32) -> String {
        self.move_to(x, y);
        self.xdotool("click 1");
        self.next_line()
    }

    fn recording(&self) -> String {
        fs::read_to_string(self.folder.join("input.txt")).unwrap_or_default()
    }

    fn wait_to_record(&self, event: &str) {
        wait_until(event, || self.recording().contains(event));
    }

    fn resize(&self, width: i32, height: i32) {
        self.xdotool(&format!("windowsize W {width} {height}"));
        self.wait_to_record(&format!("resize {width} {height}"));
    }

    /// Whether the program comes to sleep for half a second without waking once.
    fn wait_until_asleep(&self) {
        let status = format!("/proc/{}/status", self.process.0.id());
        let switches = || {
            let text = fs::read_to_string(&status).unwrap();
            let wanted = |line: &&str| line.contains("ctxt_switches") || line.starts_with("State");
            text.lines().filter(wanted).collect::<String>()
        };
        wait_until("the program sleeps", || {
            let before = switches();
            thread::sleep(Duration::from_millis(500));
            switches() == before && before.contains("sleeping")
        });
    }

    /// Presses Escape, and gives the last frame.
    fn quit(&mut self) -> Image {
        self.xdotool("key Escape");
        wait_until("the program ends", || self.process.0.try_wait().unwrap().is_some());
        assert!(self.process.0.wait().unwrap().success());
        Image::open(&self.folder.join("last.png")).unwrap()
    }
}

#[test]
#[ignore = "needs Xvfb, Openbox and xdotool"]
fn picks_are_right_at_each_scale_factor() {
    let desktop = Desktop::start();
    for scale in [1.0, 1.25, 1.5, 2.0] {
        let at = |logical: i32| (logical as f32 * scale) as i32;
        let mut select = desktop.open("select", scale);
        assert_eq!(select.click(at(400), at(220)), "picked: nothing");
        assert_eq!(select.click(at(234), at(340)), "picked: blob");
        assert_eq!(select.click(at(300), at(320)), "picked: star, ring, wedge, blob");
        let frame = select.quit();
        assert_eq!(frame.size(), (at(600), at(600)));
        assert_eq!(frame.pixel(at(234), at(240)), palette::WHITE);

        let mut clickdrag = desktop.open("clickdrag", scale);
        assert_eq!(clickdrag.click(at(240), at(240)), "picked: rectangle 1");
        assert_eq!(clickdrag.click(at(240), at(240) - 1), "picked: nothing");
        clickdrag.quit();
    }
}

#[test]
#[ignore = "needs Xvfb, Openbox and xdotool"]
fn picks_are_right_after_a_resize() {
    let desktop = Desktop::start();
    for (name, wide, tall) in
        [("select", "ring", "blob"), ("colorpick", "grey petal", "blue petal")]
    {
        let mut running = desktop.open(name, 1.0);
        running.resize(1100, 300);
        assert_eq!(running.click(640, 125), format!("picked: {wide}"));
        running.resize(300, 900);
        assert_eq!(running.click(105, 510), format!("picked: {tall}"));
        let frame = running.quit();
        assert_eq!((frame.size(), frame.pixel(105, 510)), ((300, 900), palette::WHITE));
    }
}

#[test]
#[ignore = "needs Xvfb, Openbox and xdotool"]
fn a_drag_goes_on_outside_the_window_and_its_recording_replays() {
    let desktop = Desktop::start();
    let mut running = desktop.open("clickdrag", 1.0);
    running.move_to(380, 300);
    running.xdotool("mousedown 1");
    assert_eq!(running.next_line(), "picked: rectangle 1");
    running.move_to(-40, -30);
    running.wait_to_record("move -40 -30");
    running.move_to(650, 400);
    running.xdotool("mouseup 1");
    running.move_to(100, 100);
    assert_eq!(running.click(480, 400), "picked: rectangle 1");
    assert_eq!(running.click(479, 400), "picked: nothing");
    running.xdotool("key N");
    let frame = running.quit();
    assert!(running.recording().contains("key n"));
    assert_eq!(play("clickdrag", &running.recording()).last_frame, frame);
}

#[test]
#[ignore = "needs Xvfb, Openbox and xdotool"]
fn an_idle_or_minimised_window_sleeps_and_comes_back() {
    let desktop = Desktop::start();
    let mut running = desktop.open("select", 1.0);
    running.wait_until_asleep();
    running.xdotool("windowminimize --sync W");
    running.wait_until_asleep();
    running.xdotool("windowactivate --sync W");
    running.wait_until_asleep();
    assert_eq!(running.click(234, 340), "picked: blob");
    running.quit();
}

#[test]
#[ignore = "needs Xvfb, Openbox and xdotool"]
fn a_script_gives_the_same_in_a_window_as_off_screen() {
    let desktop = Desktop::start();
    let script = "click 300 320\nresize 700 400\nwait 0.1\nclick 350 100\nkey i\nclick 400 200";
    for name in example_names() {
        let picture = scratch().join("last.png");
        let mut command = example_without_flags(&name);
        command.args(["--script", "-", "--screenshot"]).arg(&picture);
        command.env("DISPLAY", &desktop.display).env("WINIT_X11_SCALE_FACTOR", "1.5");
        let (outcome, expected) = (finish(&mut command, script), play(&name, script));
        assert_eq!(outcome.complaints, "", "{name}");
        assert_eq!(outcome.printed.lines().collect::<Vec<&str>>(), expected.lines, "{name}");
        assert!(look_alike(&Image::open(&picture).unwrap(), &expected.last_frame), "{name}");
    }
}

#[test]
#[ignore = "needs Xvfb, Openbox and xdotool"]
fn animation_runs_by_the_clock_and_stops_when_paused_or_minimised() {
    let desktop = Desktop::start();
    let mut running = desktop.open("shaderpick", 1.0);
    running.xdotool("windowminimize --sync W");
    running.wait_until_asleep();
    running.xdotool("windowactivate --sync W");
    thread::sleep(Duration::from_millis(500));
    running.xdotool("key space");
    running.wait_until_asleep();
    let frame = running.quit();
    assert!(!look_alike(&frame, &play("shaderpick", "").last_frame));
    assert!(look_alike(&frame, &play("shaderpick", &running.recording()).last_frame));
}

#[test]
#[ignore = "needs Xvfb, Openbox and xdotool"]
fn a_snowman_is_built_in_the_editor_and_saved_when_the_window_is_closed() {
    let desktop = Desktop::start();
    let mut running = desktop.open("editor", 1.0);
    for (keys, lifted_to) in
        [("1 c bracketleft", 85), ("1 c bracketright", 165), ("1 c bracketright bracketright", 255)]
    {
        running.xdotool(&format!("key {keys}"));
        running.move_to(450, 275);
        running.xdotool("mousedown 1");
        running.move_to(450, lifted_to);
        running.xdotool("mouseup 1");
    }
    assert_eq!(running.click(450, 175), "picked: sphere 1");
    running.xdotool("key alt+F4");
    running.wait_to_record("key escape");
    running.xdotool("key y");
    running.xdotool("type Frosty-1");
    running.xdotool("key Return");
    assert_eq!(running.next_line(), "saved Frosty-1.json");
    wait_until("the program ends", || running.process.0.try_wait().unwrap().is_some());
    let saved = fs::read_to_string(running.folder.join("Frosty-1.json")).unwrap();
    assert_eq!(saved.matches("sphere").count(), 3);
}

#[test]
#[ignore = "needs Xvfb, Openbox and Weston"]
fn examples_run_on_wayland_and_x11_can_be_forced() {
    let (desktop, folder) = (Desktop::start(), scratch());
    let mut weston = Command::new("weston");
    weston.args([
        "--backend=headless-backend.so",
        "--use-gl",
        "--socket=picklab",
        "--width=1400",
        "--height=1000",
    ]);
    let _weston = Process(
        weston
            .env("XDG_RUNTIME_DIR", &folder)
            .stderr(Stdio::null())
            .spawn()
            .expect("weston is installed"),
    );
    wait_until("Weston is up", || folder.join("picklab").exists());

    let script = "click 300 320\nresize 800 400\nclick 400 130";
    for (wayland, x11) in [("picklab", ""), ("", &*desktop.display)] {
        for name in ["select", "colorpick", "chess"] {
            let mut command = example_without_flags(name);
            command.args(["--script", "-", "--screenshot", "last.png"]).current_dir(&folder);
            command
                .env("XDG_RUNTIME_DIR", &folder)
                .env("WAYLAND_DISPLAY", wayland)
                .env("DISPLAY", x11);
            let (outcome, expected) = (finish(&mut command, script), play(name, script));
            assert!(!outcome.complaints.contains("no display"), "{}", outcome.complaints);
            assert_eq!(outcome.printed.lines().collect::<Vec<&str>>(), expected.lines, "{name}");
            assert!(
                look_alike(&Image::open(&folder.join("last.png")).unwrap(), &expected.last_frame),
                "{name}"
            );
        }
    }
}
