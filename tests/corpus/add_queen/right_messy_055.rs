// expect: passed
use board::Queen;
#[allow(unused_imports)]
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mine = queens.len();
    let mut tries = 0;
    while queens.len() < size && tries < size {
        if is_valid(mine, tries, queens) {
            queens.push(Queen::new(mine, tries));
            add_queen(size, queens);
            if queens.len() != size {
                queens.pop();
            }
        }
        tries += 1;
    }
    queens.len() == size
}
