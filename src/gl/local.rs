//! Thread-local values on the path of every call. `LocalKey`'s own methods are not inlined under
//! plain `cargo run`, which makes a pick there take nearly twice as long.

use std::{cell::Cell, thread::LocalKey};

#[inline(always)]
pub(super) fn with<V, T>(key: &'static LocalKey<V>, action: impl FnOnce(&V) -> T) -> T {
    let Ok(result) = key.try_with(action) else { panic!("a GL call was made as its thread ended") };
    result
}

#[inline(always)]
pub(super) fn get<V: Copy>(key: &'static LocalKey<Cell<V>>) -> V {
    with(key, Cell::get)
}

/// Gives the old value.
#[inline(always)]
pub(super) fn set<V>(key: &'static LocalKey<Cell<V>>, value: V) -> V {
    with(key, |cell| cell.replace(value))
}
