//! Meshes from Wavefront OBJ files. `docs/meshes.md` says what is read.

use super::{Bounds, Mesh, mesh::Group, normals::with_normals};
use crate::{Error, text_file};
use earcut::{Earcut, utils3d::project3d_to_2d};
use glam::{DVec3, Vec3};
use std::io::{self, BufRead, Read};
use std::path::Path;
use tobj::LoadError;

const MAX_MEBIBYTES: u64 = 256;

impl Mesh {
    /// Reads an OBJ file of up to 256 MiB, centred on the origin and scaled to fit a sphere of
    /// radius 1. `progress` hears how much has been read, from 0 to 1.
    pub fn open_obj(path: &Path, mut progress: impl FnMut(f32)) -> Result<Self, Error> {
        let text = geometry_lines(&text_file::read(path, "an OBJ file", MAX_MEBIBYTES)?);
        let mut reader = Reader { text: text.as_bytes(), at: 0, progress: &mut progress };
        let options =
            tobj::LoadOptions { ignore_points: true, ignore_lines: true, ..Default::default() };
        let loaded = tobj::load_obj_buf(&mut reader, &options, |_| Err(LoadError::OpenFileFailed));
        let (models, _) = loaded.map_err(|cause| explain(cause, path, &text[..reader.at]))?;
        drop(text);

        let (mut positions, mut triangles, mut groups) =
            (Vec::new(), Vec::new(), Vec::<Group>::new());
        for tobj::Model { mesh, name } in models {
            let name = if name == "unnamed_object" { "unnamed".into() } else { printable(&name) };
            groups.push((triangles.len(), name));
            let points: Vec<Vec3> = mesh.positions.chunks(3).map(Vec3::from_slice).collect();
            if !points.iter().all(|point| point.is_finite()) {
                return Err(Error::file(path, "a vertex is infinite or not a number"));
            }
            let first = positions.len() as u32;
            triangles.extend(triangulate(&mesh, &points).into_iter().map(|t| t.map(|i| first + i)));
            positions.extend(points);
        }
        if triangles.is_empty() {
            return Err(Error::file(path, "it has no faces; is it an OBJ file?"));
        }
        fit(&mut positions)
            .ok_or_else(|| Error::file(path, "all its vertices are at one point"))?;
        Ok(Self::from_geometry(with_normals(positions, triangles), groups))
    }
}

/// Blanks all but vertices, faces and names, keeping the lines' numbers. The loader would take a
/// polyline for a face, and stop at a comment after a face or at a line that goes on with `\`.
fn geometry_lines(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let (mut is_wanted, mut lines_joined) = (false, 0);
    for line in text_file::lines(text) {
        let line = line.trim_start();
        if lines_joined == 0 {
            is_wanted = matches!(line.split_whitespace().next(), Some("v" | "f" | "g" | "o"));
        }
        let is_name = line.starts_with(['g', 'o']); // which may hold a `#`
        let line =
            if is_name { line } else { line.split('#').next().unwrap_or_default() }.trim_end();
        let unfinished = line.strip_suffix('\\');
        if is_wanted {
            kept.extend([unfinished.unwrap_or(line), " "]);
        }
        lines_joined += 1;
        if unfinished.is_none() || !is_wanted {
            kept.extend(std::iter::repeat_n('\n', std::mem::take(&mut lines_joined)));
        }
    }
    kept
}

fn explain(cause: LoadError, path: &Path, text_read: &str) -> Error {
    let cause = match cause {
        LoadError::PositionParseError | LoadError::ColorParseError => {
            "a vertex should be `v X Y Z`"
        }
        LoadError::FaceParseError => "a face should be `f` and the numbers of its vertices",
        // The loader finds these only at the end of a group, so the line is not known.
        LoadError::FaceVertexOutOfBounds => {
            return Error::file(path, "a face uses a vertex that is not there");
        }
        LoadError::InvalidPolygon => return Error::file(path, "a face has no vertices"),
        other => &other.to_string(),
    };
    let place = format!("{}, line {}", path.display(), text_read.lines().count());
    Error::File { place, cause: cause.into() }
}

fn printable(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<&str>>().join(" ")
}

/// A fan would fill in the hollows of a concave face, so faces are cut by ear clipping.
fn triangulate(mesh: &tobj::Mesh, points: &[Vec3]) -> Vec<[u32; 3]> {
    if mesh.face_arities.is_empty() {
        return mesh.indices.as_chunks().0.to_vec();
    }
    let (mut earcut, mut flat, mut cut) = (Earcut::new(), Vec::new(), Vec::<u32>::new());
    let (mut triangles, mut rest) = (Vec::new(), &mesh.indices[..]);
    for &corner_count in &mesh.face_arities {
        let face = rest.split_off(..corner_count as usize).unwrap_or_default();
        let relative = |&i: &u32| (points[i as usize] - points[face[0] as usize]).as_dvec3();
        let size = face.iter().map(|i| relative(i).length()).fold(0.0, f64::max);
        let corners: Vec<[f64; 3]> = face.iter().map(|i| (relative(i) / size).into()).collect();
        if size > 0.0 && project3d_to_2d(&corners, corners.len(), &mut flat) {
            earcut.earcut(flat.iter().copied(), &[], &mut cut);
            triangles
                .extend(cut.as_chunks().0.iter().map(|t: &[u32; 3]| t.map(|i| face[i as usize])));
        }
    }
    triangles
}

fn fit(positions: &mut [Vec3]) -> Option<()> {
    let bounds = Bounds::of(positions.iter().copied());
    let center = DVec3::midpoint(bounds.min.into(), bounds.max.into());
    let radius = positions.iter().map(|p| center.distance(p.as_dvec3())).fold(0.0, f64::max);
    positions.iter_mut().for_each(|p| *p = ((p.as_dvec3() - center) / radius).as_vec3());
    (radius > 0.0).then_some(())
}

/// Tells how far the loader has got, for progress and for the line of an error.
struct Reader<'a> {
    text: &'a [u8],
    at: usize,
    progress: &'a mut dyn FnMut(f32),
}

impl BufRead for Reader<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        Ok(&self.text[self.at..])
    }

    fn consume(&mut self, amount: usize) {
        self.at += amount;
        (self.progress)(self.at as f32 / self.text.len().max(1) as f32);
    }
}

impl Read for Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?.read(buffer).inspect(|&amount| self.consume(amount))
    }
}
