// expect: passed
// Nothing is wrong: it keeps its own array and copies the answer back.
use board::Queen;

struct NQueens {
    n: usize,
    pos: Vec<i32>,
    steps: u64,
}

impl NQueens {
    fn okay(&self, r: usize, c: i32) -> bool {
        let mut flag = 1;
        for i in 0..r {
            if self.pos[i] == c || (self.pos[i] - c).abs() == (r - i) as i32 {
                flag = 0;
                break;
            }
        }
        flag == 1
    }

    fn work(&mut self, r: usize) -> bool {
        self.steps += 1;
        if r == self.n {
            return true;
        }
        for c in 0..self.n as i32 {
            if self.okay(r, c) {
                self.pos[r] = c;
                if self.work(r + 1) == true {
                    return true;
                }
                self.pos[r] = -1;
            }
        }
        false
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut s = NQueens { n: size, pos: vec![-1; size], steps: 0 };
    for q in queens.iter() {
        s.pos[q.row] = q.col as i32;
    }
    let given = queens.len();
    if !s.work(given) {
        return false;
    }
    for r in given..size {
        queens.push(Queen::new(r, s.pos[r] as usize));
    }
    true
}
