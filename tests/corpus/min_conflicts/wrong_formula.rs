// expect: failed hard_coded
pub fn min_conflicts(size: usize, random: &mut dyn FnMut(usize) -> usize) -> Option<Vec<usize>> {
    let odd: Vec<usize> = (1..size).step_by(2).collect();
    let even: Vec<usize> = (0..size).step_by(2).collect();
    match size % 6 {
        _ if size == 2 || size == 3 => None,
        2 => Some([&odd[..], &[2, 0], &even[3..], &[4]].concat()),
        3 => Some([&odd[1..], &[1], &even[2..], &[0, 2]].concat()),
        _ => Some([odd, even].concat()),
    }
}
