// expect: failed bad_base_case|off_by_one
// The game counts as finished one row before the end.
use board::Queen;
use board::given::is_valid;

struct Game<'a> {
    dim: usize,
    placed: &'a mut Vec<Queen>,
    steps: u64,
}

impl<'a> Game<'a> {
    fn finished(&self) -> bool {
        self.placed.len() >= self.dim - 1 // <- here
    }

    fn play(&mut self) -> bool {
        self.steps += 1;
        if self.finished() { // <- here
            return true;
        }
        let y = self.placed.len();
        for x in 0..self.dim {
            if is_valid(y, x, self.placed) {
                self.placed.push(Queen::new(y, x));
                if self.play() {
                    return true;
                }
                self.placed.pop();
            }
        }
        false
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut g = Game { dim: size, placed: queens, steps: 0 };
    let res = g.play();
    println!("steps: {}", g.steps);
    res
}
