//! OBJ files.

use picklab::glam::{Vec3, vec3};
use picklab::{pick::Ray, shapes::Mesh};
use std::{fs, path::Path};

fn open(name: &str, contents: impl AsRef<[u8]>) -> Result<Mesh, String> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, contents).unwrap();
    Mesh::open_obj(&path, |_| {})
        .map_err(|error| error.to_string().replace(path.to_str().unwrap(), name))
}

fn group_at(mesh: &Mesh, x: f32, y: f32) -> Option<&str> {
    Ray::new(vec3(x, y, 5.0), Vec3::NEG_Z).hit_mesh(mesh).map(|hit| mesh.group(hit.face))
}

const CLEAN: &str = "v 100 100 7\nv 104 100 7\nv 104 106 7\nv 100 106 7\nv 108 100 7\n\
                     g left wall\nf 1 2 3 4\no roof\nf 2 5 3\n";

#[test]
fn a_model_is_fitted_to_the_view_and_keeps_its_groups() {
    let mesh = open("clean.obj", CLEAN).unwrap();
    assert_eq!(
        (mesh.bounds().min, mesh.bounds().max),
        (vec3(-0.8, -0.6, 0.0), vec3(0.8, 0.6, 0.0))
    );
    let groups = [(-0.4, 0.0), (0.2, -0.3), (0.7, 0.5)].map(|(x, y)| group_at(&mesh, x, y));
    assert_eq!(groups, [Some("left wall"), Some("roof"), None]);
    assert!(mesh.normals().iter().all(|&normal| normal == Vec3::Z));
}

#[test]
fn the_way_a_tool_exports_it_makes_no_difference() {
    let clean = open("plain.obj", CLEAN).unwrap();
    let exports = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        format!("\u{feff}{}", CLEAN.replace(' ', " \t").replace("\n", "\n\n  ")),
        CLEAN.replace("f 1 2 3 4", "f -5 -4 \\\n -3 -2 # a quad"),
        CLEAN.replace("f 2 5 3", "vt 0.5\nvn 0 0 1\ns off\nf 2/1/1 5//1 3/1"),
        format!("# C:\\models\\\nmtllib absent.mtl\nusemtl\no empty\n{CLEAN}usemtl red\n"),
        format!("{CLEAN}v 9000 9000 9000\np 6\nl 1 2 6\nf 1 6\ng nothing\n"),
        CLEAN.replace(" 7\n", " 7.0e0 0.5 0.5 0.5\n"),
    ];
    for export in exports {
        let mesh = open("export.obj", &export).unwrap_or_else(|error| panic!("{error}:\n{export}"));
        assert_eq!(
            (mesh.positions(), mesh.triangles()),
            (clean.positions(), clean.triangles()),
            "{export}"
        );
        assert_eq!([mesh.group(0), mesh.group(2)], ["left wall", "roof"]);
    }
}

#[test]
fn a_concave_face_keeps_its_hollow_and_its_winding() {
    for (face, normal) in [("f 1 2 3 4", Vec3::Z), ("f 4 3 2 1", Vec3::NEG_Z)] {
        let dart = format!("v -1 -1 0\nv 0 0 0\nv 1 -1 0\nv 0 1 0\n{face}");
        let mesh = open("dart.obj", dart).unwrap();
        assert_eq!(
            [group_at(&mesh, 0.0, -0.3), group_at(&mesh, 0.1, 0.2)],
            [None, Some("unnamed")]
        );
        assert!(mesh.normals().iter().all(|&found| found == normal));
    }
}

#[test]
fn a_damaged_file_is_named_with_its_cause() {
    for (contents, expected) in [
        (String::new(), "bad.obj: it has no faces; is it an OBJ file?"),
        ("\0\u{1}solid cube\nfacet".into(), "bad.obj: it has no faces; is it an OBJ file?"),
        (
            CLEAN.replace("104 106 7", "104,5 106 7"),
            "bad.obj, line 3: a vertex should be `v X Y Z`",
        ),
        (format!("{CLEAN}v 1 2"), "bad.obj, line 10: a vertex should be `v X Y Z`"),
        (
            CLEAN.replace("2 5 3", "2 five 3"),
            "bad.obj, line 9: a face should be `f` and the numbers of its vertices",
        ),
        (CLEAN.replace("2 5 3", "2 6 3"), "bad.obj: a face uses a vertex that is not there"),
        (CLEAN.replace("2 5 3", "2 0 3"), "bad.obj: a face uses a vertex that is not there"),
        (CLEAN.replace("2 5 3", "2 -9 3"), "bad.obj: a face uses a vertex that is not there"),
        (CLEAN.replace("108", "nan"), "bad.obj: a vertex is infinite or not a number"),
        ("v 1 1 1\nf 1 1 1".into(), "bad.obj: all its vertices are at one point"),
    ] {
        assert_eq!(open("bad.obj", contents).err().as_deref(), Some(expected));
    }
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("huge.obj");
    fs::File::create(&path).unwrap().set_len((256 << 20) + 1).unwrap();
    let message = Mesh::open_obj(&path, |_| {}).err().unwrap().to_string();
    fs::remove_file(path).unwrap();
    assert!(message.ends_with("huge.obj: an OBJ file may hold 256 MiB"), "{message}");
}
