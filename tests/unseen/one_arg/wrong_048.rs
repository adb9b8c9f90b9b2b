// expect: failed bad_base_case|off_by_one|missing_undo
// Displays one column early, and the undo changes only the own grid.
use board::Board;

fn add(board: &mut Board, grid: &mut Vec<Vec<u8>>, r: usize, c: usize) {
    grid[r][c] = 1;
    board.place(r, c); // <- here
}

fn erase(grid: &mut Vec<Vec<u8>>, r: usize, c: usize) { // <- here
    grid[r][c] = 0; // <- here
}

fn recurse(board: &mut Board, grid: &mut Vec<Vec<u8>>, c: usize) {
    if c == grid.len() - 1 { // <- here
        println!("{:?}", grid);
        board.display();
        return;
    }
    for r in 0..grid.len() {
        if board.can_place(r, c) {
            add(board, grid, r, c);
            recurse(board, grid, c + 1); // <- here
            erase(grid, r, c); // <- here
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut grid = vec![vec![0; board.size()]; board.size()];
    recurse(board, &mut grid, col);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
