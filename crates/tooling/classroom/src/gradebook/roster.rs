//! Finds each submission's row in the gradebook.

use std::collections::{BTreeSet, HashMap};

use unicode_normalization::UnicodeNormalization;

use super::book::Gradebook;
use crate::download::{Owner, System};

/// What the roster says of one submission.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Match {
    /// An index into [`Gradebook::students`].
    One(usize),
    Nobody,
    /// The rows that it may belong to, and why nothing tells.
    Unclear(Vec<usize>, String),
}

/// The students that each key leads to.
type Index = HashMap<String, BTreeSet<usize>>;

impl Gradebook {
    /// A match for each of `owners`. `forced` says that the instructor named the id column.
    pub(crate) fn join(&self, owners: &[&Owner], forced: bool) -> Vec<Match> {
        let by_name = self.name_index();
        let by_id: Vec<Index> = self
            .columns
            .ids
            .iter()
            .map(|&column| self.id_index(column))
            .collect();
        // A folder's name may be any of a student's ids, but one class uses one kind.
        let plain = || {
            owners
                .iter()
                .filter(|owner| owner.system != self.system || owner.system == System::Plain)
        };
        let hits = |index: &&Index| {
            plain()
                .filter(|owner| !with_ids(index, owner).is_empty())
                .count()
        };
        let best = by_id.iter().rev().max_by_key(hits);

        let rows = |owner: &Owner| {
            let in_column = |index: Option<&Index>| {
                index
                    .map(|index| with_ids(index, owner))
                    .unwrap_or_default()
            };
            let named = || {
                by_name
                    .get(&name_key(&owner.name))
                    .cloned()
                    .unwrap_or_default()
            };
            match (owner.system, self.system) {
                (System::Brightspace, _) => named(),
                (System::Plain, _) => {
                    // A number may be anyone's in another column, but a login is not.
                    let is_login = owner.id.contains(char::is_alphabetic);
                    let columns = best.into_iter().chain(by_id.iter().filter(|_| is_login));
                    let mut found = columns.map(|index| with_ids(index, owner));
                    found.find(|rows| !rows.is_empty()).unwrap_or_else(named)
                }
                (ours, theirs) if ours == theirs => in_column(by_id.first()),
                (System::Blackboard, _) | (System::Canvas, System::Plain) => in_column(best),
                // Canvas's and Moodle's numbers mean something else in any other system.
                _ if forced => in_column(best),
                _ => named(),
            }
        };
        let rows: Vec<Vec<usize>> = owners
            .iter()
            .map(|owner| rows(owner).into_iter().collect())
            .collect();

        let mut claims: HashMap<usize, Vec<String>> = HashMap::new();
        for (owner, rows) in owners.iter().zip(&rows) {
            if let [row] = rows[..] {
                claims.entry(row).or_default().push(owner.to_string());
            }
        }
        let verdict = |rows: Vec<usize>| match rows[..] {
            [] => Match::Nobody,
            [row] if claims[&row].len() == 1 => Match::One(row),
            [row] => {
                let why = format!(
                    "the submissions {} all fit one row of the gradebook",
                    claims[&row].join(" and ")
                );
                Match::Unclear(rows, why)
            }
            _ => {
                let line = |&row: &usize| self.table.rows[self.students[row].row].line.to_string();
                let lines: Vec<String> = rows.iter().map(line).collect();
                Match::Unclear(
                    rows,
                    format!(
                        "it fits the gradebook's lines {} alike",
                        lines.join(" and ")
                    ),
                )
            }
        };
        rows.into_iter().map(verdict).collect()
    }

    fn id_index(&self, column: usize) -> Index {
        let mut index = Index::new();
        for (student, enrolled) in self.students.iter().enumerate() {
            let id = self.columns.id(&self.table.rows[enrolled.row], column);
            let mailbox = id.split_once('@').map(|(mailbox, _)| mailbox);
            for key in [id]
                .into_iter()
                .chain(mailbox)
                .filter(|key| !key.is_empty())
            {
                index.entry(id_key(key)).or_default().insert(student);
            }
        }
        index
    }

    /// Each name with the given name first, and with the family name first.
    fn name_index(&self) -> Index {
        let mut index = Index::new();
        for (student, enrolled) in self.students.iter().enumerate() {
            let row = &self.table.rows[enrolled.row];
            let (a, b) = match self.columns.names[..] {
                [given, family] => (row.get(given), row.get(family)),
                [whole] => row
                    .get(whole)
                    .split_once(',')
                    .or(row.get(whole).rsplit_once(' '))
                    .unwrap_or((row.get(whole), "")),
                _ => continue,
            };
            for key in [name_key(&format!("{a}{b}")), name_key(&format!("{b}{a}"))] {
                if !key.is_empty() {
                    index.entry(key).or_default().insert(student);
                }
            }
        }
        index
    }
}

fn with_ids(index: &Index, owner: &Owner) -> BTreeSet<usize> {
    owner
        .keys
        .iter()
        .filter_map(|key| index.get(&id_key(key)))
        .flatten()
        .copied()
        .collect()
}

/// An id without its case, and without the zeros that spreadsheets drop or add.
pub(crate) fn id_key(id: &str) -> String {
    let id: String = id
        .trim()
        .trim_start_matches('#')
        .nfkc()
        .flat_map(char::to_lowercase)
        .collect();
    id.trim_end_matches(".0")
        .parse::<u64>()
        .map_or(id, |number| number.to_string())
}

/// A name without the accents, case and punctuation that file names lose.
pub(crate) fn name_key(name: &str) -> String {
    name.nfkd()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}
