//! Holds the chapters and the docs to the code.

#[path = "../common/mod.rs"]
mod common;

mod figures;
mod pages;
mod worked_examples;
