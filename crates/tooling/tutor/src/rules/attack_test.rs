//! The exercise that asks whether a square is safe gives the wrong answer.

use board::Queen;
use board::given::attack_on;
use cases::Call;

use super::own_test::OwnTest;
use crate::kind::Kind;
use crate::mistake::Mistake;
use crate::watch::Search;

pub(super) fn find(search: &Search) -> Option<Mistake> {
    let returned = search.outcome()?.returned?;
    let Call {
        row, col, queens, ..
    } = &search.call;
    let square = Queen::new(*row, *col);
    let attack = attack_on(square, queens);
    (returned == attack.is_some()).then_some(())?;

    let but = attack.map_or(format!("no queen attacks {square}"), |it| it.to_string());
    let size = queens
        .iter()
        .chain([&square])
        .map(|it| it.row.max(it.col) + 1)
        .fold(4, usize::max);
    let mistake = search.mistake(Kind::WrongAttackTest, search.end());
    let test = OwnTest::run_in(search, 0..search.end());
    let mistake = match attack {
        Some(attack) => test.blame_miss(mistake, queens, attack),
        None => test.blame_refusal(mistake, queens),
    };
    let mistake = mistake.saying(format!(
        "{} returns {returned}, but {but}:",
        search.shown_call()
    ));
    Some(mistake.showing_on(&Call::empty(size), queens, Some(square)))
}
