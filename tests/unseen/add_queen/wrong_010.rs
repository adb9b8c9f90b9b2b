// expect: failed wrong_attack_test|off_by_one|missing_undo|first_choice_only
// The diagonal walks stop before row 0, the grid keeps a failed queen, and the last column is never tried.
use board::Queen;

struct Table {
    cells: Vec<Vec<char>>,
    n: i32,
}

impl Table {
    fn has_q(&self, r: i32, c: i32) -> bool {
        c >= 0 && c < self.n && self.cells[r as usize][c as usize] == 'Q'
    }

    fn check_up(&self, r: i32, c: i32) -> bool {
        (0..r).all(|i| !self.has_q(i, c))
    }

    fn check_diagonals(&self, r: i32, c: i32) -> bool {
        let mut d = 1;
        while r - d > 0 { // <- here
            if self.has_q(r - d, c - d) || self.has_q(r - d, c + d) {
                return false;
            }
            d += 1;
        }
        true
    }

    fn run(&mut self, r: i32, out: &mut Vec<Queen>) -> bool {
        if r == self.n {
            return true;
        }
        for c in 0..self.n - 1 { // <- here
            if self.check_up(r, c) && self.check_diagonals(r, c) {
                self.cells[r as usize][c as usize] = 'Q'; // <- here
                out.push(Queen::new(r as usize, c as usize));
                if self.run(r + 1, out) {
                    return true;
                } // <- here
                out.pop(); // <- here
            }
        }
        false
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut t = Table { cells: vec![vec!['.'; size]; size], n: size as i32 };
    for q in queens.iter() {
        t.cells[q.row][q.col] = 'Q';
    }
    t.run(queens.len() as i32, queens)
}
