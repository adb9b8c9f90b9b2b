//! What all the tests share. Leave this file as it is: `queens reset --tests` restores it.

use std::env;
use std::sync::Once;
use std::time::Duration;

use cases::process::{self, Job, Limits, Metered, Run};
use cases::{Answer, Case, Suite};

#[global_allocator]
static ALLOCATOR: Metered = Metered;

const LIMITS: Limits = Limits {
    time: Duration::from_millis(3000),
    memory: 256 << 20,
};

/// Writes a test for each of an exercise's cases.
macro_rules! cases {
    ($exercise:ident::$entry:ident; $($case:ident,)*) => {
        $(
            #[test]
            fn $case() {
                use ::cases::exercises::$exercise::{SUITE, call};
                let file_name = concat!(stringify!($exercise), ".rs");
                let answer = |it: &_| call($exercise::$entry, it);
                support::grade(SUITE, stringify!($case), answer, file_name);
            }
        )*
    };
}
pub(crate) use cases;

pub fn grade(suite: Suite, case_name: &str, answer: Answer, file_name: &'static str) {
    process::serve_if_asked(answer, file_name);
    refuse_to_update_snapshots();

    let case = (suite.cases)().into_iter().find(|it| it.name == case_name);
    let case = case.expect("every test is named after a case");
    let run = run_in_child(&case);
    if let Some(stop) = &run.stop {
        let place = match stop {
            process::Stop::Panic { at: Some(at), .. } => format!("src/{file_name}:{}", at.line),
            _ => format!("src/{file_name}"),
        };
        if stop.is_todo() {
            panic!("not started: replace the todo!() in {place}");
        }
        let call = (suite.show_call)(&case.calls[run.outcomes.len()]);
        panic!("{place}: {call} {stop}");
    }

    let name = format!("{}__{case_name}", suite.name);
    let results = (suite.results)(&case.calls, &run.outcomes, case.style);
    let about = format!("- is missing from the results of src/{file_name}, + should not be there");
    insta::with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, results, &about);
    });

    if let Some(breach) = case.breach(&run.outcomes) {
        let call = (suite.show_call)(&case.calls[breach.call]);
        pretty_assertions::assert_str_eq!(
            breach.required,
            breach.observed,
            "src/{file_name}: {call} has the correct results, but breaks a rule. \
             Left is what should happen, right is what does"
        );
    }
}

/// Starts this very test again, as a child that only runs the answer. So an endless loop or a
/// stack overflow costs one test, and not all of them.
fn run_in_child(case: &Case) -> Run {
    let job = Job::untraced(&case.calls, LIMITS.allowance(&case.calls));
    let mut command = process::command(env::current_exe().expect("a test has a path"), &job);
    command.args(["--exact", "--nocapture", "--quiet", case.name]);
    let run = process::run(command, &job).expect("a test can start itself");
    print!("{}", run.prints.replacen("\nrunning 1 test\n", "", 1));
    run
}

/// The snapshots hold the correct results, so insta must never replace one with a wrong answer's.
fn refuse_to_update_snapshots() {
    static ONCE: Once = Once::new();
    // SAFETY: nothing here reads the environment except through `std::env`, which takes a lock.
    ONCE.call_once(|| unsafe {
        env::set_var("INSTA_UPDATE", "no");
        for switch in [
            "FORCE_PASS",
            "FORCE_UPDATE",
            "FORCE_UPDATE_SNAPSHOTS",
            "REQUIRE_FULL_MATCH",
        ] {
            env::set_var(format!("INSTA_{switch}"), "0");
        }
    });
}
