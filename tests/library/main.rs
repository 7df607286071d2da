//! The library, on real OpenGL.

mod calls;
mod lists;
mod offscreen;
mod order;
mod promises;
mod scene;
mod select;
mod state;
mod text;
