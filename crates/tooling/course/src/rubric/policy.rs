//! What a rubric says of answers that don't pass. With none of it, every case weighs the same and
//! nothing but the cases counts.

use std::collections::BTreeMap;

/// The tables `[near_miss]`, `[cases]`, `[shortcuts]` and `[bonus]`. Shares run from 0 to 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Policy {
    /// The share for an answer that is 1, 2 or 3 small edits from passing.
    pub near_miss: Vec<f64>,
    /// Whether a student's feedback shows those edits.
    pub shows_edits: bool,
    /// The share that a case of this name takes, in each exercise that has one.
    pub case_shares: BTreeMap<String, f64>,
    /// The most that an answer earns if it is seen to avoid its task.
    pub shortcut_share: Option<f64>,
    /// Whether only an answer with full marks earns a bonus.
    pub bonus_needs_a_pass: bool,
}

impl Policy {
    /// The share for an answer that is this many edits from passing.
    pub fn near_miss_share(&self, edits: usize) -> Option<f64> {
        self.near_miss.get(edits.checked_sub(1)?).copied()
    }
}

/// `share` as a percentage, without the last digits that dividing by 100 has left.
pub(crate) fn percent(share: f64) -> f64 {
    (share * 1e8).round() / 1e6
}
