// expect: passed
use std::collections::BTreeSet;

pub fn representative(rows: &[usize]) -> Vec<usize> {
    let last = rows.len() - 1;
    let mut class = BTreeSet::new();
    for switches in 0..8 {
        let mut image = vec![0; rows.len()];
        for (col, &row) in rows.iter().enumerate() {
            let row = if switches & 1 == 0 { row } else { last - row };
            let col = if switches & 2 == 0 { col } else { last - col };
            let (row, col) = if switches & 4 == 0 { (row, col) } else { (col, row) };
            image[col] = row;
        }
        class.insert(image);
    }
    let middle = class.len() / 2;
    class.into_iter().nth(middle).unwrap()
}
