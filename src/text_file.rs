//! Reads the text files that users give us.

use crate::Error;
use std::{fs::File, io::Read, path::Path};

/// Reads a file of UTF-8, or of UTF-16 with a byte order mark, and refuses one that is too large.
/// `kind` is for that message, as in "a script".
pub fn read(path: &Path, kind: &str, max_mebibytes: u64) -> Result<String, Error> {
    let file = File::open(path).map_err(|cause| Error::file(path, cause))?;
    if file.metadata().is_ok_and(|about| about.len() > max_mebibytes << 20) {
        return Err(too_large(path, kind, max_mebibytes));
    }
    read_from(file, path, kind, max_mebibytes)
}

pub(crate) fn read_from(
    source: impl Read,
    name: &Path,
    kind: &str,
    max_mebibytes: u64,
) -> Result<String, Error> {
    let (limit, mut bytes) = (max_mebibytes << 20, Vec::new());
    source.take(limit + 1).read_to_end(&mut bytes).map_err(|cause| Error::file(name, cause))?;
    match bytes.len() as u64 <= limit {
        true => Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned()),
        false => Err(too_large(name, kind, max_mebibytes)),
    }
}

fn too_large(name: &Path, kind: &str, max_mebibytes: u64) -> Error {
    Error::file(name, format!("{kind} may hold {max_mebibytes} MiB"))
}

/// Lines that end in LF, CRLF or CR.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}
