//! Draws the one pixel of the id picture that is under the mouse.

use super::journal::NamePicture;
use super::{Region, region::Area, target::Target};
use crate::gl::picking::{Method, Pick};
use crate::gl::{self, types::GLenum};
use glam::{Mat4, Vec3};

/// Each of these could change an id or hide it. Multisampling and sRGB cannot: our target has neither.
const SPOILERS: [GLenum; 16] = [
    gl::LIGHTING,
    gl::FOG,
    gl::BLEND,
    gl::DITHER,
    gl::COLOR_SUM,
    gl::COLOR_LOGIC_OP,
    gl::ALPHA_TEST,
    gl::SCISSOR_TEST,
    gl::STENCIL_TEST,
    gl::POINT_SMOOTH,
    gl::LINE_SMOOTH,
    gl::POLYGON_SMOOTH,
    gl::LINE_STIPPLE,
    gl::POLYGON_STIPPLE,
    gl::MAP1_COLOR_4,
    gl::MAP2_COLOR_4,
];

/// The fields are dropped in this order: the window's framebuffer returns, then GL's other state.
pub(super) struct IdPicture<const SIDE: i32 = 1> {
    target: Target<SIDE>,
    pick: Pick,
    area: Area,
}

impl<const SIDE: i32> IdPicture<SIDE> {
    #[track_caller]
    fn of(region: Region, set_id: Box<dyn Fn(u32)>) -> Option<Self> {
        let area = region.in_viewport()?;
        let pick = Pick::begin(Method::Ids(set_id), area.volume());
        let target = Target::bind();
        keep_colors_exact();
        target.clear();
        Some(Self { target, pick, area })
    }

    /// Gives the projection that `set_up_coords` made.
    fn draw_in(
        &self,
        [left, bottom, width, height]: [i32; 4],
        draw_with_names: &mut dyn FnMut(),
        set_up_coords: &mut dyn FnMut(),
    ) -> Mat4 {
        gl::MatrixMode(gl::PROJECTION);
        gl::LoadIdentity();
        self.pick.set_up_coords(set_up_coords);
        let projection = self.pick.projection();

        gl::Viewport(left, bottom, width, height);
        gl::MatrixMode(gl::MODELVIEW);
        self.pick.draw(draw_with_names);
        projection
    }

    /// The background is id 0, which stands for no name.
    fn names(&self, width: i32, height: i32) -> Vec<Option<u32>> {
        let name = |[red, green, blue, _]: [u8; 4]| {
            Some(self.pick.mark(u32::from_le_bytes([red, green, blue, 0]) as usize)?.name)
        };
        self.target.colors(width, height).into_iter().map(name).collect()
    }
}

impl IdPicture {
    /// `None` outside the viewport. `set_id` is called before each shape that may be in the pixel.
    #[track_caller]
    pub(super) fn begin(x: i32, y: i32, set_id: Box<dyn Fn(u32)>) -> Option<Self> {
        Self::of(Region::pixel(x, y), set_id)
    }

    /// Slides the whole picture until the mouse's pixel lies over our one.
    fn viewport(&self) -> [i32; 4] {
        let [left, bottom, width, height] = self.area.viewport;
        [left - self.area.center.x as i32, bottom - self.area.center.y as i32, width, height]
    }

    pub(super) fn find_name(
        self,
        draw_with_names: &mut dyn FnMut(),
        set_up_coords: &mut dyn FnMut(),
    ) -> Option<u32> {
        self.draw_in(self.viewport(), draw_with_names, set_up_coords);
        self.names(1, 1)[0]
    }

    /// The pixel's centre with the depth of what is seen there, and the projection that was used.
    pub(super) fn find_depth(
        self,
        draw_with_names: &mut dyn FnMut(),
        set_up_coords: &mut dyn FnMut(),
    ) -> Option<(Vec3, Mat4)> {
        let projection = self.draw_in(self.viewport(), draw_with_names, set_up_coords);
        self.names(1, 1)[0].map(|_| (self.area.center.extend(self.target.depth()), projection))
    }
}

/// The whole viewport's id picture, made small for the inspector.
pub(super) fn name_picture(
    draw_with_names: &mut dyn FnMut(),
    set_up_coords: &mut dyn FnMut(),
) -> Option<NamePicture> {
    const SIDE: i32 = 256;
    let picture =
        IdPicture::<SIDE>::of(Region::around(0, 0, i32::MAX), Box::new(super::color::set_color))?;
    let [_, _, width, height] = picture.area.viewport;
    let [width, height] = [width, height].map(|side| (side * SIDE / width.max(height)).max(1));
    picture.draw_in([0, 0, width, height], draw_with_names, set_up_coords);
    Some(NamePicture { width, names: picture.names(width, height) })
}

fn keep_colors_exact() {
    SPOILERS.into_iter().for_each(|capability| gl::Disable(capability));
    gl::UseProgram(0);
    gl::DisableClientState(gl::COLOR_ARRAY);
    gl::ColorMask(gl::TRUE, gl::TRUE, gl::TRUE, gl::TRUE);

    let active_unit = gl::get_integer(gl::ACTIVE_TEXTURE) as GLenum;
    for unit in 0..gl::get_integer(gl::MAX_TEXTURE_UNITS) as GLenum {
        gl::ActiveTexture(gl::TEXTURE0 + unit);
        for kind in [
            gl::TEXTURE_1D,
            gl::TEXTURE_2D,
            gl::TEXTURE_3D,
            gl::TEXTURE_CUBE_MAP,
            gl::TEXTURE_RECTANGLE,
        ] {
            gl::Disable(kind);
        }
    }
    gl::ActiveTexture(active_unit);

    // These act on the pixel as it is read.
    gl::PixelTransferi(gl::MAP_COLOR, 0);
    for (scale, bias) in [
        (gl::RED_SCALE, gl::RED_BIAS),
        (gl::GREEN_SCALE, gl::GREEN_BIAS),
        (gl::BLUE_SCALE, gl::BLUE_BIAS),
        (gl::DEPTH_SCALE, gl::DEPTH_BIAS),
    ] {
        gl::PixelTransferf(scale, 1.0);
        gl::PixelTransferf(bias, 0.0);
    }
}
