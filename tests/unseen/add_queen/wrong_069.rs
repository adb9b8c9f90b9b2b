// expect: failed wrong_argument|first_choice_only
// The next row starts from the current column and not from column 0.
use board::Queen;
use board::given::is_valid;

fn put_queen(n: usize, r: usize, c: usize, list: &mut Vec<Queen>) -> bool {
    if r == n {
        return true;
    }
    if c == n {
        return false;
    }
    if is_valid(r, c, list) {
        list.push(Queen::new(r, c));
        if put_queen(n, r + 1, c, list) { // <- here
            return true;
        }
        list.pop();
    }
    return put_queen(n, r, c + 1, list);
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let filled = queens.len();
    let answer = put_queen(size, filled, 0, queens);
    if !answer {
        println!("No solution for {}", size);
    }
    answer
}
