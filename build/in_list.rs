//! What each call does while a display list is being compiled, besides going to the driver.

use crate::signature::{arguments, component_count, is_among, is_pointer, returns_nothing};
use gl_generator::Cmd;

/// Run at once and never stored: section 5.4 of the OpenGL 2.1 specification.
const NEVER_LISTED: &str = "Get* Gen* Delete* *Pointer *ClientState *ClientAttrib \
    ClientActiveTexture *VertexAttribArray InterleavedArrays PixelStore* ReadPixels BindBuffer \
    Buffer* FeedbackBuffer SelectBuffer *Shader ShaderSource BindAttribLocation LinkProgram \
    ValidateProgram Finish Flush";

/// The statements that add this call to our copy of the list, if it belongs there.
pub fn recording(command: &Cmd) -> Option<String> {
    let (name, arguments) = (&command.proto.ident, arguments(command));
    if !returns_nothing(command) || is_among(name, NEVER_LISTED) {
        return None;
    }
    if let Some(read) = array_reading(name) {
        return Some(format!("lists::record_arrays(place, {read}({arguments}));"));
    }
    let (mut copies, mut pointers) = (String::new(), String::new());
    for pointer in command.params.iter().filter(|p| is_pointer(p)) {
        let (pointer, length) = (&pointer.ident, pointed_to_length(name)?);
        copies += &format!("let {pointer} = lists::copy({pointer}, {length}); ");
        pointers += &format!("let {pointer} = {pointer}.as_ptr(); ");
    }
    Some(format!("{copies}lists::record(place, move || {{ {pointers}{name}({arguments}) }});"))
}

/// The function that reads the vertices of a call that draws from vertex arrays.
pub fn array_reading(name: &str) -> Option<&'static str> {
    Some(match name {
        "ArrayElement" => "arrays::element",
        "DrawArrays" => "arrays::run",
        "DrawElements" => "arrays::indexed",
        "DrawRangeElements" => "arrays::indexed_in_range",
        "MultiDrawArrays" => "arrays::runs",
        "MultiDrawElements" => "arrays::each_indexed",
        _ => return None,
    })
}

/// How many values a call reads through each pointer, as an expression of its arguments.
/// `None` for images and texture settings, which move no vertex.
fn pointed_to_length(name: &str) -> Option<String> {
    let is = |list: &str| is_among(name, list);
    let digits: Vec<u32> = name.chars().filter_map(|c| c.to_digit(10)).collect();
    Some(match digits[..] {
        _ if is("Load*Matrixf Load*Matrixd Mult*Matrixf Mult*Matrixd") => "16".into(),
        _ if is("ClipPlane") => "4".into(),
        _ if is("Rect*") => "2".into(),
        _ if is("EdgeFlagv Index*v FogCoord*v") => "1".into(),
        _ if is("Light*v Material*v TexGen*v Fog*v") => "parameters::value_count(pname)".into(),
        _ if is("Map1*") => "parameters::map_length(target, &[(order, stride)])".into(),
        _ if is("Map2*") => {
            "parameters::map_length(target, &[(uorder, ustride), (vorder, vstride)])".into()
        }
        [columns, rows] if is("UniformMatrix*") => format!("count * {}", columns * rows),
        [side] if is("UniformMatrix*") => format!("count * {}", side * side),
        [length] if is("Uniform*") => format!("count * {length}"),
        _ if is("*v") => component_count(name)?.to_string(),
        _ => return None,
    })
}
