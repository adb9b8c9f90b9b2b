// expect: failed wrong_argument|hard_coded
// The helper always starts at row 0, whatever queens are given.
use board::Queen;
use board::given::is_valid;

struct Solver {
    n: usize,
    list: Vec<Queen>,
}

impl Solver {
    fn new(n: usize, list: &Vec<Queen>) -> Solver {
        Solver { n: n, list: list.clone() }
    }

    fn solve_row(&mut self, r: usize) -> bool {
        if r == self.n {
            return true;
        }
        for c in 0..self.n {
            if is_valid(r, c, &self.list) {
                self.list.push(Queen::new(r, c));
                if self.solve_row(r + 1) {
                    return true;
                }
                self.list.pop();
            }
        }
        false
    }

    fn start(&mut self) -> bool {
        self.solve_row(0) // <- here
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut s = Solver::new(size, queens);
    if s.start() { // <- here
        *queens = s.list;
        true
    } else {
        false
    }
}
