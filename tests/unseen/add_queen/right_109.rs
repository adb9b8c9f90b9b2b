// expect: passed
// Nothing is wrong: it pushes one queen and slides her along the row.
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let me = queens.len();
    if me == size {
        return true;
    }
    queens.push(Queen::new(me, 0));
    let mut done = 0;
    while done == 0 && queens[me].col < size {
        if is_valid(me, queens[me].col, &queens[0..me]) {
            if add_queen(size, queens) {
                done = 1;
            }
        }
        if done == 0 {
            queens[me].col += 1;
        }
    }
    if done == 0 {
        queens.pop();
    }
    done == 1
}

fn main() {
    let mut v = Vec::new();
    add_queen(6, &mut v);
    println!("{:?}", v);
}
