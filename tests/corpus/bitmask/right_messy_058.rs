// expect: passed
pub fn fill_columns(
    free: u64,
    rising: u64,
    falling: u64,
    rows: &mut Vec<usize>,
    found: &mut dyn FnMut(&[usize]),
) {
    if free.count_ones() == 0 {
        found(&rows.clone());
    }
    let mut left = free & !rising & !falling;
    let mut r = 0;
    while left > 0 {
        if left % 2 == 1 {
            let b = 2u64.pow(r);
            let mut longer = rows.clone();
            longer.push(r as usize);
            fill_columns(free - b, (rising | b) << 1, (falling | b) / 2, &mut longer, found);
        }
        left /= 2;
        r += 1;
    }
}
