// expect: passed
// Right: passes copies down and hands the finished list back in an Option.
use board::Queen;
use board::given::is_valid;

fn solve_py(n: usize, partial: Vec<Queen>) -> Option<Vec<Queen>> {
    if partial.len() == n {
        return Some(partial);
    }
    let mut c = 0;
    while c < n {
        if is_valid(partial.len(), c, &partial) {
            let attempt = [partial.clone(), vec![Queen::new(partial.len(), c)]].concat();
            let res = solve_py(n, attempt);
            if res != None {
                return res;
            }
        }
        c += 1;
    }
    return None;
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let res = solve_py(size, queens.clone());
    if res.is_none() {
        return false;
    }
    queens.clear();
    for q in res.unwrap() {
        queens.push(q);
    }
    return true;
}
