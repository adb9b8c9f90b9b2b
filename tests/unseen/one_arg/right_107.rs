// expect: passed
// Nothing is wrong: it gathers copies of the board and shows them afterwards.
use board::Board;

fn gather(b: Board, c: usize) -> Vec<Board> {
    if c == b.size() {
        return vec![b];
    }
    let mut lst = vec![];
    for r in (0..b.size()).rev() {
        if !b.can_place(r, c) {
            continue;
        }
        let mut b2 = b.clone();
        b2.place(r, c);
        for sol in gather(b2, c + 1) {
            lst.push(sol);
        }
    }
    lst
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let sols = gather(board.clone(), col);
    for idx in 0..sols.len() {
        sols[idx].display();
    }
    println!("{} in all", sols.len());
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
