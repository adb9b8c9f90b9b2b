// expect: failed result_dropped
// Each branch works on a copy, and the finished copy never reaches the caller's list.
use board::Queen;
use board::given::is_valid;

fn deep_copy(old: &Vec<Queen>) -> Vec<Queen> {
    let mut new_list = Vec::new();
    for i in 0..old.len() {
        new_list.push(Queen::new(old[i].row, old[i].col));
    }
    new_list
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        println!("found {:?}", queens);
        return true;
    }
    let r = queens.len();
    let mut c = 0;
    while c < size {
        if is_valid(r, c, queens) {
            let mut temp = deep_copy(queens); // <- here
            temp.push(Queen::new(r, c)); // <- here
            if add_queen(size, &mut temp) { // <- here
                return true; // <- here
            }
        }
        c = c + 1;
    }
    return false;
}
