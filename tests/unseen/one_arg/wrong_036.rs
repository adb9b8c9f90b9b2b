// expect: failed result_dropped|missing_undo
// The boards that deeper calls return are thrown away, and no queen is removed.
use board::Board;

fn all_boards(b: &mut Board, c: usize) -> Vec<Board> {
    let mut results = Vec::new();
    if c == b.size() {
        results.push(b.clone());
        return results;
    }
    for r in 0..b.size() {
        if b.can_place(r, c) {
            b.place(r, c); // <- here
            all_boards(b, c + 1); // <- here
        } // <- here
    }
    results
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let answers = all_boards(board, col);
    println!("{} answers", answers.len());
    for a in answers.iter() {
        a.display();
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
