// expect: passed
// Nothing is wrong: it counts rows and columns from 1 in its own array, and converts at the end.
use board::Queen;

struct Reinas {
    x: Vec<i64>,
    n: i64,
    listo: bool,
}

impl Reinas {
    fn promising(&self, i: i64) -> bool {
        let mut k = 1;
        let mut switch = true;
        while k < i && switch {
            let d = self.x[i as usize] - self.x[k as usize];
            if d == 0 || d.abs() == i - k {
                switch = false;
            }
            k += 1;
        }
        switch
    }

    fn buscar(&mut self, i: i64) {
        if i > self.n {
            self.listo = true;
            return;
        }
        for j in 1..=self.n {
            if !self.listo {
                self.x[i as usize] = j;
                if self.promising(i) {
                    self.buscar(i + 1);
                }
            }
        }
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut s = Reinas { x: vec![0; size + 1], n: size as i64, listo: false };
    for q in queens.iter() {
        s.x[q.row + 1] = q.col as i64 + 1;
    }
    let from = queens.len() + 1;
    s.buscar(from as i64);
    if s.listo {
        for i in from..=size {
            queens.push(Queen::new(i - 1, s.x[i] as usize - 1));
        }
    }
    s.listo
}
