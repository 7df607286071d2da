//! Safe twins of the calls that move pixels between GL and memory.
//!
//! C's calls pad each row to a multiple of 4 bytes unless told otherwise, so 5 x 2 RGB pixels take
//! 31 bytes and not 30. These pack rows tightly whatever `PixelStore` says, and check the length.

use super::types::{GLenum, GLint, GLsizei};
use super::watch::Turn;
use crate::gl;

/// A number that can hold one component of a pixel: `u8` from 0 to 255, or `f32` from 0 to 1.
pub trait Component: sealed::Typed {}
impl Component for u8 {}
impl Component for f32 {}

mod sealed {
    pub trait Typed {
        const TYPE: super::GLenum;
    }
    impl Typed for u8 {
        const TYPE: super::GLenum = super::gl::UNSIGNED_BYTE;
    }
    impl Typed for f32 {
        const TYPE: super::GLenum = super::gl::FLOAT;
    }
}

/// The safe twin of [`ReadPixels`](gl::ReadPixels()). `x` and `y` give the **lower**-left corner,
/// and the bottom row comes first. What lies outside the window is undefined.
#[track_caller]
pub fn read_pixels<T: Component>(
    x: GLint,
    y: GLint,
    width: GLsizei,
    height: GLsizei,
    format: GLenum,
    pixels: &mut [T],
) {
    let _tight = TightRows::new(width, height, format, pixels.len());
    // SAFETY: the slice holds all the tightly packed rows.
    unsafe { gl::ReadPixels(x, y, width, height, format, T::TYPE, pixels.as_mut_ptr().cast()) }
}

/// The safe twin of [`DrawPixels`](gl::DrawPixels). The bottom row comes first, and starts at the
/// raster position.
#[track_caller]
pub fn draw_pixels<T: Component>(width: GLsizei, height: GLsizei, format: GLenum, pixels: &[T]) {
    let _tight = TightRows::new(width, height, format, pixels.len());
    // SAFETY: the slice holds all the tightly packed rows.
    unsafe { gl::DrawPixels(width, height, format, T::TYPE, pixels.as_ptr().cast()) }
}

/// While this lives, pixels move to and from plain memory with nothing between the rows.
struct TightRows;

impl TightRows {
    #[track_caller]
    fn new(width: GLsizei, height: GLsizei, format: GLenum, length: usize) -> Self {
        let components = match format {
            gl::RGBA | gl::BGRA => 4,
            gl::RGB | gl::BGR => 3,
            gl::LUMINANCE_ALPHA | gl::RG => 2,
            gl::RED | gl::GREEN | gl::BLUE | gl::ALPHA | gl::LUMINANCE => 1,
            gl::DEPTH_COMPONENT | gl::STENCIL_INDEX => 1,
            _ => panic!("{format:#06x} is not a pixel format such as `gl::RGB`"),
        };
        let needed = width.max(0) as u64 * height.max(0) as u64 * components;
        assert!(
            length as u64 >= needed,
            "{width} x {height} pixels of this format need {needed} values; the slice has {length}"
        );

        let has_pixel_buffers = gl::version() >= (2, 1);
        let _turn = Turn::library();
        gl::PushClientAttrib(gl::CLIENT_PIXEL_STORE_BIT);
        gl::PixelStorei(gl::PACK_ALIGNMENT, 1);
        gl::PixelStorei(gl::UNPACK_ALIGNMENT, 1);
        for (pack, unpack) in [
            (gl::PACK_ROW_LENGTH, gl::UNPACK_ROW_LENGTH),
            (gl::PACK_SKIP_ROWS, gl::UNPACK_SKIP_ROWS),
            (gl::PACK_SKIP_PIXELS, gl::UNPACK_SKIP_PIXELS),
            (gl::PACK_SWAP_BYTES, gl::UNPACK_SWAP_BYTES),
        ] {
            gl::PixelStorei(pack, 0);
            gl::PixelStorei(unpack, 0);
        }
        if has_pixel_buffers {
            gl::BindBuffer(gl::PIXEL_PACK_BUFFER, 0);
            gl::BindBuffer(gl::PIXEL_UNPACK_BUFFER, 0);
        }
        Self
    }
}

impl Drop for TightRows {
    fn drop(&mut self) {
        let _turn = Turn::library();
        gl::PopClientAttrib();
    }
}
