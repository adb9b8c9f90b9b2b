// expect: failed unchecked_place|wrong_attack_test
// Only the row is checked before a queen is placed.
use board::Board;

fn helper(board: &mut Board, index: usize, visited: &mut Vec<bool>) {
    if index == visited.len() {
        board.display();
        return;
    }
    for i in 0..visited.len() {
        if visited[i] == false { // <- here
            visited[i] = true;
            board.place(i, index); // <- here
            helper(board, index + 1, visited);
            board.remove(i, index);
            visited[i] = false;
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut visited = vec![false; board.size()];
    for q in board.queens() {
        visited[q.row] = true;
    }
    helper(board, col, &mut visited);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
