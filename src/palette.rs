//! The colours that the examples share, for [`gl::color`](crate::gl::color).

/// Red, green and blue, from 0 to 255.
pub type Rgb = [u8; 3];

/// The background.
pub const NIGHT: Rgb = [24, 28, 40];
/// Panels and ground, a little lighter than the background.
pub const SLATE: Rgb = [52, 60, 80];
/// Help text and guide lines.
pub const MIST: Rgb = [160, 170, 192];
/// Results and highlights.
pub const WHITE: Rgb = [255, 255, 255];
/// Text on a light background.
pub const BLACK: Rgb = [0, 0, 0];
/// A warm red.
pub const CORAL: Rgb = [235, 104, 92];
/// A warm yellow.
pub const GOLD: Rgb = [244, 190, 78];
/// A blue green.
pub const TEAL: Rgb = [56, 178, 160];
/// A middle blue.
pub const SKY: Rgb = [84, 148, 228];
/// A light purple.
pub const LILAC: Rgb = [168, 132, 220];

/// `color` a third of the way to white, for whatever is selected.
pub fn lighten(color: Rgb) -> Rgb {
    color.map(|component| component + (255 - component) / 3)
}
