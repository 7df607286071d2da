//! The name stack during a pick, and how each method is told whose geometry comes next.

use super::{DepthRule, NO_NAME};
use crate::gl::watch::{self, Place};
use crate::gl::{self, render_mode};

/// GL guarantees a name stack this deep.
pub(crate) const MAX_NAMES: usize = 64;

/// Three bytes of colour, like a float, hold every whole number below this.
const MAX_IDS: usize = 1 << 24;

/// A picking method. Two of them cannot carry names, so their function is called before each shape
/// with an id, counted from 1.
pub(crate) enum Method {
    Select,
    Feedback(fn(u32)),
    /// Draws real pixels.
    Ids(Box<dyn Fn(u32)>),
}

/// What an id or a hit record stands for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Mark {
    pub(crate) name: u32,
    pub(crate) rule: DepthRule,
}

pub(super) struct Labels {
    pub(super) method: Method,
    names: Vec<u32>,
    have_names_changed: bool,
    names_in_driver: Vec<u32>,
    /// Each holds from its id until the next one's.
    marks: Vec<(usize, Mark)>,
    /// In a debug build, the line that gave each name on the stack, and each that was announced.
    places: Vec<Option<Place>>,
    announced: Vec<(u32, Place)>,
}

impl Labels {
    pub(super) fn new(method: Method) -> Self {
        let names = vec![NO_NAME];
        Self {
            method,
            names_in_driver: names.clone(),
            names,
            have_names_changed: false,
            marks: Vec::new(),
            places: Vec::new(),
            announced: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn change_names(&mut self, change: impl FnOnce(&mut Vec<u32>)) {
        let depth_before = self.names.len();
        change(&mut self.names);
        self.have_names_changed = true;
        if watch::IS_ON && self.names.len() >= depth_before.max(1) {
            self.places.resize(self.names.len() - 1, None);
            self.places.push(watch::last_name_call());
        }
    }

    #[inline]
    pub(super) fn name(&self) -> Option<u32> {
        self.names.last().copied().filter(|&name| name != NO_NAME)
    }

    pub(super) fn mark(&self, id: usize) -> Option<Mark> {
        let after = self.marks.partition_point(|&(first, _)| first <= id);
        Some(self.marks[after.checked_sub(1)?].1)
    }

    pub(super) fn place_of(&self, name: u32) -> Option<Place> {
        self.announced.iter().find(|announced| announced.0 == name).map(|announced| announced.1)
    }

    /// Tells the driver that geometry with this mark comes next.
    pub(super) fn announce(&mut self, mark: Mark) {
        let last = self.marks.last().map(|&(_, last)| last);
        let label: &dyn Fn(u32) = match &self.method {
            Method::Select => return self.announce_names(mark, last),
            Method::Feedback(label) => label,
            Method::Ids(label) => label,
        };
        if last != Some(mark) {
            self.marks.push((self.marks.len() + 1, mark));
            assert!(self.marks.len() < MAX_IDS, "over {MAX_IDS} objects are under the mouse");
        }
        label(self.marks.len() as u32);
    }

    fn announce_names(&mut self, mark: Mark, last: Option<Mark>) {
        // A hit record does not say how depth was tested, so we note where each rule starts.
        match last {
            None => self.marks.push((0, mark)),
            Some(last) if last.rule == mark.rule => {}
            Some(_) => {
                self.marks.push((render_mode::end_record(), mark));
                self.names_in_driver.clear();
                self.have_names_changed = true;
            }
        }
        if !std::mem::take(&mut self.have_names_changed) {
            return;
        }
        if let Some(&Some(place)) = self.places.get(self.names.len() - 1) {
            self.announced.push((mark.name, place));
        }
        let outer_names = |names: &[u32]| names.len().checked_sub(1);
        match (outer_names(&self.names), outer_names(&self.names_in_driver)) {
            (Some(ours), Some(its)) if self.names[..ours] == self.names_in_driver[..its] => {
                gl::LoadName(mark.name);
            }
            _ => {
                gl::InitNames();
                let innermost = &self.names[self.names.len().saturating_sub(MAX_NAMES)..];
                innermost.iter().for_each(|&name| gl::PushName(name));
            }
        }
        self.names_in_driver.clone_from(&self.names);
    }
}
