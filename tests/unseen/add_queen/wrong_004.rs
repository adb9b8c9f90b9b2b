// expect: failed wrong_attack_test
// The grid check never looks up and to the right.
use board::Queen;

fn is_safe(grid: &Vec<Vec<i32>>, row: usize, col: usize) -> bool {
    for i in 0..row {
        if grid[i][col] == 1 {
            return false;
        }
    }
    let mut i = row as i32;
    let mut j = col as i32;
    while i >= 0 && j >= 0 {
        if grid[i as usize][j as usize] == 1 {
            return false;
        }
        i -= 1;
        j -= 1;
    }
    i = row as i32;
    j = col as i32;
    while j >= 0 && i < grid.len() as i32 { // <- here
        if grid[i as usize][j as usize] == 1 { // <- here
            return false;
        }
        i += 1; // <- here
        j -= 1; // <- here
    }
    true
}

fn solve_nq_util(grid: &mut Vec<Vec<i32>>, row: usize, queens: &mut Vec<Queen>) -> bool {
    if row >= grid.len() {
        return true;
    }
    for i in 0..grid.len() {
        if is_safe(grid, row, i) { // <- here
            grid[row][i] = 1;
            queens.push(Queen::new(row, i));
            if solve_nq_util(grid, row + 1, queens) {
                return true;
            }
            grid[row][i] = 0;
            queens.pop();
        }
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut grid = vec![vec![0; size]; size];
    for q in queens.iter() {
        grid[q.row][q.col] = 1;
    }
    solve_nq_util(&mut grid, queens.len(), queens)
}
