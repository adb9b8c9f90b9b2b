//! `representative(rows)` is a member of the class of `rows`, and the same for all of that class.

use std::collections::BTreeMap;

use crate::canonical::count_of_solutions;
use crate::{Call, Case, Outcome, Style, Suite, queens_on, rows_of};

/// How `distinct` is tested.
pub const SUITE: Suite = Suite {
    name: "distinct",
    cases,
    show_call,
    results,
};

/// Calls `representative` on each of the call's solutions, which are whole classes.
pub fn call(representative: fn(&[usize]) -> Vec<usize>, call: &Call) -> Outcome {
    let answers = call.solutions.iter().map(|it| representative(&rows_of(it)));
    Outcome {
        solutions: answers.map(|rows| queens_on(&rows)).collect(),
        ..Outcome::default()
    }
}

// Written out, because a search here would give an exercise away.
const SIZE_5: &str = "02413 03142 13024 14203 20314 24130 30241 31420 41302 42031";
const SIZE_6: &str = "135024 251403 304152 420531";
const SIZE_7: &str = "\
    0246135 0362514 0415263 0531642 1306425 1350246 1403625 1420635 1463025 1526304 1642053 \
    2051463 2053164 2461350 2514036 2613504 2630415 3025164 3041526 3164205 3502461 3625140 \
    3641502 4036251 4053162 4152630 4205316 4613502 4615203 5024613 5140362 5203641 5246031 \
    5263041 5316420 5360241 6135024 6251403 6304152 6420531";
const SIZE_8: &str = "\
    04752613 05726314 06357142 06471352 13572064 14602753 14630752 15063724 15720364 16257403 \
    16470352 17502463 20647135 24170635 24175360 24603175 24730615 25147063 25160374 25164073 \
    25307461 25317460 25703641 25704613 25713064 26174035 26175304 27360514 30471625 30475261 \
    31475026 31625704 31625740 31640752 31746025 31750246 35041726 35716024 35720641 36074152 \
    36271405 36415027 36420571 37025164 37046152 37420615 40357162 40731625 40752613 41357206 \
    41362750 41506372 41703625 42057136 42061753 42736051 46027531 46031752 46137025 46152037 \
    46152073 46302751 47302516 47306152 50417263 51602473 51603742 52064713 52073164 52074136 \
    52460317 52470316 52613704 52617403 52630714 53047162 53174602 53602417 53607142 57130642 \
    60275314 61307425 61520374 62057413 62714053 63147025 63175024 64205713 71306425 71420635 \
    72051463 73025164";
/// A few whole classes of each size. One class of size 12 has only two members.
const LARGER: [&str; 3] = [
    "025713864 026174835 031758246 041582736 246031758 251603748 350417268 420571368 468317520 \
     538471620 637285140 642857130 847306152 857130642 862714053 863175024",
    "02479b5a1683 081b2693a475 3861a5b97420 42a5b8306197 574a3962b180 647182590a3b 7916038b5a24 \
     835a1602479b b3a095281746 b9742061a538",
    "02417ae6fdg358b9c 031b2c74df5eg968a 4758bd031a269fceg 68a702b13c94e5fdg a869ge5fd47c2b130 \
     c9b853gdf6ea71420 gdf5e49c31b207a86 gecf962a130db8574",
];

fn cases() -> Vec<Case> {
    vec![
        Case::listed("sizes_1_and_4", ["0", "1302 2031"].map(all_of)),
        Case::listed("size_5", [all_of(SIZE_5)]),
        Case::listed("size_6", [all_of(SIZE_6)]),
        Case::listed("size_7", [all_of(SIZE_7)]),
        Case::listed("size_8", [all_of(SIZE_8)]),
        Case::listed("larger_sizes", LARGER.map(all_of)),
    ]
}

/// A call on solutions that are written with a digit for each row, where `a` is 10.
fn all_of(solutions: &str) -> Call {
    let row = |digit: char| digit.to_digit(36).expect("it is a digit") as usize;
    let rows = |digits: &str| Vec::from_iter(digits.chars().map(row));
    let solutions = Vec::from_iter(solutions.split(' ').map(|it| queens_on(&rows(it))));
    Call {
        size: solutions[0].len(),
        solutions,
        ..Call::default()
    }
}

fn show_call(call: &Call) -> String {
    let count = count_of_solutions(call.solutions.len());
    format!("representative, on {count} of size {},", call.size)
}

/// Any member may stand for a class, so the text says only which solutions get the same answer,
/// and whether that answer is one of them.
fn results(calls: &[Call], outcomes: &[Outcome], _: Style) -> String {
    let describe = |(call, outcome): (&Call, &Outcome)| {
        let mut groups: BTreeMap<Vec<usize>, Vec<Vec<usize>>> = BTreeMap::new();
        for (given, answer) in call.solutions.iter().zip(&outcome.solutions) {
            groups
                .entry(rows_of(answer))
                .or_default()
                .push(rows_of(given));
        }
        let mut groups = Vec::from_iter(groups);
        groups.sort_by(|(_, a), (_, b)| a.cmp(b));

        let mut text = format!("{} keeps {}\n", show_call(call), groups.len());
        for (answer, members) in groups {
            text += &match members.contains(&answer) {
                true => "  one of these stands for them all:\n".to_string(),
                false => format!("  {answer:?} stands for these, but is none of them:\n"),
            };
            text.extend(members.iter().map(|rows| format!("    {rows:?}\n")));
        }
        text
    };
    calls.iter().zip(outcomes).map(describe).collect()
}
