// expect: failed result_dropped
// The search finishes on a copy, and the caller's list never gets the queens.
use board::Queen;
use board::given::is_valid;

#[derive(Clone)]
struct State {
    n: usize,
    list: Vec<Queen>,
}

impl State {
    fn complete(&mut self) -> bool {
        let depth = self.list.len();
        if depth == self.n {
            return true;
        }
        for k in 0..self.n {
            if is_valid(depth, k, &self.list) {
                self.list.push(Queen::new(depth, k));
                if self.complete() {
                    return true;
                }
                self.list.pop();
            }
        }
        false
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut st = State { n: size, list: queens.clone() }; // <- here
    let worked = st.complete(); // <- here
    worked // <- here
}
