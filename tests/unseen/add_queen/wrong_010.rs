// expect: failed result_dropped|wrong_result
// The solution is built in a copy and never reaches the caller's list.
use board::Queen;
use board::given::is_valid;

fn extend(n: usize, partial: Vec<Queen>) -> Option<Vec<Queen>> {
    if partial.len() == n {
        return Some(partial);
    }
    for c in 0..n {
        if is_valid(partial.len(), c, &partial) {
            let mut attempt = partial.clone();
            attempt.push(Queen::new(partial.len(), c));
            let res = extend(n, attempt);
            if res != None {
                return res;
            }
        }
    }
    None
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let answer = extend(size, queens.to_vec()); // <- here
    if answer.is_none() {
        println!("No solution exists");
        return false;
    } // <- here
    let queens = answer.unwrap(); // <- here
    println!("{} queens placed", queens.len()); // <- here
    true // <- here
}
