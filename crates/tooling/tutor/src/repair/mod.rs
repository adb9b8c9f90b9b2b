//! Finds the fewest small edits to the student's own code that make it pass.
//!
//! [`candidates`] lists the edits, and [`switches`] puts them all into one program. [`search`] runs
//! sets of them there against small calls. A set that passes is then written as real source and
//! graded like any answer. Effort is counted and not timed, so every machine finds the same.

mod candidates;
mod comparisons;
mod edit;
mod expressions;
mod numbers;
mod pasted;
mod search;
mod statements;
mod switches;
mod undoing;

use cases::Call;
use cases::process::Limits;
use course::Exercise;
use serde::{Deserialize, Serialize};

use self::edit::{Edit, apply};
pub(crate) use self::edit::{Fit, Place};
pub(crate) use self::switches::Switched;
pub use self::edit::{LineEdit, Sort};
use crate::concerns::holds_a_table;
use crate::lab::{Lab, Passes, Purpose};
use crate::mistake::Mistake;
use crate::syntax::Code;

/// A fourth edit would be a new answer.
pub const MOST_EDITS: usize = 3;
/// Sets that pass the small calls nearly always pass the cases.
const MOST_CONFIRMATIONS: usize = 4;

/// Edits that make an answer pass, which is the evidence for a near miss.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repair {
    /// The edits, in the order of the file.
    pub edits: Vec<LineEdit>,
    /// The whole file with them in it.
    pub source: String,
}

/// What the search has found.
#[derive(Default)]
pub(crate) struct Found {
    /// The best repair that passes the visible cases. All that a student is told comes from it.
    pub visible: Option<(Repair, Vec<Place>)>,
    /// The best that passes the hidden ones too.
    pub full: Option<Repair>,
}

pub(crate) struct Request<'a> {
    pub exercise: &'static Exercise,
    /// The most telling of the calls that go wrong.
    pub wrong_calls: &'a [&'a Call],
    /// What the rules have found. Of two repairs, the one that goes with these is the better.
    pub suspects: &'a [Mistake],
    pub limits: Limits,
    pub lab: &'a dyn Lab,
}

impl Request<'_> {
    /// For an answer that compiles. It has `earlier` edits in it already.
    pub(crate) fn repair(&self, switched: &Switched, earlier: &[LineEdit]) -> Found {
        let mut found = Found::default();
        let sets = search::passing_sets(self, switched, MOST_EDITS - earlier.len());
        for set in sets.take(MOST_CONFIRMATIONS) {
            let set: Vec<&Edit> = set.iter().map(|&number| &switched.edits[number]).collect();
            let source = &switched.code.tree.source;
            let mut edits = Vec::from_iter(set.iter().map(|it| LineEdit::of(source, &it.splices, it.sort)));
            edits.extend_from_slice(earlier);
            edits.sort_by_key(|edit| edit.line);
            let splices = Vec::from_iter(set.iter().flat_map(|it| it.splices.iter().cloned()));
            let repair = Repair { edits, source: apply(source, &splices) };
            if let Ok(program) = self.lab.build(&repair.source, Purpose::Judge) {
                found.take(repair, self.lab.passes(program), set.iter().map(|it| it.place()).collect());
            }
            if found.full.is_some() {
                break;
            }
        }
        found
    }

    /// For one that does not. Its marks of pasting go first, and then rustc's own fixes.
    pub(crate) fn make_compile(&self, source: &str) -> Found {
        let (mut source, mut edits) = (source.to_string(), Vec::new());
        let marks = pasted::marks_in(&source);
        if !marks.is_empty() {
            edits.push(LineEdit::of(&source, &marks, Sort::Pasted));
            source = apply(&source, &marks);
        }
        let program = loop {
            let complaints = match self.lab.build(&source, Purpose::Judge) {
                Ok(program) => break program,
                Err(complaints) => complaints,
            };
            let fixes = pasted::sure_fixes(&source, &complaints);
            if fixes.is_empty() || edits.len() + fixes.len() > MOST_EDITS {
                return Found::default();
            }
            edits.extend(fixes.iter().map(|fix| LineEdit::of(&source, fix, Sort::Compiler)));
            source = apply(&source, &fixes.concat());
        };
        let mut found = Found::default();
        let (passes, code) = (self.lab.passes(program), Code::parse(self.exercise, &source));
        match code {
            Ok(code) if passes == Passes::No && edits.len() < MOST_EDITS => {
                found = Switched::build(&code, self.lab).map_or(found, |it| self.repair(&it, &edits));
            }
            Ok(code) if !holds_a_table(&code) && !edits.is_empty() => found.take(Repair { edits, source }, passes, Vec::new()),
            _ => {}
        }
        found
    }
}

impl Found {
    fn take(&mut self, repair: Repair, passes: Passes, places: Vec<Place>) {
        if passes == Passes::All {
            self.full = Some(repair.clone());
        }
        if passes != Passes::No {
            self.visible.get_or_insert((repair, places));
        }
    }
}
