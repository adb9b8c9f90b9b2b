// expect: failed result_dropped
// The solution is built on copies, and never written back to the caller's list.
use board::Queen;
use board::given::is_valid;

fn extend(n: usize, partial: Vec<Queen>) -> Option<Vec<Queen>> {
    if partial.len() == n {
        return Some(partial);
    }
    let options: Vec<usize> = (0..n).filter(|&c| is_valid(partial.len(), c, &partial)).collect();
    for c in options {
        let new_partial = [partial.clone(), vec![Queen::new(partial.len(), c)]].concat();
        let r = extend(n, new_partial);
        if r != None {
            return r;
        }
    }
    None
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let answer = extend(size, queens.to_vec()); // <- here
    match answer {
        Some(queens) => { // <- here
            println!("{:?}", queens); // <- here
            true // <- here
        }
        None => false,
    }
}
