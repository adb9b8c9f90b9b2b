// expect: failed missing_undo
// The three flag arrays are reset after a failed branch, but the queen stays in the list.
use board::Queen;

struct Chess {
    n: usize,
    column: Vec<bool>,
    left_diag: Vec<bool>,
    right_diag: Vec<bool>,
}

impl Chess {
    fn set(&mut self, r: usize, c: usize, v: bool) {
        self.column[c] = v;
        self.left_diag[r + c] = v;
        self.right_diag[r + self.n - c] = v;
    }

    fn free(&self, r: usize, c: usize) -> bool {
        !self.column[c] && !self.left_diag[r + c] && !self.right_diag[r + self.n - c]
    }

    fn go(&mut self, r: usize, ans: &mut Vec<Queen>) -> bool {
        if r == self.n {
            return true;
        }
        for c in 0..self.n {
            if self.free(r, c) {
                self.set(r, c, true);
                ans.push(Queen::new(r, c)); // <- here
                if self.go(r + 1, ans) { // <- here
                    return true;
                } // <- here
                self.set(r, c, false); // <- here
            } // <- here
        }
        false
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut ch = Chess { n: size, column: vec![false; size], left_diag: vec![false; 2 * size], right_diag: vec![false; 2 * size] };
    for q in queens.iter() {
        ch.set(q.row, q.col, true);
    }
    ch.go(queens.len(), queens)
}
