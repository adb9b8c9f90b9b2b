// expect: passed
// Right: permutes the unused rows by swapping.

use board::Board;

fn swap_em(a: &mut Vec<usize>, i: usize, j: usize) {
    let tmp = a[i];
    a[i] = a[j];
    a[j] = tmp;
}

fn permute(board: &mut Board, a: &mut Vec<usize>, k: usize, c: usize) {
    if k == a.len() {
        board.display();
        return;
    }
    for i in k..a.len() {
        swap_em(a, k, i);
        if board.can_place(a[k], c) {
            board.place(a[k], c);
            permute(board, a, k + 1, c + 1);
            board.remove(a[k], c);
        }
        swap_em(a, k, i);
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut a = Vec::new();
    for r in 0..board.size() {
        if !board.queens().iter().any(|q| q.row == r) {
            a.push(r);
        }
    }
    permute(board, &mut a, 0, col);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
