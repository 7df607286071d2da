//! Runs an app in a real window.

mod connect;
mod once;
mod playback;
mod translate;

pub(super) use connect::{Desktop, connect};
pub use once::in_window;

use super::canvas::{self, Canvas};
use super::player::{FRAME_SECONDS, Player, Start};
use super::{input::Event, options::Options, script::Step};
use crate::{Error, overlay::window_size};
use playback::Playback;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowAttributes, WindowId};

/// After a stall, as under a debugger, animation goes on from where it was.
const LONGEST_FRAME_SECONDS: f64 = 0.25;

pub(super) fn run(
    event_loop: EventLoop<()>,
    title: &str,
    size: (i32, i32),
    script: Option<Vec<Step>>,
    options: &Options,
    start: Start,
) -> Result<(), Error> {
    // A script's positions are pixels, and must mean the same on every screen.
    let inner_size: Size = match script.is_some() || options.size.is_some() {
        true => PhysicalSize::new(size.0, size.1).into(),
        false => LogicalSize::new(size.0, size.1).into(),
    };
    let attributes = Window::default_attributes()
        .with_title(title)
        .with_inner_size(inner_size)
        .with_resizable(script.is_none());
    let playback = script.map(|steps| Playback::new(size, steps));

    let mut handler = Handler {
        options,
        waiting: Some((attributes, start)),
        playback,
        open: None,
        result: Ok(()),
    };
    event_loop
        .run_app(&mut handler)
        .map_err(|cause| canvas::no_context("a window", cause.into()))?;
    handler.result
}

/// An open window. The fields are dropped in this order, as they must be.
struct Open<'a> {
    player: Player<'a>,
    canvas: Canvas,
    window: Window,
    is_hidden: bool,
    /// When the last frame of the running animation was.
    last_frame: Option<Instant>,
}

impl<'a> Open<'a> {
    fn new(
        event_loop: &ActiveEventLoop,
        attributes: WindowAttributes,
        start: Start<'a>,
        options: &Options,
        is_scripted: bool,
    ) -> Result<Self, Error> {
        let (window, canvas) = Canvas::in_window(event_loop, attributes)?;
        let scale = if is_scripted { 1.0 } else { window.scale_factor() as f32 };
        let player = Player::new(start, scale, options)?;
        Ok(Self { player, canvas, window, is_hidden: false, last_frame: None })
    }

    fn handle(&mut self, event: Event) -> Result<(), Error> {
        match event {
            Event::Resize(width, height) => self.canvas.resize(width, height)?,
            // A click picks from the picture as it now stands, whose matrices `display` may set.
            Event::Button(..) if self.player.needs_redraw() => self.draw()?,
            _ => {}
        }
        self.player.handle(event)
    }

    fn draw(&mut self) -> Result<(), Error> {
        self.player.display();
        self.window.pre_present_notify();
        self.canvas.swap_buffers()
    }

    fn is_visible(&self) -> bool {
        let size = self.window.inner_size();
        !self.is_hidden && size.width > 0 && size.height > 0
    }

    /// Moves the animation on if a frame is due, and says when the next one is.
    fn animate(&mut self) -> Option<Instant> {
        let now = Instant::now();
        let is_running = self.player.is_animating()
            && !self.is_hidden
            && self.window.is_minimized() != Some(true);
        if !is_running {
            self.last_frame = None;
            return None;
        }
        let last_frame = self.last_frame.get_or_insert(now);
        let seconds = (now - *last_frame).as_secs_f64();
        if seconds >= FRAME_SECONDS {
            *last_frame = now;
            self.player.animate(seconds.min(LONGEST_FRAME_SECONDS));
        }
        Some(*last_frame + Duration::from_secs_f64(FRAME_SECONDS))
    }
}

struct Handler<'a, 'o> {
    options: &'o Options,
    /// winit lets a window open only once its loop is running.
    waiting: Option<(WindowAttributes, Start<'a>)>,
    playback: Option<Playback>,
    open: Option<Open<'a>>,
    result: Result<(), Error>,
}

impl Handler<'_, '_> {
    fn stop_on_error(&mut self, event_loop: &ActiveEventLoop, result: Result<(), Error>) {
        if result.is_err() && self.result.is_ok() {
            self.result = result;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for Handler<'_, '_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some((attributes, start)) = self.waiting.take() {
            let is_scripted = self.playback.is_some();
            let opened = Open::new(event_loop, attributes, start, self.options, is_scripted);
            let result = opened.map(|open| self.open = Some(open));
            self.stop_on_error(event_loop, result);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, mut event: WindowEvent) {
        let Some(open) = self.open.as_mut().filter(|open| !open.player.has_quit()) else { return };
        // `--size` is in pixels, and Wayland applies the screen's scale only after the window opens.
        if let WindowEvent::ScaleFactorChanged { inner_size_writer, .. } = &mut event
            && let Some(size) = self.options.size.filter(|&size| size == window_size())
        {
            _ = inner_size_writer.request_inner_size(size.into());
        }
        let result = match (translate::event(&event, open.player.is_typing()), event) {
            (_, WindowEvent::RedrawRequested) if open.is_visible() => open.draw(),

            (_, WindowEvent::Occluded(is_hidden)) => return open.is_hidden = is_hidden,
            (Some(Event::Key(super::Key::Escape)), _) if self.playback.is_some() => {
                return super::quit();
            }
            _ if self.playback.is_some() => Ok(()),
            (_, WindowEvent::DroppedFile(path)) => open.player.drop_file(&path),
            (_, WindowEvent::Focused(false)) => open.player.release_buttons(),
            (Some(event), _) => open.handle(event),
            (None, _) => Ok(()),
        };
        self.stop_on_error(event_loop, result);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(open) = &mut self.open else { return };
        let wake_at = match &mut self.playback {
            Some(playback) => playback.advance(open).map(Some),
            None => Ok(open.animate()),
        };
        if open.player.has_quit() {
            event_loop.exit();
        } else if open.player.needs_redraw() && open.is_visible() {
            open.window.request_redraw();
        }
        let flow = wake_at.map(|time| time.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        self.stop_on_error(event_loop, flow.map(|flow| event_loop.set_control_flow(flow)));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The context must go before the connection to the display does.
        if let Some(mut open) = self.open.take()
            && self.result.is_ok()
        {
            self.result = open.player.finish(self.options.screenshot.as_deref());
        }
    }
}
