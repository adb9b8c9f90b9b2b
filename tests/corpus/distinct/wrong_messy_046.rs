// expect: failed wrong_result|wrong_argument
// Turns the original board each time, so it only ever sees one quarter turn.
fn rotate(v: &[usize]) -> Vec<usize> {
    let n = v.len();
    let mut out = vec![0; n];
    for c in 0..n {
        out[n - 1 - v[c]] = c;
    }
    out
}

pub fn representative(rows: &[usize]) -> Vec<usize> {
    let mut all = vec![rows.to_vec()];
    let mut turned = rows.to_vec();
    for _ in 0..4 {
        turned = rotate(rows); // <- here
        all.push(turned.clone());
        let mut m = turned.clone();
        m.reverse();
        all.push(m);
    }
    all.sort();
    all[0].clone()
}
