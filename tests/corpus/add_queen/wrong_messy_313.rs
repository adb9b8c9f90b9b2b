// expect: failed wrong_undo
// Backing up takes the oldest queen off the list instead of the newest.
use board::Queen;
use board::given::is_valid;

struct Pile<'a> {
    items: &'a mut Vec<Queen>,
}

impl<'a> Pile<'a> {
    fn add(&mut self, r: usize, c: usize) {
        self.items.push(Queen::new(r, c));
    }

    fn poll(&mut self) {
        self.items.remove(0); // <- here
    }
}

fn explore(pile: &mut Pile, level: usize, n: usize) -> bool {
    if level == n {
        return true;
    }
    for spot in 0..n {
        if is_valid(level, spot, pile.items) {
            pile.add(level, spot);
            if explore(pile, level + 1, n) {
                return true;
            }
            pile.poll(); // <- here
        }
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let level = queens.len();
    let mut pile = Pile { items: queens };
    explore(&mut pile, level, size)
}
