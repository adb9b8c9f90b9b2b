//! Arguments that several commands take, and what is said when one is wrong.

use std::error::Error;

use anyhow::anyhow;
use clap::error::{ContextKind, ErrorKind};

/// A wrong value's complaint on one line, where clap would take several. Other complaints are
/// better left with clap's usage text.
pub(crate) fn one_line(error: &clap::Error) -> Option<anyhow::Error> {
    let argument = error.get(ContextKind::InvalidArg)?;
    let value = error.get(ContextKind::InvalidValue)?;
    let reason = match error.kind() {
        ErrorKind::ValueValidation => error.source()?.to_string(),
        ErrorKind::InvalidValue if !value.to_string().is_empty() => {
            format!("choose one of {}", error.get(ContextKind::ValidValue)?)
        }
        _ => return None,
    };
    Some(anyhow!("invalid value '{value}' for {argument}: {reason}"))
}
