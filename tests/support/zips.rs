//! Makes zips.

use std::io::{Cursor, Write};

use walkdir::WalkDir;
use zip::write::{FullFileOptions, ZipWriter};

use super::classroom::Class;

pub type Writer = ZipWriter<Cursor<Vec<u8>>>;

/// Options that keep a file's bytes as they are, so that a test can damage them.
pub fn stored() -> FullFileOptions<'static> {
    FullFileOptions::default().compression_method(zip::CompressionMethod::Stored)
}

pub fn add(zip: &mut Writer, name: &str, text: impl AsRef<[u8]>, options: FullFileOptions) {
    zip.start_file(name, options).unwrap();
    zip.write_all(text.as_ref()).unwrap();
}

pub fn zip_with(fill: impl FnOnce(&mut Writer)) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::default());
    fill(&mut zip);
    zip.finish().unwrap().into_inner()
}

pub fn zip_of<N: AsRef<str>, T: AsRef<[u8]>>(files: impl IntoIterator<Item = (N, T)>) -> Vec<u8> {
    zip_with(|zip| {
        for (name, text) in files {
            add(zip, name.as_ref(), text, FullFileOptions::default());
        }
    })
}

/// Both texts have the same length, so the zip's list of files stays sound.
pub fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    for start in 0..bytes.len() {
        if bytes[start..].starts_with(old) {
            bytes[start..start + old.len()].copy_from_slice(new);
        }
    }
    bytes
}

/// Changes each entry of the zip's list of files, from its signature on.
pub fn with_each_entry(mut bytes: Vec<u8>, change: impl Fn(&mut [u8])) -> Vec<u8> {
    for start in 0..bytes.len() {
        if bytes[start..].starts_with(b"PK\x01\x02") {
            change(&mut bytes[start..]);
        }
    }
    bytes
}

impl Class {
    /// Hands in a zip of all that `folder` holds, with `start` before each name.
    pub fn hand_in_zip(&self, name: &str, folder: &str, start: &str) {
        let folder = self.folder.path().join(folder);
        let entries = WalkDir::new(&folder).sort_by_file_name().into_iter();
        let files = entries.flatten().filter(|entry| entry.path().is_file());
        let files = files.map(|file| {
            let name = file.path().strip_prefix(&folder).unwrap().display();
            let text = std::fs::read(file.path()).unwrap();
            (format!("{start}{name}"), text)
        });
        self.hand_in(name, zip_of(files));
    }
}
