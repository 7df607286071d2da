//! The library, on real OpenGL.

mod calls;
mod feedback;
mod ids;
mod lists;
mod obj;
mod offscreen;
mod order;
mod promises;
mod random_scenes;
mod rays;
mod red_book;
mod scene;
mod select;
mod shapes;
mod state;
mod text;
