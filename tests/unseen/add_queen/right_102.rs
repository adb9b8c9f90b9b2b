// expect: passed
// Nothing is wrong: it pushes first, checks against the others, and counts down.
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let me = queens.len();
    let mut finished = me == size;
    let mut c = size as i32 - 1;
    while finished == false && c >= 0 {
        queens.push(Queen::new(me, c as usize));
        if is_valid(me, c as usize, &queens[0..me]) {
            finished = add_queen(size, queens);
        }
        if finished == false {
            queens.remove(queens.len() - 1);
        }
        c -= 1;
    }
    return finished;
}

fn main() {
    let mut q = vec![];
    add_queen(6, &mut q);
    println!("{:?}", q);
}
