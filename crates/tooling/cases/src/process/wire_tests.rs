//! The parent survives whatever a child writes on its report pipe.
//!
//! `QUEENS_FUZZ_ROUNDS` sets the number of damaged reports to try.

use std::env;

use board::{Action, Queen};
use fastrand::Rng;

use super::wire::{Record, decode_job, decode_report, encode_job, encode_record};
use super::{Job, Limits, Move, Stop};
use crate::{Call, Invariant, Outcome, Style, exercises};

fn outcome() -> Outcome {
    Outcome {
        returned: Some(true),
        queens: vec![Queen::new(0, 0)],
        ..Outcome::default()
    }
}

fn report() -> String {
    let check = Move {
        action: Action::CheckList(Queen::new(0, 0)),
        allowed: true,
        queens: Vec::new(),
        line: Some(7),
        stack: 96,
    };
    let records = [
        Record::Started,
        Record::Move(check),
        Record::Alive,
        Record::Outcome(outcome()),
    ];
    records.iter().map(encode_record).collect()
}

fn job() -> Job {
    let calls = vec![Call::empty(1)];
    Job {
        allowance: Limits::DEFAULT.allowance(&calls),
        calls,
        moves_to_trace: 10,
    }
}

#[test]
fn a_job_arrives_as_it_was_sent() {
    let calls = vec![Call::after(6, &[1, 3]), Call::empty(1)];
    let job = Job { calls, ..job() };
    assert_eq!(decode_job(&encode_job(&job)), Some(job));
}

#[test]
fn a_report_cut_anywhere_has_no_outcome() {
    let report = report().into_bytes();
    let whole = decode_report(&report, &job()).unwrap();
    assert_eq!(
        (whole.moves[0].line, whole.outcomes),
        (Some(7), vec![outcome()])
    );
    for length in 0..report.len() {
        let run = decode_report(&report[..length], &job());
        assert!(run.is_none_or(|run| run.outcomes.is_empty()), "{length}");
    }
}

#[test]
fn a_list_that_claims_to_be_endless_is_a_crash_and_takes_no_memory() {
    let report = format!(" 1\n 3 1 1 {} 0 0\n", usize::MAX);
    assert_eq!(
        decode_report(report.as_bytes(), &job()).unwrap().stop,
        Some(Stop::Crashed)
    );
}

#[test]
fn a_damaged_report_can_always_be_judged() {
    let rounds = env::var("QUEENS_FUZZ_ROUNDS").map_or(20_000, |it| it.parse().unwrap());
    let huge = usize::MAX.to_string();
    let words = ["0", "1", "2", "3", "4", "100", &huge, "-1", "\n", "é", ""];
    let (job, whole, mut rng, mut judged) = (job(), report(), Rng::with_seed(7), 0);
    for _ in 0..rounds {
        let mut report: Vec<&str> = whole.split(' ').collect();
        for _ in 0..rng.usize(1..5) {
            let (index, word) = (rng.usize(..report.len()), rng.choice(words).unwrap());
            match rng.u8(..3) {
                0 => report.insert(index, word),
                1 => report[index] = word,
                _ => _ = report.remove(index),
            }
        }
        let Some(run) = decode_report(report.join(" ").as_bytes(), &job) else {
            continue;
        };
        assert!(run.outcomes.len() <= 1);
        let [outcome] = &run.outcomes[..] else {
            continue;
        };
        judged += 1;
        for suite in [exercises::two_arg::SUITE, exercises::add_queen::SUITE] {
            assert!(!(suite.results)(&job.calls, &run.outcomes, Style::Boards).is_empty());
        }
        let three = [outcome.clone(), outcome.clone(), outcome.clone()];
        for invariant in [Invariant::RecursesOnBoard, Invariant::RecursesOverRows] {
            let breach = invariant.breach(&Invariant::growing_sizes(), &three);
            assert!(breach.is_none_or(|it| it.call < 3));
        }
    }
    assert!(
        judged > rounds / 100,
        "most damage should leave something to judge"
    );
}
