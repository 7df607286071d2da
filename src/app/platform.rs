//! All that differs between operating systems.

use super::canvas::Failure;
use glutin::display::Display;

/// How to get a driver with the compatibility profile.
pub(super) const ADVICE: &str = if cfg!(target_os = "windows") {
    "Install the driver from your graphics card's maker. In a virtual machine, turn on 3-D \
     acceleration, or put Mesa's opengl32.dll beside the program. Off-screen runs need EGL, \
     which few Windows drivers have."
} else if cfg!(target_os = "macos") {
    "picklab cannot yet ask macOS for its legacy OpenGL profile. Use a Linux virtual machine."
} else {
    "Install Mesa, which needs no graphics card:
  Debian, Ubuntu, WSL2:  sudo apt install libegl1 libgl1 libgl1-mesa-dri libxkbcommon-x11-0 libxcursor1 libxi6
  Fedora:                sudo dnf install mesa-libEGL mesa-libGL mesa-dri-drivers libxkbcommon-x11
  Arch:                  sudo pacman -S mesa libxkbcommon-x11
If it is installed, try again with LIBGL_ALWAYS_SOFTWARE=1."
};

/// The drivers that can draw with no window system, the graphics card's first.
#[cfg(not(target_os = "macos"))]
pub(super) fn windowless_displays() -> Result<Vec<Display>, Failure> {
    use glutin::api::egl::{device::Device, display};

    let devices = Device::query_devices().map_err(|cause| format!("EGL is missing ({cause})"))?;
    // SAFETY: no native display is passed.
    let open = |device: Device| unsafe { display::Display::with_device(&device, None) }.ok();
    Ok(devices.filter_map(open).map(Display::Egl).collect())
}

#[cfg(target_os = "macos")]
pub(super) fn windowless_displays() -> Result<Vec<Display>, Failure> {
    Err("macOS has no EGL".into())
}

/// Mesa's software renderer frees its work space after each frame. glibc then gives that memory
/// back to the system, and fetching it again takes half of the next frame's time.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub(super) fn keep_freed_memory() {
    // SAFETY: this is glibc's signature, and any values are allowed.
    unsafe extern "C" {
        safe fn mallopt(setting: i32, value: i32) -> i32;
    }
    const M_TRIM_THRESHOLD: i32 = -1;
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(super) fn keep_freed_memory() {}
