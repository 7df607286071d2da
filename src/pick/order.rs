//! Sorts hits as the picture shows them. Selection mode skips the depth test, so we play it out.

use super::Hit;
use crate::gl;
use crate::gl::picking::{DEPTH_SCALE, DepthRule};

/// The smallest difference that a 24-bit depth buffer can hold.
const DEPTH_STEP: f64 = 1.0 / (1 << 24) as f64;

/// Where a hit stands in the picture. The least is in front, comparing field by field.
#[derive(PartialEq, PartialOrd)]
struct Place {
    /// Falls whenever earlier depths stop counting, as when the depth buffer is cleared.
    layer: i64,
    distance: f64,
    /// Settles equal distances: rises with drawing order if the first drawn wins, else falls.
    turn: i64,
}

/// `hits` come in drawing order. Each of `rules` holds from the hit whose index it has.
pub(super) fn front_to_back(hits: Vec<Hit>, rules: &[(usize, DepthRule)]) -> Vec<Hit> {
    let (mut layer, mut clears, mut buffer) = (0, 0, f64::INFINITY);
    let mut placed = Vec::with_capacity(hits.len());
    for (index, hit) in hits.into_iter().map(unsqueeze).enumerate() {
        let (_, rule) = rules[rules.partition_point(|&(first, _)| first <= index) - 1];
        let is_untested = matches!(rule.function, gl::ALWAYS | gl::NOTEQUAL);
        if rule.clears != clears || (is_untested && rule.writes) {
            (layer, clears, buffer) = (layer - 1, rule.clears, f64::INFINITY);
        }

        let offset = f64::from(rule.offset) * DEPTH_STEP;
        let distance = match rule.function {
            gl::GREATER | gl::GEQUAL => -(hit.far + offset),
            _ => hit.near + offset,
        };
        let wins_ties = !matches!(rule.function, gl::LESS | gl::GREATER);
        let passes = is_untested || distance < buffer || (wins_ties && distance == buffer);
        if passes && rule.writes {
            buffer = distance;
        }

        let turn = index as i64 + 1;
        let place = match (passes && !rule.writes, wins_ties) {
            // It covers all before it, but what comes later only has to beat the depth buffer.
            (true, _) => Place { layer, distance: buffer, turn: -turn },
            (false, true) => Place { layer, distance, turn: -turn },
            (false, false) => Place { layer, distance, turn },
        };
        placed.push((place, hit));
    }
    placed.sort_by(|(a, _), (b, _)| a.partial_cmp(b).expect("depths are numbers"));
    placed.into_iter().map(|(_, hit)| hit).collect()
}

/// Undoes the pick's squeezing of the depth range.
fn unsqueeze(hit: Hit) -> Hit {
    // Clipping can leave a depth just below 0, which wraps round to nearly 1 as an integer.
    let restore = |depth: f64| if depth > 0.75 { 0.0 } else { (depth / DEPTH_SCALE).min(1.0) };
    Hit { near: restore(hit.near), far: restore(hit.far), ..hit }
}
