//! How each call is described to `src/gl/watch/`, which looks for mistakes in debug builds.

use crate::signature::{component_count, is_among, is_pointer};
use gl_generator::{Binding, Cmd, Enum};
use std::collections::BTreeMap;

/// Section 2.6.3 of the OpenGL 2.1 specification.
const ALLOWED_IN_BEGIN: &str = "Vertex2* Vertex3* Vertex4* Color3* Color4* SecondaryColor3* Index* \
    Normal3* TexCoord1* TexCoord2* TexCoord3* TexCoord4* MultiTexCoord* FogCoordf* FogCoordd* \
    VertexAttrib1* VertexAttrib2* VertexAttrib3* VertexAttrib4* EdgeFlag EdgeFlagv ArrayElement \
    EvalCoord* EvalPoint* Material* CallList CallLists";

/// Each `Role`, and the calls that have it.
const ROLES: [(&str, &str); 21] = [
    ("Vertex", "Vertex2* Vertex3* Vertex4*"),
    (
        "HiddenVertex",
        "ArrayElement EvalCoord* EvalPoint* VertexAttrib1* VertexAttrib2* VertexAttrib3* VertexAttrib4*",
    ),
    ("Color", "Color3* Color4*"),
    ("Attribute", "Normal3* TexCoord1* TexCoord2* TexCoord3* TexCoord4*"),
    ("Begin", "Begin"),
    ("End", "End"),
    ("Rect", "Rects Recti Rectf Rectd"),
    ("Draw", "Rect* DrawArrays* DrawElements* DrawRange* MultiDraw* EvalMesh*"),
    ("CallList", "CallList CallLists"),
    ("NewList", "NewList"),
    ("EndList", "EndList"),
    ("MatrixMode", "MatrixMode"),
    ("PushMatrix", "PushMatrix"),
    ("PopMatrix", "PopMatrix"),
    ("Scale", "Scale*"),
    ("Move", "Translate* Rotate*"),
    ("LoadMatrix", "LoadIdentity LoadMatrix* LoadTranspose*"),
    ("MultMatrix", "MultMatrix* MultTranspose* Ortho Frustum"),
    ("Name", "InitNames LoadName PushName PopName"),
    ("RenderMode", "RenderMode"),
    ("Clear", "Clear"),
];

/// The expressions for a call's `Function`, and for its arguments as `f64`s.
pub fn description(command: &Cmd) -> String {
    let name = &command.proto.ident;
    let role = ROLES.iter().find(|(_, calls)| is_among(name, calls)).map_or("Other", |role| role.0);
    let (parameters, arguments): (Vec<String>, Vec<String>) = if role == "Vertex"
        && name.ends_with('v')
    {
        let components = 0..component_count(name).expect("a Vertex call has a size");
        components.map(|i| ("v:f".into(), format!("*v.add({i}) as f64"))).unzip()
    } else {
        let argument =
            |p: &Binding| if is_pointer(p) { "0.0".into() } else { format!("{} as f64", p.ident) };
        command.params.iter().map(|p| (format!("{}:{}", p.ident, kind(p)), argument(p))).unzip()
    };
    format!(
        "&Function {{ name: \"gl::{name}\", parameters: \"{}\", role: Role::{role}, \
         is_allowed_in_begin: {} }}, &[{}]",
        parameters.join(" "),
        is_among(name, ALLOWED_IN_BEGIN),
        arguments.join(", "),
    )
}

/// The letters that `src/gl/watch/call.rs` reads.
fn kind(parameter: &Binding) -> char {
    match parameter.ty.trim_start_matches("types::") {
        _ if is_pointer(parameter) => 'p',
        "GLenum" => 'e',
        "GLbitfield" => 'b',
        "GLfloat" | "GLdouble" => 'f',
        _ => 'i',
    }
}

/// One line for each value: the value and its name. Of names that share a value, the first is kept.
pub fn constant_names<'a>(constants: impl Iterator<Item = &'a Enum>) -> String {
    let mut names = BTreeMap::new();
    for Enum { ident, value, .. } in constants.filter(|c| !c.ident.starts_with("CLIENT_")) {
        if let Some(Ok(value)) = value.strip_prefix("0x").map(|hex| u32::from_str_radix(hex, 16)) {
            names.entry((ident.ends_with("_BIT"), value)).or_insert(ident);
        }
    }
    names.iter().map(|((_, value), name)| format!("{value} {name}\n")).collect()
}
