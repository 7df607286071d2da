//! What each call does during a pick: which function of `src/gl/picking/calls.rs` it goes to.

use crate::in_list::array_reading;
use crate::signature::{arguments, component_count, is_among, returns_nothing};
use gl_generator::Cmd;

/// Would change the picture or the pick's target, or mislead it. `WindowPos` hits under any click.
const IGNORED: &str = "Accum Bitmap DrawPixels CopyPixels WindowPos* ClearBuffer* ClearNamedFrame* \
    Blit* Viewport* Scissor* PolygonMode ColorMask* DrawBuffer* ReadBuffer BindFramebuffer \
    PassThrough PointParameter* PixelTransfer* Finish Flush";

/// Decide how a shape looks, and not where it is.
const APPEARANCE: &str = "Color3* Color4* ColorMaterial SecondaryColor3* Normal3* Material* Light* \
    TexCoord1* TexCoord2* TexCoord3* TexCoord4* MultiTexCoord* Fogf* Fogi* FogCoordf* FogCoordd* \
    ShadeModel";

/// Make primitives from vertices that only the driver sees.
const DRAWN_BY_DRIVER: &str = "RasterPos* EvalMesh* Draw* MultiDraw*";

/// Calls with a function of their own, under the same name in snake case.
const ONE_OF_A_KIND: &str = "Begin End MatrixMode PushMatrix PopMatrix LoadIdentity InitNames \
    LoadName PushName PopName Clear PopAttrib PopClientAttrib \
    DepthRange UseProgram";

/// An expression that handles the call, and is true if the driver should get it too.
pub fn handling(command: &Cmd) -> String {
    let name = &command.proto.ident;
    let is = |list: &str| is_among(name, list);
    let arguments = arguments(command);
    let floats = as_floats(command);
    match name.as_str() {
        _ if !returns_nothing(command) || is("Get*") => "calls::query()".into(),
        _ if is(IGNORED) => "false".into(),
        _ if is(APPEARANCE) => "calls::appearance()".into(),
        _ if is(ONE_OF_A_KIND) => format!("calls::{}({arguments})", snake_case(name)),
        _ if is("Vertex2* Vertex3* Vertex4*") => format!("calls::vertex({})", position(command)),
        _ if is("Rect*v") => {
            "calls::rect(*v1 as f32, *v1.add(1) as f32, *v2 as f32, *v2.add(1) as f32)".into()
        }
        _ if is("Rect*") => format!("calls::rect({floats})"),
        _ if is("Translate* Rotate* Scale*") => {
            format!("calls::{}({floats})", snake_case(&name[..name.len() - 1]))
        }
        _ if is("Ortho Frustum") => format!("calls::{}({arguments})", snake_case(name)),
        _ if is("Load*Matrixf Load*Matrixd Mult*Matrixf Mult*Matrixd") => {
            let action = name[..4].to_lowercase();
            let transpose = if is("LoadT* MultT*") { ".transpose()" } else { "" };
            let columns = "&std::array::from_fn(|i| *m.add(i) as f32)";
            format!("calls::{action}_matrix(glam::Mat4::from_cols_array({columns}){transpose})")
        }
        "Enable" | "Disable" => "calls::switch(cap)".into(),
        "Enablei" | "Disablei" => "calls::switch(target)".into(),
        _ if is("Uniform*") => "calls::uniform()".into(),

        _ => match array_reading(name) {
            Some(read) => format!("calls::draw_arrays(|| {read}({arguments}))"),
            None if is(DRAWN_BY_DRIVER) => "calls::draw_in_driver()".into(),
            None => "calls::other()".into(),
        },
    }
}

fn as_floats(command: &Cmd) -> String {
    let casts = command.params.iter().map(|p| format!("{} as f32", p.ident));
    casts.collect::<Vec<String>>().join(", ")
}

/// The x, y, z and w of any `Vertex` call.
fn position(command: &Cmd) -> String {
    let name = &command.proto.ident;
    let given = component_count(name).expect("a Vertex call has a size") as usize;
    let component = |i: usize| match i {
        _ if i >= given => ["0.0", "0.0", "0.0", "1.0"][i].to_owned(),
        _ if name.ends_with('v') => format!("*v.add({i}) as f32"),
        _ => format!("{} as f32", command.params[i].ident),
    };
    [0, 1, 2, 3].map(component).join(", ")
}

fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !snake.is_empty() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}
