//! A scene with its own selection, camera and history.

use crate::shape::Shape;
use picklab::{Camera, glam::Vec3, shapes::Bounds};
use std::collections::BTreeSet;
use std::path::PathBuf;

/// All that an edit can change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub shapes: Vec<Shape>,
    /// Indices into `shapes`, which are also the shapes' names in a pick.
    pub selection: BTreeSet<usize>,
}

/// A way back: put `shapes` in place of the `count` that start at `start`.
struct Step {
    start: usize,
    count: usize,
    shapes: Vec<Shape>,
    selection: BTreeSet<usize>,
}

impl Step {
    /// Applies the step, and gives the one that reverses it.
    fn apply(self, scene: &mut Scene) -> Self {
        let Self { start, count, shapes, selection } = self;
        Self {
            start,
            count: shapes.len(),
            shapes: scene.shapes.splice(start..start + count, shapes).collect(),
            selection: std::mem::replace(&mut scene.selection, selection),
        }
    }
}

pub struct Document {
    pub scene: Scene,
    pub camera: Camera,
    pub path: Option<PathBuf>,
    /// The shapes as they were last opened or saved.
    pub saved: Vec<Shape>,
    undo: Vec<Step>,
    redo: Vec<Step>,
}

impl Document {
    pub fn new(shapes: Vec<Shape>, path: Option<PathBuf>) -> Self {
        let reach =
            |shape: &Shape| Bounds::around(shape.position.into(), Vec3::from(shape.scale) / 2.0);
        let all = Bounds::of(shapes.iter().map(reach).flat_map(|bounds| [bounds.min, bounds.max]));
        let camera = match shapes.is_empty() {
            true => Camera::new(Vec3::Y, 9.0, 0.0, 20.0),
            false => Camera::new(
                all.min.midpoint(all.max),
                (1.6 * all.min.distance(all.max)).max(9.0),
                0.0,
                20.0,
            ),
        };
        let scene = Scene { shapes: shapes.clone(), selection: BTreeSet::new() };
        Self { scene, camera, path, saved: shapes, undo: Vec::new(), redo: Vec::new() }
    }

    pub fn title(&self) -> String {
        let name = self.path.as_ref().and_then(|path| path.file_name());
        name.map_or("untitled".into(), |name| name.to_string_lossy().into_owned())
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.scene.shapes != self.saved
    }

    /// Makes one step of history out of all that has changed since `before`.
    pub fn commit(&mut self, before: Scene) {
        let (old, new) = (&before.shapes, &self.scene.shapes);
        if old == new {
            return;
        }
        // Only the stretch that differs is kept, so a small edit to a large scene costs little.
        let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let from_end = old[start..].iter().rev().zip(new[start..].iter().rev());
        let tail = from_end.take_while(|(a, b)| a == b).count();
        let (count, shapes) = (new.len() - start - tail, old[start..old.len() - tail].to_vec());
        self.undo.push(Step { start, count, shapes, selection: before.selection });
        self.redo.clear();
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Scene)) {
        let before = self.scene.clone();
        change(&mut self.scene);
        self.commit(before);
    }

    pub fn undo(&mut self) {
        self.redo.extend(self.undo.pop().map(|step| step.apply(&mut self.scene)));
    }

    pub fn redo(&mut self) {
        self.undo.extend(self.redo.pop().map(|step| step.apply(&mut self.scene)));
    }
}
