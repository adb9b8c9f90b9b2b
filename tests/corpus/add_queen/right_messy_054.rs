// expect: passed
use board::Queen;
#[allow(unused_imports)]
use board::given::is_valid;

fn extend(n: usize, partial: Vec<Queen>) -> Option<Vec<Queen>> {
    if partial.len() == n {
        return Some(partial);
    }
    let mut c = n;
    while c > 0 {
        c -= 1;
        if is_valid(partial.len(), c, &partial) {
            let mut bigger = partial.clone();
            bigger.push(Queen::new(partial.len(), c));
            let res = extend(n, bigger);
            if res.is_some() {
                return res;
            }
        }
    }
    None
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let res = extend(size, queens.clone());
    if res == None {
        return false;
    }
    queens.clear();
    queens.append(&mut res.unwrap());
    true
}
