// expect: passed
// Nothing is wrong: the helper returns a finished copy, or an empty list for no solution.
use board::Queen;
use board::given::is_valid;

fn extend(n: usize, partial: Vec<Queen>) -> Vec<Queen> {
    if partial.len() == n {
        return partial;
    }
    let mut c = n as i32 - 1;
    while c >= 0 {
        if is_valid(partial.len(), c as usize, &partial) {
            let result = extend(n, [partial.clone(), vec![Queen::new(partial.len(), c as usize)]].concat());
            if result.len() != 0 {
                return result;
            }
        }
        c -= 1;
    }
    vec![]
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let result = extend(size, queens.to_vec());
    if result.len() != size {
        println!("no luck");
        return false;
    }
    queens.clear();
    for q in result {
        queens.push(q);
    }
    true
}
