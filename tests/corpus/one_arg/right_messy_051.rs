// expect: passed
use board::Board;

fn show(board: &Board, pos: &Vec<usize>) {
    let mut b = board.clone();
    for c in board.queens().len()..pos.len() {
        b.place(pos[c], c);
    }
    b.display();
}

fn rec(board: &Board, pos: &mut Vec<usize>, k: usize) -> u32 {
    if k == pos.len() {
        show(board, pos);
        return 1;
    }
    let mut total = 0;
    'rows: for r in 0..pos.len() {
        for j in 0..k {
            if pos[j] == r || pos[j] + j == r + k || pos[j] + k == r + j {
                continue 'rows;
            }
        }
        pos[k] = r;
        total += rec(board, pos, k + 1);
    }
    total
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut pos = vec![0; board.size()];
    for q in board.queens() {
        pos[q.col] = q.row;
    }
    let total = rec(board, &mut pos, col);
    println!("total = {}", total);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
