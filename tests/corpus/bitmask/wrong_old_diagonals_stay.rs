// expect: failed wrong_attack_test
pub fn fill_columns(
    free: u64,
    rising: u64,
    falling: u64,
    rows: &mut Vec<usize>,
    found: &mut dyn FnMut(&[usize]),
) {
    if free == 0 {
        return found(rows);
    }
    let safe = free & !rising & !falling;
    for row in (0..64).rev() {
        let bit: u64 = 1 << row;
        if safe & bit != 0 {
            let up = rising | bit << 1; // <- here
            let down = (falling | bit) >> 1;
            rows.push(row);
            fill_columns(free ^ bit, up, down, rows, found);
            rows.pop();
        }
    }
}
// The tutor misses this one.
