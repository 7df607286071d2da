//! What the last pick did, kept for the inspector.

use super::{Hit, Region, ids};
use crate::gl::{self, render_mode::record_length, watch::Place, watch::Turn};
use crate::glu::View;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// More would not fit on screen.
const MOST_RECORDS: usize = 5;
/// An id picture costs as much as a frame, and a program may pick thousands of times between two.
const DETAILED_PICKS: u32 = 16;

#[derive(Default)]
pub(crate) struct Journal {
    /// How many more picks should run their callbacks again, for what only the inspector wants.
    details_wanted: Cell<u32>,
    pub(crate) last: RefCell<Option<LastPick>>,
    /// From the latest selection, until `note_pick` takes them.
    records: RefCell<Option<(usize, Vec<Record>)>>,
}

pub(crate) struct LastPick {
    pub(crate) method: &'static str,
    pub(crate) region: Region,
    pub(crate) view: View,
    /// How many hit records there were, and the first few, if selection mode has run.
    pub(crate) records: Option<(usize, Vec<Record>)>,
    pub(crate) names: Option<NamePicture>,
}

pub(crate) struct Record {
    /// The names as they stood in the buffer, with any placeholder.
    pub(crate) hit: Hit,
    /// The call that loaded or pushed the innermost name.
    pub(crate) place: Option<Place>,
}

/// The name seen at each pixel of a small copy of the viewport, bottom row first.
pub(crate) struct NamePicture {
    pub(crate) width: i32,
    pub(crate) names: Vec<Option<u32>>,
}

impl Journal {
    #[track_caller]
    pub(crate) fn current() -> Rc<Self> {
        gl::context::current("a pick").keep(Self::default)
    }

    /// The inspector says after each frame whether it is open.
    pub(crate) fn want_details(&self, is_open: bool) {
        self.details_wanted.set(if is_open { DETAILED_PICKS } else { 0 });
    }
}

/// Notes the records of a selection, in the order that GL wrote them.
pub(super) fn note_records(mut words: &[u32], hits: &[Hit], place: impl Fn(u32) -> Option<Place>) {
    let record = |hit: &Hit| {
        let (record, rest) = words.split_at(record_length(words));
        words = rest;
        Record {
            place: hit.name().and_then(&place),
            hit: Hit { names: record[3..].into(), ..*hit },
        }
    };
    let records = Some((hits.len(), hits.iter().take(MOST_RECORDS).map(record).collect()));
    Journal::current().records.replace(records);
}

pub(super) const SELECTION: &str = "selection mode";

/// Each picking method calls this when it has its answer.
pub(super) fn note_pick(
    method: &'static str,
    region: Region,
    draw_with_names: &mut dyn FnMut(),
    set_up_coords: &mut dyn FnMut(),
) {
    let (journal, _turn) = (Journal::current(), Turn::library());
    let wanted = journal.details_wanted.get();
    journal.details_wanted.set(wanted.saturating_sub(1));
    if method != SELECTION && wanted > 0 {
        super::select::select(region, draw_with_names, set_up_coords);
    }
    let names = (wanted > 0 && super::target::is_available())
        .then(|| ids::name_picture(draw_with_names, set_up_coords))
        .flatten();
    let (view, records) = (View::current(), journal.records.take());
    journal.last.replace(Some(LastPick { method, region, view, records, names }));
}
