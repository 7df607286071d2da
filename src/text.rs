//! Text on the screen. It follows the screen's scale factor, and is never picked.

use crate::overlay::{self, scale_factor, window_size};
use crate::{gl, gl::picking::NO_NAME, palette::Rgb};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

const HEIGHTS: [RasterHeight; 4] =
    [RasterHeight::Size32, RasterHeight::Size24, RasterHeight::Size20, RasterHeight::Size16];

/// Draws `text` at the window's top left, wrapped and if need be shrunk so that all of it shows.
#[track_caller]
pub fn top_left(color: Rgb, text: &str) {
    let (block, margin) = Block::fitted(text);
    block.draw(margin, margin, color);
}

/// As [`top_left`], at the bottom left.
#[track_caller]
pub fn bottom_left(color: Rgb, text: &str) {
    let (block, margin) = Block::fitted(text);
    block.draw(margin, window_size().1 - margin - block.size().1, color);
}

/// Draws `text` with its top left at (`x`, `y`), in the mouse's coordinates.
#[track_caller]
pub fn at(x: i32, y: i32, color: Rgb, text: &str) {
    Block::plain(text).draw(x, y, color);
}

/// Draws `text` centred on (`x`, `y`), or as near as keeps it inside the window.
#[track_caller]
pub fn centered(x: i32, y: i32, color: Rgb, text: &str) {
    let block = Block::plain(text);
    let ((width, height), (right, bottom)) = (block.size(), window_size());
    let left = (x.saturating_sub(width / 2)).min(right - width).max(0);
    block.draw(left, (y.saturating_sub(height / 2)).min(bottom - height).max(0), color);
}

/// The width and height in pixels that [`at`] would cover.
#[track_caller]
pub fn size(text: &str) -> (i32, i32) {
    Block::plain(text).size()
}

struct Block {
    lines: Vec<Vec<char>>,
    font: RasterHeight,
    zoom: f32,
}

/// The fonts no larger than the screen's scale factor calls for, the largest first.
#[track_caller]
fn fonts() -> impl Iterator<Item = RasterHeight> {
    let wanted = (16.0 * scale_factor().max(1.0)).round() as usize;
    HEIGHTS.into_iter().filter(move |font| font.val() <= wanted + 1)
}

fn letter_width(font: RasterHeight) -> usize {
    get_raster_width(FontWeight::Regular, font)
}

impl Block {
    #[track_caller]
    fn plain(text: &str) -> Self {
        let font = fonts().next().unwrap_or(RasterHeight::Size16);
        Self { lines: wrap(text, usize::MAX), font, zoom: 1.0 }
    }

    /// The largest block that takes no more than a third of the window's height, and its margin.
    #[track_caller]
    fn fitted(text: &str) -> (Self, i32) {
        let (width, height) = window_size();
        let margin = ((12.0 * scale_factor()) as i32).min(width.min(height) / 20);
        let shrunk = (1..40).map(|step| (RasterHeight::Size16, 0.9_f32.powi(step)));
        let mut block = Self::plain("");
        for (font, zoom) in fonts().map(|font| (font, 1.0)).chain(shrunk) {
            let columns = (width - 2 * margin) as f32 / (letter_width(font) as f32 * zoom);
            block = Self { lines: wrap(text, (columns as usize).max(1)), font, zoom };
            if block.size().1 <= height / 3 && columns >= 1.0 {
                break;
            }
        }
        (block, margin)
    }

    fn size(&self) -> (i32, i32) {
        let columns = self.lines.iter().map(Vec::len).max().unwrap_or(0);
        let pixels = |count: usize, each: usize| ((count * each) as f32 * self.zoom).ceil() as i32;
        (pixels(columns, letter_width(self.font)), pixels(self.lines.len(), self.font.val()))
    }

    fn draw(&self, x: i32, y: i32, [red, green, blue]: Rgb) {
        if gl::picking::is_picking() {
            return;
        }
        let (letter_width, line_height) = (letter_width(self.font), self.font.val());
        let raster = |letter: char| get_raster(letter, FontWeight::Regular, self.font);
        gl::PushName(NO_NAME); // for when this is inside a display list
        overlay::in_pixels(|| {
            gl::PixelZoom(self.zoom, self.zoom);
            for (row, line) in self.lines.iter().enumerate().filter(|(_, line)| !line.is_empty()) {
                let width = line.len() * letter_width;
                let mut pixels = vec![[red, green, blue, 0]; width * line_height];
                let glyphs = line.iter().filter_map(|&letter| raster(letter).or(raster('?')));
                for (column, glyph) in glyphs.enumerate() {
                    for (target, source) in pixels.rchunks_mut(width).zip(glyph.rows()) {
                        let target = &mut target[column * letter_width..];
                        target.iter_mut().zip(source).for_each(|(pixel, &ink)| pixel[3] = ink);
                    }
                }
                let down = (((row + 1) * line_height) as f32 * self.zoom) as i32;
                overlay::window_pos(x, window_size().1.saturating_sub(y).saturating_sub(down));
                gl::draw_pixels(width as i32, line_height as i32, gl::RGBA, pixels.as_flattened());
            }
        });
        gl::PopName();
    }
}

/// Breaks lines at spaces, or inside a word that is longer than a line.
fn wrap(text: &str, columns: usize) -> Vec<Vec<char>> {
    let mut lines = Vec::new();
    for line in text.lines() {
        let letters: Vec<char> = line.chars().collect();
        let mut rest = &letters[..];
        while rest.len() > columns {
            let space = rest[..=columns].iter().rposition(|&letter| letter == ' ');
            lines.push(rest[..space.unwrap_or(columns)].to_vec());
            rest = &rest[space.map_or(columns, |space| space + 1)..];
        }
        lines.push(rest.to_vec());
    }
    lines
}
