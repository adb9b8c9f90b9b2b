//! Notices answers that are our own reference solutions, which anyone can read.

use crate::download::Answer;
use crate::squeeze::squeezed;

/// The functions that each exercise's reference has and its stub has not, squeezed.
pub(crate) struct References(Vec<(&'static str, Vec<String>)>);

impl References {
    pub(crate) fn new() -> References {
        let written = |exercise: &&'static course::Exercise| {
            let stub = squeezed(&exercise.stub());
            let solution = exercise.solution();
            let code = solution.split("#[cfg(test)]").next().unwrap_or_default();
            // The reference is formatted, so each item ends at a brace in the first column.
            let items = code.split_inclusive("\n}\n").map(squeezed);
            let bodies = items
                .filter_map(|item| Some(item[item.find("fn")?..].split_once('{')?.1.to_owned()));
            (
                exercise.name(),
                bodies.filter(|body| !stub.contains(body)).collect(),
            )
        };
        References(course::EXERCISES.iter().map(written).collect())
    }

    /// Names count, since short correct answers often differ in nothing else.
    pub(crate) fn note_on(&self, answers: &[Answer]) -> Option<String> {
        let is_copy = |answer: &&Answer| {
            let source = squeezed(&answer.source);
            let bodies = self.0.iter().find(|(name, _)| *name == answer.exercise);
            bodies.is_some_and(|(_, bodies)| bodies.iter().all(|body| source.contains(body)))
        };
        let copies: Vec<&str> = answers
            .iter()
            .filter(is_copy)
            .map(|answer| &*answer.exercise)
            .collect();
        (!copies.is_empty()).then(|| {
            format!(
                "same code as the public reference solution: {}",
                copies.join(", ")
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reference_is_known_through_new_comments_and_spacing() {
        let references = References::new();
        for exercise in course::EXERCISES {
            let is_copy = |source: String| {
                let answer = Answer {
                    exercise: exercise.name().to_owned(),
                    path: String::new(),
                    sha256: String::new(),
                    source,
                    is_too_large: false,
                };
                references.note_on(&[answer]).is_some()
            };
            assert!(is_copy(exercise.solution()), "{}", exercise.name());
            assert!(is_copy(
                exercise
                    .solution()
                    .replace("{\n", "{ // mine\n\n /* all mine */\t")
            ));
            assert!(!is_copy(exercise.stub()), "{}", exercise.name());
            assert!(!is_copy(
                exercise.solution().replace("{\n", "{ let mine = 1;\n")
            ));
        }
    }
}
