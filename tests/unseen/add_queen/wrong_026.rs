// expect: failed wrong_attack_test|result_dropped|wrong_result
// The diagonal test lacks abs, and the columns that it finds are never copied into the list.
use board::Queen;

fn promising(a: &Vec<i32>, i: usize) -> bool {
    let mut k = 0;
    let mut switch = true;
    while k < i && switch {
        if a[i] == a[k] || a[i] - a[k] == (i - k) as i32 { // <- here
            switch = false;
        }
        k += 1;
    }
    switch
}

fn expand(a: &mut Vec<i32>, i: usize) -> bool {
    if i == a.len() {
        return true;
    }
    for j in 0..a.len() {
        a[i] = j as i32;
        if promising(a, i) && expand(a, i + 1) {
            return true;
        }
    }
    a[i] = -1;
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut a = vec![-1; size];
    for q in queens.iter() {
        a[q.row] = q.col as i32;
    }
    let found = expand(&mut a, queens.len()); // <- here
    println!("{:?}", a); // <- here
    found // <- here
}
