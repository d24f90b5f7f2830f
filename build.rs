//! Cuts the two fonts down to what measures text. Only pictures on disk need the letters' shapes, and those would be
//! a third of the page's download.

use std::path::PathBuf;
use ttf_parser::RawFace;

const KEPT: [&[u8; 4]; 7] = [
    b"OS/2", b"cmap", b"head", b"hhea", b"hmtx", b"kern", b"maxp",
];
const HEADER_BYTES: usize = 12;
const ENTRY_BYTES: usize = 16;

/// A TrueType file is a header, an entry for each table, and the tables. Nothing reads the checksums or search hints.
fn metrics_of(font: &[u8]) -> Vec<u8> {
    let face = RawFace::parse(font, 0).expect("it is a font");
    let mut directory = [&font[..4], &(KEPT.len() as u16).to_be_bytes(), &[0; 6]].concat();
    let mut tables = Vec::new();
    for tag in KEPT {
        let table = face
            .table(ttf_parser::Tag::from_bytes(tag))
            .expect("the font has it");
        let offset = HEADER_BYTES + KEPT.len() * ENTRY_BYTES + tables.len();
        directory.extend(
            [
                *tag,
                [0; 4],
                (offset as u32).to_be_bytes(),
                (table.len() as u32).to_be_bytes(),
            ]
            .concat(),
        );
        tables.extend(table);
    }
    [directory, tables].concat()
}

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo gives it"));
    std::fs::write(
        folder.join("regular.ttf"),
        metrics_of(dejavu::sans::regular()),
    )?;
    std::fs::write(folder.join("bold.ttf"), metrics_of(dejavu::sans::bold()))
}
