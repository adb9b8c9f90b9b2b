//! The handout's README.

use crate::{Part, Rubric};

pub(super) fn text(rubric: &Rubric) -> String {
    let mut table = String::new();
    for part in &rubric.parts {
        let points = points(part);
        for exercise in &part.exercises {
            table += &format!(
                "| `{}` | {} | {points} |\n",
                exercise.path(),
                exercise.title
            );
        }
    }
    let first = rubric.exercises().next().map_or("", |it| it.name());
    include_str!("../../templates/readme.md")
        .replace("{exercises}\n", &table)
        .replace("{scoring}", &scoring(rubric))
        .replace("{first}", first)
}

fn points(part: &Part) -> String {
    let Part { points, bonus, .. } = part;
    let names: Vec<String> = part
        .exercises
        .iter()
        .map(|it| format!("`{}`", it.name()))
        .collect();
    let counted = format!("{points} for the best of {}", names.join(" and "));
    match (*points > 0.0, names.len() > 1, *bonus > 0.0) {
        (false, _, false) => "optional".to_string(),
        (false, _, true) => format!("a bonus of {bonus}"),
        (true, false, _) => points.to_string(),
        (true, true, false) => counted,
        (true, true, true) => format!("{counted}; else a bonus of {bonus}"),
    }
}

fn scoring(rubric: &Rubric) -> String {
    let mut text = format!(
        "Full marks are {}. Each case that passes earns its share of an exercise's points.",
        rubric.max_score()
    );
    if let Some(hidden) = rubric.hidden {
        text += &format!(
            "\n\n**There are hidden cases,** worth {}% of each exercise. They use other sizes, \
             partial lists and resume points, under the same rules, so a right answer passes them too.",
            (hidden.share * 100.0).round()
        );
    }
    text
}
