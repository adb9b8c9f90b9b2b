//! Finds the part of a student's own attack test that misjudged a square. Three rules share it.

use std::ops::Range;

use board::{Attack, Line, Queen};
use cases::process::Value;

use crate::mistake::Mistake;
use crate::syntax::{Node, Syntax};
use crate::watch::{Act, Search};

/// Completes `mistake` for a test that ran in `steps` against `queens`. It missed `attack`, or
/// else it refused a safe square.
pub(super) fn blame_test(
    search: &Search,
    mistake: Mistake,
    steps: Range<usize>,
    queens: &[Queen],
    attack: Option<Attack>,
) -> Mistake {
    let frame = search.frame(steps.end.saturating_sub(1).min(search.end()));
    let test = Vec::from_iter(
        search
            .between(steps)
            .filter(|(at, _)| search.frame(*at) == frame)
            .map(|it| it.1),
    );
    // An `if` that holds, and at once returns or sets a flag, has decided.
    let decisions = test.windows(2).filter(|two| {
        let ends_it = two[1].node.is(Syntax::Return)
            || two[1].node.is_result()
            || matches!(two[1].act, Act::Change(_));
        let has_test = two[0]
            .node
            .child(0)
            .is_some_and(|it| it.with_its_lets().into_iter().any(is_a_test));
        matches!(two[0].act, Act::Branch(_))
            && two[0].node.holds(two[1].node)
            && two[1].act != Act::Reach
            && ends_it
            && has_test
    });
    let decision = decisions.map(|two| (two[0].node, two[1].node)).next_back();
    let is_over_queens = |node: &Node| node.is_loop() && !search.code.has_search_call(*node);
    let over_queens = test.iter().map(|it| it.node).find(is_over_queens);
    let turns = test
        .iter()
        .filter(|it| Some(it.node) == over_queens && matches!(it.act, Act::Turn(_)))
        .count();

    // The comparisons that are written in the test, whether they ran or not.
    let whole = test.iter().map(|it| match it.act {
        Act::Branch(_) => it.node.child(0).unwrap_or(it.node),
        _ => it.node,
    });
    let parts = whole
        .filter(|it| !search.code.has_search_call(*it))
        .flat_map(Node::with_its_lets);
    let mut comparisons =
        Vec::from_iter(parts.filter(|&it| is_a_test(it) && !it.outwards().any(Node::is_print)));
    comparisons.sort_by_key(|it| it.index);
    let is_sum = |node: &&Node| {
        node.with_its_lets().iter().any(|it| {
            it.is_one_of(Syntax::Binary, &["+", "-"])
                || it.is_one_of(Syntax::MethodCall, &["abs", "abs_diff"])
        })
    };
    let (sum, plain) = (
        comparisons.iter().rfind(is_sum).copied(),
        comparisons.iter().find(|it| !is_sum(it)).copied(),
    );
    let last_word = test
        .iter()
        .rfind(|it| it.act == Act::Jump)
        .map(|it| it.node);

    let Some(attack) = attack else {
        let mistake = mistake.titled("a safe square is refused");
        let mistake = match decision {
            Some((test, result)) => mistake
                .at(test, "this objects to it")
                .at(result, "so this ran"),
            None if queens.is_empty() => mistake
                .or_at(last_word, "this ran")
                .or_at(over_queens, "there is no queen to look at"),
            None if turns > 0 && last_word.is_some_and(|it| it.is(Syntax::Bool)) => {
                mistake.at(last_word, "this ran")
            }
            None => mistake
                .or_at(sum.or(plain), "the test is here")
                .or_at(last_word, "this ran"),
        };
        return mistake.asking(match queens.len() {
            0 => "with no queens on the board, who could attack the square?",
            _ => "work through your test with these numbers. Which part says no, and what was it meant to catch?",
        });
    };

    let number = queens
        .iter()
        .position(|&it| it == attack.queen)
        .unwrap_or(0)
        + 1;
    let returns_early = decision.map(|it| it.1).or(last_word).filter(|it| {
        it.is(Syntax::Return) && over_queens.is_some_and(|looping| looping.holds(*it))
    });
    let help = "one attacker is enough to refuse a square. How many queens must you have seen before you may accept it?";
    let is_overwritten = |two: &&[_; 2]| {
        let [first, second]: &[&crate::watch::Step; 2] = two;
        first.node.parent().and_then(Node::parent).is_some()
            && matches!((&first.act, &second.act), (Act::Change(Value::Bool(a)), Act::Change(Value::Bool(b))) if a != b)
    };
    let flags = Vec::from_iter(test.iter().copied().filter(|it| {
        matches!(it.act, Act::Change(Value::Bool(_)))
            && it.node.child(0).is_some_and(|it| it.is(Syntax::Name))
    }));
    let overwritten = flags
        .windows(2)
        .filter_map(|two| <&[_; 2]>::try_from(two).ok())
        .find(is_overwritten);
    if let Some([_, second]) = overwritten {
        return mistake
            .titled("an attack is seen, and then forgotten")
            .at(second.node, "this replaces the earlier result")
            .asking(help);
    }
    if returns_early.is_some() && (number > turns || queens.len() > 1) {
        return mistake
            .titled("not every queen is looked at")
            .at(returns_early, "this ran before the last queen")
            .asking(help);
    }
    if over_queens.is_some_and(|it| it.is(Syntax::For))
        && turns < queens.len()
        && returns_early.is_none()
    {
        let label = format!("this made {turns} of {} turns", queens.len());
        return mistake
            .titled("not every queen is looked at")
            .at(over_queens, label)
            .asking(help);
    }
    let (place, help) = match attack.line {
        Line::Row => (plain.or(sum), "which part of your test compares the rows?"),
        Line::Column => (
            plain.or(sum),
            "which part of your test compares the columns?",
        ),
        Line::Rising | Line::Falling => (
            sum.or(plain),
            "how far apart are these two in rows, and how far in columns? Does your test see that in all four directions, and at any distance?",
        ),
    };
    let mistake = mistake.titled(format!("an attack along the {} is missed", attack.line));
    mistake
        .or_at(place, "no part of the test sees it")
        .or_at(last_word, "this ran")
        .asking(help)
}

/// Whether it compares two things for sameness, or looks a mark up.
fn is_a_test(node: Node) -> bool {
    let is_in_condition = || {
        node.outwards()
            .zip(node.outwards().skip(1))
            .any(|(inner, outer)| {
                outer.is(Syntax::If) && outer.child(0) == Some(inner) || inner.is_result()
            })
    };
    node.is_one_of(Syntax::Binary, &["==", "!="])
        || ((node.is(Syntax::Index) || node.is_one_of(Syntax::MethodCall, &["contains"]))
            && is_in_condition())
}

/// The marks by which a search tracks attacks itself: what it changes before it goes deeper, and
/// what it changes afterwards.
pub(super) struct Marks<'a> {
    pub setting: Vec<Node<'a>>,
    pub clearing: Vec<Node<'a>>,
    /// Whether a queen had been taken back by the step in question.
    pub follows_a_removal: bool,
}

impl<'a> Marks<'a> {
    /// As they are seen round the last queen that was taken back before step `at`.
    pub(super) fn of(search: &Search<'a>, at: usize) -> Option<Marks<'a>> {
        let (left, step) = search.between(0..at).rfind(|(index, it)| {
            let frame = &search.frames[it.frame];
            it.act == Act::Leave
                && search.frame(*index) == it.frame
                && search
                    .code
                    .is_recursive(search.frames[frame.caller].function)
                && it.queens.len() > search.steps[search.start_of(frame.caller)].queens.len()
        })?;
        let (entered, caller) = (
            search.start_of(step.frame),
            search.frames[step.frame].caller,
        );
        let marks = |steps: Range<usize>| {
            let own = search
                .between(steps)
                .filter(|(at, _)| search.frame(*at) == caller);
            let own = own.take_while(|(at, it)| {
                *at < entered || !(matches!(it.act, Act::Turn(_)) && it.frame == caller)
            });
            let changes = own
                .filter(|(_, it)| matches!(it.act, Act::Change(_)))
                .map(|(_, it)| it.node);
            let mut marks = Vec::from_iter(changes.filter(|it| {
                it.is_call()
                    || it.child(0).is_some_and(|left| {
                        left.is(Syntax::Index) || it.word().len() > 1 && it.word() != "+="
                    })
            }));
            marks.dedup();
            marks
        };
        let setting = marks(search.start_of_try(entered - 1)..entered);
        let clearing = marks(left + 1..search.end_of(caller).unwrap_or(usize::MAX));
        let follows_a_removal = !clearing.is_empty();
        (!setting.is_empty()).then_some(Marks {
            setting,
            clearing,
            follows_a_removal,
        })
    }

    /// A mark that is set, and that nothing clears.
    pub(super) fn never_cleared(&self) -> Option<Node<'a>> {
        let is_cleared = |mark: &&Node| {
            let same_place = |it: &Node| {
                it.child(0)
                    .zip(mark.child(0))
                    .is_some_and(|(a, b)| a.reads_as(b))
            };
            self.clearing.iter().any(same_place)
        };
        self.setting.iter().find(|it| !is_cleared(it)).copied()
    }
}
