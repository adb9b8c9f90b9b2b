// expect: failed wrong_argument
// The starting column is used again in every deeper row.
use board::Queen;
use board::given::is_valid;

struct Ctx<'a> {
    n: usize,
    start: usize,
    out: &'a mut Vec<Vec<Queen>>,
    hits: usize,
}

fn walk(ctx: &mut Ctx, r: usize, cur: &mut Vec<Queen>) {
    if r == ctx.n {
        ctx.out.push(cur.to_vec());
        ctx.hits += 1;
        return;
    }
    for c in ctx.start..ctx.n { // <- here
        if is_valid(r, c, cur) {
            cur.push(Queen::new(r, c));
            walk(ctx, r + 1, cur); // <- here
            cur.pop();
        }
    }
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    let mut ctx = Ctx { n: size, start: col, out: solutions, hits: 0 };
    walk(&mut ctx, row, queens);
    ctx.hits != 0
}
