//! Every edit that is worth a try. Each is made of the student's own code: none comes from the
//! reference.

use std::collections::HashSet;

use probe::trial::MOST_EDITS;

use super::edit::Edit;
use super::{additions, comparisons, expressions, numbers, statements, statics, undoing};
use crate::syntax::{Code, Syntax};
use crate::watch::can_be_watched;

/// The likeliest first.
pub(super) fn all(code: &Code) -> Vec<Edit<'_>> {
    let mut edits = statics::edits(code);
    for node in code.nodes().filter(|&it| can_be_watched(it) && !it.is(Syntax::Function)) {
        edits.extend(numbers::edits(code, node));
        edits.extend(expressions::edits(code, node));
        edits.extend(comparisons::edits(code, node));
        edits.extend(statements::edits(code, node));
        edits.extend(additions::edits(code, node));
        edits.extend(undoing::edits(code, node));
    }
    // Of two edits with the same effect, the one in the search is the one to show.
    let is_in_helper = |edit: &Edit| {
        let function = edit.node.around(Syntax::Function);
        !function.is_some_and(|it| code.leads_to_recursion(it))
    };
    edits.sort_by_key(|edit| (edit.sort, is_in_helper(edit)));
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(edit.splices.clone()));
    edits.truncate(MOST_EDITS - 1);
    edits
}
