// expect: failed wrong_result
use board::{Board, Queen};

pub fn print_completions(board: &mut Board, open: &[Queen]) {}
