//! All that differs between operating systems. Each gives a `Native`: a context and its surface.

#[cfg(not(any(target_os = "macos", windows)))]
mod egl;
#[cfg(not(target_os = "macos"))]
mod glutin_context;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "macos")]
mod macos_quit;
#[cfg(windows)]
mod windows;

#[cfg(not(any(target_os = "macos", windows)))]
use egl as windowless;
#[cfg(not(target_os = "macos"))]
pub(super) use glutin_context::Native;
#[cfg(target_os = "macos")]
pub(super) use macos::Native;
#[cfg(windows)]
use windows as windowless;

pub(super) type Failure = Box<dyn std::error::Error>;

/// How to get a driver with the compatibility profile.
pub(crate) const ADVICE: &str = if cfg!(windows) {
    "Install the driver from your graphics card's maker. In a virtual machine, turn on 3-D \
     acceleration, or put Mesa's opengl32.dll beside the program."
} else if cfg!(target_os = "macos") {
    "macOS includes OpenGL 2.1. Log in at the machine's own screen, and not over SSH."
} else {
    "Install Mesa, which needs no graphics card, and the libraries for windows:
  Debian, Ubuntu, WSL2:  sudo apt install libegl1 libgl1 libgl1-mesa-dri libxkbcommon-x11-0 libxcursor1 libxi6 libwayland-egl1
  Fedora:                sudo dnf install mesa-libEGL mesa-libGL mesa-dri-drivers libxkbcommon-x11 libXcursor libXi libwayland-egl
  Arch:                  sudo pacman -S mesa libxkbcommon-x11 libxcursor libxi
If they are installed, try LIBGL_ALWAYS_SOFTWARE=1 before the command.
On Wayland or WSL2, try WAYLAND_DISPLAY= before it, which forces X11."
};

/// Mesa's software renderer frees its work space after each frame. glibc then gives that memory
/// back to the system, and fetching it again takes half of the next frame's time.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub(super) fn keep_freed_memory() {
    // SAFETY: this is glibc's signature, and any values are allowed.
    unsafe extern "C" {
        safe fn mallopt(setting: i32, value: i32) -> i32;
    }
    const M_TRIM_THRESHOLD: i32 = -1;
    const M_MMAP_THRESHOLD: i32 = -3;
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
    mallopt(M_MMAP_THRESHOLD, 32 << 20); // which the first call stops from rising by itself
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(super) fn keep_freed_memory() {}
