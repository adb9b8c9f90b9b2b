// expect: failed wrong_attack_test
// Both diagonals share one array, so a free diagonal can look taken.
use board::Board;

fn search(b: &mut Board, y: usize, used: &mut Vec<i32>, diag: &mut Vec<i32>) {
    let n = b.size();
    if y == n {
        b.display();
        return;
    }
    for x in 0..n {
        if used[x] == 1 || diag[x + y] == 1 || diag[x + n - 1 - y] == 1 { // <- here
            continue;
        }
        used[x] = 1;
        diag[x + y] = 1; // <- here
        diag[x + n - 1 - y] = 1; // <- here
        b.place(x, y);
        search(b, y + 1, used, diag);
        b.remove(x, y);
        used[x] = 0;
        diag[x + y] = 0; // <- here
        diag[x + n - 1 - y] = 0; // <- here
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    let mut used = vec![0; n];
    let mut diag = vec![0; 2 * n]; // <- here
    for q in board.queens() {
        used[q.row] = 1;
        diag[q.row + q.col] = 1;
        diag[q.row + n - 1 - q.col] = 1; // <- here
    }
    search(board, col, &mut used, &mut diag);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
