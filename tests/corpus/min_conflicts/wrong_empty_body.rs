// expect: failed first_choice_only
pub fn min_conflicts(size: usize, random: &mut dyn FnMut(usize) -> usize) -> Option<Vec<usize>> {
    None
}
