//! An OpenGL context and the surface that it draws on, current for as long as it lives.

use super::platform;
use crate::{Error, gl};
use glutin::config::{ColorBufferType, Config, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, PossiblyCurrentContext, Version};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{PbufferSurface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use glutin_winit::GlWindow;
use std::cell::RefCell;
use std::num::NonZeroU32;
use std::rc::Rc;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

pub(super) type Failure = Box<dyn std::error::Error>;

/// A message for a failure to get a context, with this system's remedy.
pub(super) fn no_context(what: &str, cause: Failure) -> Error {
    Error::NoContext(format!("cannot get {what}: {cause}\n{}", platform::ADVICE))
}

/// The least that the lessons need: 8-bit colour, so that ids survive, and a depth buffer.
pub(super) fn template() -> ConfigTemplateBuilder {
    ConfigTemplateBuilder::new()
        .with_api(glutin::config::Api::OPENGL)
        .with_alpha_size(0)
        .with_stencil_size(0)
        .with_depth_size(16)
}

/// Drivers may offer 10-bit channels or multisampling first, and both change what a pixel reads.
pub(super) fn best_config(configs: impl Iterator<Item = Config>) -> Option<Config> {
    const EIGHT_BITS: ColorBufferType = ColorBufferType::Rgb { r_size: 8, g_size: 8, b_size: 8 };
    configs.min_by_key(|config| {
        (
            config.color_buffer_type() != Some(EIGHT_BITS),
            config.num_samples(),
            config.depth_size().abs_diff(24),
            // With an alpha channel, a window on Wayland shows through wherever alpha is low.
            config.alpha_size(),
            config.stencil_size() < 8,
        )
    })
}

enum Surface {
    Window(glutin::surface::Surface<WindowSurface>),
    Pbuffer(glutin::surface::Surface<PbufferSurface>),
}

struct Native {
    surface: RefCell<Surface>,
    context: PossiblyCurrentContext,
}

impl Native {
    fn make_current(&self) -> glutin::error::Result<()> {
        match &*self.surface.borrow() {
            Surface::Window(surface) => self.context.make_current(surface),
            Surface::Pbuffer(surface) => self.context.make_current(surface),
        }
    }
}

thread_local! {
    static CURRENT: RefCell<Option<Rc<Native>>> = const { RefCell::new(None) };
}

/// Canvases nest: when one is dropped, the one before it is current again.
pub(super) struct Canvas {
    entered: Option<gl::context::Entered>,
    native: Rc<Native>,
    outer: Option<Rc<Native>>,
    config: Config,
}

impl Canvas {
    pub(super) fn off_screen(config: Config, size: (i32, i32)) -> Result<Self, Failure> {
        Self::new(pbuffer(&config, size)?, config, None, size)
    }

    /// The window must outlive the canvas.
    pub(super) fn in_window(config: Config, window: &Window) -> Result<Self, Failure> {
        let attributes = window.build_surface_attributes(SurfaceAttributesBuilder::new())?;
        // SAFETY: the caller keeps the window open.
        let surface = unsafe { config.display().create_window_surface(&config, &attributes)? };
        let handle = Some(window.window_handle()?.as_raw());
        let canvas =
            Self::new(Surface::Window(surface), config, handle, window.inner_size().into())?;
        if let Surface::Window(surface) = &*canvas.native.surface.borrow() {
            // Not every driver can wait for the screen, and none needs to.
            _ = surface
                .set_swap_interval(&canvas.native.context, SwapInterval::Wait(NonZeroU32::MIN));
        }
        Ok(canvas)
    }

    fn new(
        surface: Surface,
        config: Config,
        window: Option<RawWindowHandle>,
        size: (i32, i32),
    ) -> Result<Self, Failure> {
        // Asking for 2.1 gets the compatibility profile. glutin's default is 3.3 core.
        let api = ContextApi::OpenGl(Some(Version::new(2, 1)));
        let attributes = ContextAttributesBuilder::new().with_context_api(api).build(window);
        let display = config.display();
        // SAFETY: the window, if there is one, outlives the canvas.
        let context = unsafe { display.create_context(&config, &attributes)? };
        let context = context.treat_as_possibly_current();
        let native = Rc::new(Native { surface: RefCell::new(surface), context });

        let outer = CURRENT.replace(Some(native.clone()));
        let mut canvas = Self { entered: None, native, outer, config };
        if let Some(outer) = &canvas.outer {
            outer.context.make_not_current_in_place()?; // EGL will not take over from GLX
        }
        canvas.native.make_current()?;
        // SAFETY: the context stays current until `drop`, or while a nested canvas has its own.
        canvas.entered = Some(unsafe { gl::context::enter(|name| display.get_proc_address(name)) });

        let _turn = gl::watch::Turn::library();
        check_profile()?;
        if gl::get_string(gl::RENDERER).starts_with("llvmpipe") {
            platform::keep_freed_memory();
        }
        canvas.note_size(size);
        gl::Viewport(0, 0, size.0, size.1);
        Ok(canvas)
    }

    /// A side of zero leaves the canvas as it is.
    pub(super) fn resize(&self, width: i32, height: i32) -> Result<(), Error> {
        if width == 0 || height == 0 {
            return Ok(());
        }
        let resize = || -> Result<(), Failure> {
            match &mut *self.native.surface.borrow_mut() {
                Surface::Window(surface) => {
                    surface.resize(&self.native.context, side(width), side(height));
                }
                old => *old = pbuffer(&self.config, (width, height))?,
            }
            Ok(self.native.make_current()?)
        };
        resize().map_err(|cause| no_context(&format!("a picture of {width}x{height}"), cause))?;
        self.note_size((width, height));
        Ok(())
    }

    fn note_size(&self, (width, height): (i32, i32)) {
        gl::context::current("run").size.set((width.max(1), height.max(1)));
    }

    pub(super) fn swap_buffers(&self) -> Result<(), Error> {
        match &*self.native.surface.borrow() {
            Surface::Window(surface) => surface
                .swap_buffers(&self.native.context)
                .map_err(|cause| no_context("the picture onto the screen", cause.into())),
            Surface::Pbuffer(_) => Ok(()),
        }
    }
}

impl Drop for Canvas {
    fn drop(&mut self) {
        self.entered = None;
        // Failures here mean that the driver is gone, and there is nothing left to tidy.
        _ = self.native.context.make_not_current_in_place();
        _ = self.outer.as_deref().map(Native::make_current);
        CURRENT.set(self.outer.take());
    }
}

fn side(pixels: i32) -> NonZeroU32 {
    NonZeroU32::new(pixels as u32).unwrap_or(NonZeroU32::MIN)
}

fn pbuffer(config: &Config, (width, height): (i32, i32)) -> Result<Surface, Failure> {
    let attributes =
        SurfaceAttributesBuilder::<PbufferSurface>::new().build(side(width), side(height));
    // SAFETY: a pbuffer refers to nothing outside the driver.
    Ok(Surface::Pbuffer(unsafe { config.display().create_pbuffer_surface(config, &attributes)? }))
}

/// A context without the legacy calls would draw nothing, and say nothing about it.
fn check_profile() -> Result<(), Failure> {
    if gl::get_integer(gl::MAX_NAME_STACK_DEPTH) > 0 {
        return Ok(());
    }
    let (renderer, version) = (gl::get_string(gl::RENDERER), gl::get_string(gl::VERSION));
    Err(format!("{renderer} gave OpenGL {version}, which lacks the compatibility profile").into())
}
