//! Sorts hits as the picture shows them. Selection and feedback have no depth test, so we play it out.

use super::Hit;
use crate::gl::{self, picking::Pick};

/// The smallest difference that a 24-bit depth buffer can hold.
const DEPTH_STEP: f64 = 1.0 / (1 << 24) as f64;

/// Where a hit stands in the picture. The least is in front, comparing field by field.
struct Rank {
    /// Falls whenever earlier depths stop counting, as when the depth buffer is cleared.
    layer: i64,
    distance: f64,
    /// Settles equal distances: rises with drawing order if the first drawn wins, else falls.
    turn: i64,
}

/// `hits` come in drawing order, each with the id by which `pick` knows it.
pub(super) fn front_to_back(hits: impl Iterator<Item = (Hit, usize)>, pick: &Pick) -> Vec<Hit> {
    let (mut layer, mut clears, mut buffer) = (0, 0, f64::INFINITY);
    let mut ranked = Vec::new();
    for (index, (hit, id)) in hits.enumerate() {
        let rule = pick.mark(id).expect("what was hit was announced").rule;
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
        let rank = match (passes && !rule.writes, wins_ties) {
            // It covers all before it, but what comes later only has to beat the depth buffer.
            (true, _) => Rank { layer, distance: buffer, turn: -turn },
            (false, true) => Rank { layer, distance, turn: -turn },
            (false, false) => Rank { layer, distance, turn },
        };
        ranked.push((rank, hit));
    }
    ranked.sort_by(|(a, _), (b, _)| {
        (a.layer.cmp(&b.layer).then(a.distance.total_cmp(&b.distance))).then(a.turn.cmp(&b.turn))
    });
    ranked.into_iter().map(|(_, hit)| hit).collect()
}
