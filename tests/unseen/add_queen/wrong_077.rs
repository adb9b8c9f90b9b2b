// expect: failed wrong_attack_test
// The grid check walks up the column and the upper left diagonal, but not the upper right one.
use board::Queen;

fn is_safe(mat: &Vec<Vec<i32>>, row: usize, col: usize) -> bool { // <- here
    for i in 0..row {
        if mat[i][col] == 1 {
            return false;
        }
    }
    let mut i = row as i32;
    let mut j = col as i32;
    while i >= 0 && j >= 0 { // <- here
        if mat[i as usize][j as usize] == 1 { // <- here
            return false;
        }
        i -= 1;
        j -= 1;
    } // <- here
    return true; // <- here
}

fn solve_nq_util(mat: &mut Vec<Vec<i32>>, row: usize) -> bool {
    let n = mat.len();
    if row >= n {
        return true;
    }
    for i in 0..n {
        if is_safe(mat, row, i) { // <- here
            mat[row][i] = 1;
            if solve_nq_util(mat, row + 1) == true {
                return true;
            }
            mat[row][i] = 0;
        }
    }
    return false;
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut mat = vec![vec![0; size]; size];
    for q in queens.iter() {
        mat[q.row][q.col] = 1;
    }
    let start = queens.len();
    if solve_nq_util(&mut mat, start) == false {
        println!("Solution does not exist");
        return false;
    }
    for i in start..size {
        for j in 0..size {
            if mat[i][j] == 1 {
                queens.push(Queen::new(i, j));
            }
        }
    }
    return true;
}
