//! Stands in for Linux's confinement on systems that have nothing like it.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use super::Confinement;

/// There is never one.
#[derive(Debug)]
pub(crate) enum Jail {}

impl Jail {
    pub(crate) fn firmest_first(confinement: Confinement) -> Result<Vec<Jail>, String> {
        match confinement {
            Confinement::Required => Err("that needs Linux on a 64-bit processor".to_owned()),
            Confinement::AsFarAsPossible => Ok(Vec::new()),
        }
    }

    pub(crate) fn describe(&self) -> String {
        match *self {}
    }

    pub(crate) fn compiler(&self, _: &mut Command, _: &Path, _: &[PathBuf]) -> io::Result<()> {
        match *self {}
    }

    pub(crate) fn program(&self, _: &mut Command) -> io::Result<()> {
        match *self {}
    }
}

pub(crate) fn used_up_its_time(_: ExitStatus) -> bool {
    false
}
