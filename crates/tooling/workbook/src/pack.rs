//! Writes the zip to hand in.

use std::fs::File;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::{Error, Workbook, files};

/// The zip's comment, by which a later `pack` knows that it may replace it.
const MARK: &str = "queens pack, version 1";

impl Workbook {
    /// Where the zip goes, unless the student says otherwise.
    pub fn default_zip(&self) -> PathBuf {
        self.root.join("submission.zip")
    }

    /// Writes the answers, byte for byte, to `zip`. Returns their names in it.
    pub fn pack(&self, zip: &Path) -> Result<Vec<String>, Error> {
        if zip.exists() && !is_ours(zip) {
            return Err(Error::NotOurs(zip.to_path_buf()));
        }
        let mut entries = Vec::new();
        for exercise in self.rubric.exercises() {
            // A file that is too large to grade still goes in whole, for the instructor to see.
            let path = self.path_of(exercise);
            match File::open(&path) {
                Ok(file) => entries.push((exercise.path(), file)),
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
                Err(cause) => return Err(Error::Read { path, cause }),
            }
        }
        if entries.is_empty() {
            return Err(Error::NothingToPack);
        }
        files::write(zip, &zipped(&entries).map_err(Error::writing(zip))?)?;
        Ok(entries.into_iter().map(|(name, _)| name).collect())
    }
}

fn zipped(entries: &[(String, File)]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(MARK)?;
    for (name, file) in entries {
        zip.start_file(name, SimpleFileOptions::default())?;
        io::copy(&mut &*file, &mut zip)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn is_ours(zip: &Path) -> bool {
    let archive = File::open(zip)
        .ok()
        .and_then(|file| ZipArchive::new(file).ok());
    archive.is_some_and(|archive| archive.comment() == MARK.as_bytes())
}
