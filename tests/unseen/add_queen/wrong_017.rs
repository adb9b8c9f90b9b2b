// expect: failed result_dropped|wrong_undo
// The loop goes on after a success, and later columns overwrite the flag.
use board::Queen;
use board::given::is_valid;

struct Solver<'a> {
    n: usize,
    list: &'a mut Vec<Queen>,
    tries: u64,
}

impl<'a> Solver<'a> {
    fn run(&mut self, row: usize) -> bool {
        if row == self.n {
            return true;
        }
        let mut flag = false;
        for c in 0..self.n { // <- here
            self.tries += 1;
            flag = is_valid(row, c, self.list); // <- here
            if flag {
                self.list.push(Queen::new(row, c));
                flag = self.run(row + 1); // <- here
                if flag == false { // <- here
                    self.list.pop();
                } // <- here
            }
        }
        flag // <- here
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let first = queens.len();
    let mut s = Solver { n: size, list: queens, tries: 0 };
    let res = s.run(first);
    println!("tries: {}", s.tries);
    res
}
