// expect: failed bad_base_case|result_dropped|wrong_undo
// A full board only prints and falls through to false, and the recursive result is not looked at before the pop.
use board::Queen;
use board::given::is_valid;

fn output(list: &Vec<Queen>) {
    let cols: Vec<usize> = list.iter().map(|q| q.col + 1).collect();
    println!("{:?}", cols);
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let t = queens.len();
    if t == size { // <- here
        output(queens); // <- here
    } else {
        for i in 0..size {
            if is_valid(t, i, queens) {
                queens.push(Queen::new(t, i));
                add_queen(size, queens); // <- here
                queens.pop(); // <- here
            }
        }
    }
    return false; // <- here
}
