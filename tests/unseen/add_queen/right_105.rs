// expect: passed
// Nothing is wrong: it keeps a list of open columns for each row, and copies the lists for each branch.
use board::Queen;

fn prune(domains: &Vec<Vec<usize>>, r: usize, c: usize) -> Vec<Vec<usize>> {
    let mut d2 = domains.clone();
    for i in r + 1..d2.len() {
        d2[i].retain(|&j| j != c && j.abs_diff(c) != i - r);
    }
    d2
}

fn fc(domains: Vec<Vec<usize>>, a: &mut Vec<Queen>) -> bool {
    let var = a.len();
    if var == domains.len() {
        return true;
    }
    for idx in 0..domains[var].len() {
        let val = domains[var][idx];
        a.push(Queen::new(var, val));
        if fc(prune(&domains, var, val), a) == true {
            return true;
        }
        a.remove(var);
    }
    return false;
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut domains: Vec<Vec<usize>> = vec![(0..size).collect(); size];
    for q in queens.iter() {
        domains = prune(&domains, q.row, q.col);
    }
    fc(domains, queens)
}
