//! What the commands that run a variant share.

use std::io::{self, Write};
use std::num::IntErrorKind;

use anstyle::{AnsiColor, Style};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use course::{VARIANTS, Variant};

/// Reads a variant's name. `--help` lists them all, each with its idea.
pub(crate) fn variant() -> impl TypedValueParser<Value = &'static Variant> {
    let names = VARIANTS
        .iter()
        .map(|it| PossibleValue::new(it.name).help(it.idea));
    PossibleValuesParser::new(names)
        .map(|name| course::variant(&name).expect("clap has checked it"))
}

/// Reads a size or a limit.
pub(crate) fn positive(text: &str) -> Result<usize, &'static str> {
    match text.parse() {
        Ok(number @ 1..) => Ok(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err("that is far too large"),
        _ => Err("choose a whole number, 1 or more"),
    }
}

/// Writes a note, if there is one, on standard error.
pub(crate) fn note(note: Option<String>) -> io::Result<()> {
    let yellow: Style = AnsiColor::Yellow.on_default().bold();
    note.map_or(Ok(()), |note| {
        writeln!(anstream::stderr(), "{yellow}note:{yellow:#} {note}")
    })
}
