//! What can be wrong with the boards that an answer gives as solutions.

use std::collections::HashSet;

use board::given::attack_on;
use board::{Attack, Queen};

/// The first queen that an earlier one attacks.
pub(crate) fn attacking_pair(queens: &[Queen]) -> Option<(Queen, Attack)> {
    /// No case has more, and an answer's list may be of any length.
    const MOST_QUEENS: usize = 100;
    let mut numbered = queens.iter().enumerate().take(MOST_QUEENS);
    numbered.find_map(|(index, &queen)| Some((queen, attack_on(queen, &queens[..index])?)))
}

/// The first solution that comes for a second time.
pub(crate) fn repeated<'a>(
    solutions: impl IntoIterator<Item = &'a [Queen]>,
) -> Option<&'a [Queen]> {
    let mut seen = HashSet::new();
    solutions
        .into_iter()
        .find(|queens| !seen.insert(cases::sorted(queens)))
}
