//! Everyone in the class, and what became of their work.

use std::collections::{BTreeMap, HashSet};

use grader::{ExerciseReport, Report};
use serde::Serialize;

use crate::adjustments::{self, Adjustment};
use crate::download::{Answer, Download, Problem, Submission, System};
use crate::gradebook::{Gradebook, Match, id_key, name_key};
use crate::{Error, copies};

pub(crate) struct Class {
    /// Who arranged the download.
    pub system: System,
    /// Everyone who is in the download or on the roster, by name.
    pub students: Vec<Student>,
    /// Items in the download that are nobody's.
    pub strays: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Student {
    pub id: String,
    pub name: String,
    pub status: Status,
    pub late: bool,
    pub answers: Vec<Answer>,
    /// The grader's verdict on `answers`.
    pub report: Option<Report>,
    pub adjustments: Vec<Adjustment>,
    /// What a person should look at.
    pub notes: Vec<String>,
    /// The one of them that says why the files could not be graded.
    pub problem: Option<String>,
    /// The submission's own name, which is the same whatever the gradebook says.
    pub submission: Option<String>,
    /// How the name of a feedback file must begin for the course system to take it back.
    pub feedback_prefix: Option<String>,
    /// The index of the student's row in the gradebook.
    row: Option<usize>,
    /// Why that row can't take a grade.
    pub closed: Option<String>,
    /// Other ids that the instructor may call the student by.
    aliases: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    Graded,
    #[default]
    NothingSubmitted,
    Unreadable,
    Ambiguous,
    NotOnRoster,
    OurFault,
    /// Left out by `--only`, and never graded before.
    Skipped,
}

impl Status {
    pub(crate) fn words(self) -> &'static str {
        match self {
            Status::Graded => "graded",
            Status::NothingSubmitted => "nothing submitted",
            Status::Unreadable => "unreadable",
            Status::Ambiguous => "ambiguous",
            Status::NotOnRoster => "not on the roster",
            Status::OurFault => "our fault",
            Status::Skipped => "skipped",
        }
    }
}

impl Student {
    /// The grader's score, before any adjustment.
    pub(crate) fn earned(&self) -> Option<f64> {
        self.report.as_ref().map(|report| report.score)
    }

    /// The final grade. A student who could not be graded has none, rather than 0.
    pub(crate) fn score(&self) -> Option<f64> {
        adjustments::apply(self.earned(), &self.adjustments)
    }

    pub(crate) fn exercises(&self) -> &[ExerciseReport] {
        self.report.as_ref().map_or(&[], |report| &report.exercises)
    }

    pub(crate) fn exercise(&self, name: &str) -> Option<&ExerciseReport> {
        self.exercises()
            .iter()
            .find(|exercise| exercise.name == name)
    }

    pub(crate) fn fail(&mut self, problem: Problem) {
        let (status, note) = match problem {
            Problem::Unreadable(note) => (Status::Unreadable, note),
            Problem::Ambiguous(note) => (Status::Ambiguous, note),
            Problem::Fault(note) => (
                Status::OurFault,
                format!("{note}; run `queens grade` again"),
            ),
        };
        self.status = status;
        self.notes.push(note.clone());
        self.problem = Some(note);
    }

    fn from_submission(submission: Submission) -> Student {
        let Submission {
            owner,
            late,
            feedback_prefix,
            answers,
            notes,
        } = submission;
        let mut student = Student {
            submission: Some(format!("{:?} {}", owner.system, owner.id)),
            aliases: vec![owner.id.clone()],
            id: owner.id,
            name: owner.name,
            late,
            feedback_prefix,
            notes,
            ..Student::default()
        };
        match answers {
            Ok(answers) if answers.is_empty() => {}
            Ok(answers) => (student.status, student.answers) = (Status::Graded, answers),
            Err(problem) => student.fail(problem),
        }
        student
    }

    fn take_row(&mut self, gradebook: &Gradebook, row: usize) {
        let enrolled = &gradebook.students[row];
        self.row = Some(row);
        self.late |= enrolled.late;
        self.closed = enrolled.closed.clone();
        self.aliases.extend(gradebook.ids(row).map(str::to_owned));
        if self.name.is_empty() || enrolled.name != enrolled.id {
            self.name = enrolled.name.clone();
        }
    }

    /// Notes that the submission has no row of its own. Worse trouble keeps its status.
    fn note_no_row(&mut self, status: Status, note: String) {
        if matches!(self.status, Status::Graded | Status::NothingSubmitted) {
            self.status = status;
        }
        self.notes.push(note);
    }
}

impl Class {
    /// Joins the download to the roster. `forced` says that the instructor named the id column.
    pub(crate) fn new(
        download: Download,
        gradebook: Option<&Gradebook>,
        forced: bool,
    ) -> Result<Class, Error> {
        let Download {
            system,
            submissions,
            strays,
        } = download;
        let mut students = match gradebook {
            Some(gradebook) => joined_to_roster(submissions, gradebook, forced)?,
            None => submissions
                .into_iter()
                .map(Student::from_submission)
                .collect(),
        };
        students.sort_by_cached_key(|student| (name_key(&student.name), student.id.clone()));
        Ok(Class {
            system,
            students,
            strays,
        })
    }

    /// The index of the one student with this id or, failing that, this name.
    pub(crate) fn find(&self, wanted: &str) -> Result<usize, String> {
        let (id, name) = (id_key(wanted), name_key(wanted));
        let tests: [&dyn Fn(&Student) -> bool; 3] = [
            &|student| id_key(&student.id) == id,
            &|student| student.aliases.iter().any(|alias| id_key(alias) == id),
            &|student| !name.is_empty() && name_key(&student.name) == name,
        ];
        for fits in tests {
            let fitting: Vec<usize> = (0..self.students.len())
                .filter(|&at| fits(&self.students[at]))
                .collect();
            match fitting[..] {
                [] => {}
                [only] => return Ok(only),
                _ => {
                    let ids: Vec<&str> = fitting.iter().map(|&at| &*self.students[at].id).collect();
                    return Err(format!(
                        "\"{wanted}\" fits several students. Use one of their ids: {}",
                        ids.join(", ")
                    ));
                }
            }
        }
        let example = self.students.first().map_or("", |student| &student.id);
        Err(format!(
            "there is no student \"{wanted}\". Use an id as in grades.csv, such as {example}"
        ))
    }

    /// Hands each adjustment to its student.
    pub(crate) fn assign(&mut self, adjustments: Vec<Adjustment>) -> Result<(), String> {
        for adjustment in adjustments {
            let at = self
                .find(&adjustment.student)
                .map_err(|problem| format!("line {}: {problem}", adjustment.line))?;
            self.students[at].adjustments.push(adjustment);
        }
        Ok(())
    }

    /// Adds the notes that only the grades can bring out.
    pub(crate) fn conclude(&mut self) {
        let references = copies::References::new();
        for student in &mut self.students {
            student.notes.extend(references.note_on(&student.answers));
            let notes_on = |it| ExerciseReport::notes(it).chain(note_on_pasting(it));
            let notes = Vec::from_iter(student.exercises().iter().flat_map(notes_on));
            student.notes.extend(notes);
            if student.score().is_some() {
                student.notes.extend(student.closed.clone());
            } else if !student.adjustments.is_empty() {
                student.notes.push(
                    "there is no grade to adjust; give one with points like `set 80`".to_owned(),
                );
            }
        }
    }

    /// The grade for each row of the gradebook that has one.
    pub(crate) fn scores_by_row(&self) -> Vec<(usize, f64)> {
        self.students
            .iter()
            .filter_map(|student| student.row.zip(student.score()))
            .collect()
    }

    /// Hands each note to the student on its row of the gradebook.
    pub(crate) fn note_by_row(&mut self, notes: &[(usize, String)]) {
        for student in &mut self.students {
            let own = notes.iter().filter(|(row, _)| student.row == Some(*row));
            student.notes.extend(own.map(|(_, note)| note.clone()));
        }
    }

    /// The students with notes, and their indices. Those without a grade come first.
    pub(crate) fn needing_a_look(&self) -> Vec<(usize, &Student)> {
        let mut looks: Vec<_> = self
            .students
            .iter()
            .enumerate()
            .filter(|(_, it)| !it.notes.is_empty())
            .collect();
        looks.sort_by_key(|(_, student)| std::cmp::Reverse(student.status));
        looks
    }

    /// How many students have each status that any has.
    pub(crate) fn tally(&self) -> BTreeMap<Status, usize> {
        let mut tally = BTreeMap::new();
        for student in &self.students {
            *tally.entry(student.status).or_default() += 1;
        }
        tally
    }
}

/// A student for each submission, and for each row that no submission is known to belong to.
fn joined_to_roster(
    submissions: Vec<Submission>,
    gradebook: &Gradebook,
    forced: bool,
) -> Result<Vec<Student>, Error> {
    let matches = gradebook.join(
        &submissions.iter().map(|it| &it.owner).collect::<Vec<_>>(),
        forced,
    );
    if let Some(first) = submissions.first()
        && matches.iter().all(|found| *found == Match::Nobody)
    {
        let (owner, row) = (&first.owner, &gradebook.students[0]);
        let problem = format!(
            "lists nobody who is in the download. The download has {owner}, and this has {} ({}). \
             Export this class's gradebook with names and ids, or name the column of ids with \
             --id-column",
            row.name, row.id
        );
        return Err(Error::input(&gradebook.path, problem));
    }

    let (mut students, mut taken, mut contested) = (Vec::new(), HashSet::new(), HashSet::new());
    for (submission, found) in submissions.into_iter().zip(matches) {
        let system = submission.owner.system;
        let mut student = Student::from_submission(submission);
        match found {
            Match::One(row) => {
                taken.insert(row);
                student.take_row(gradebook, row);
                // These two downloads don't tell an id for certain.
                if matches!(system, System::Brightspace | System::Blackboard) {
                    student.id = gradebook.students[row].id.clone();
                }
            }
            Match::Nobody => student.note_no_row(
                Status::NotOnRoster,
                "no row of the gradebook is theirs".to_owned(),
            ),
            Match::Unclear(rows, why) => {
                contested.extend(rows);
                student.note_no_row(Status::Ambiguous, why);
            }
        }
        students.push(student);
    }
    for row in (0..gradebook.students.len()).filter(|row| !taken.contains(row)) {
        let mut student = Student {
            id: gradebook.students[row].id.clone(),
            ..Student::default()
        };
        student.take_row(gradebook, row);
        if contested.contains(&row) {
            student.fail(Problem::Ambiguous(
                "a submission may be theirs, but nothing tells which".to_owned(),
            ));
        }
        students.push(student);
    }
    Ok(students)
}

/// A note for the instructor, if nothing is wrong with the answer but how it was copied.
fn note_on_pasting(exercise: &ExerciseReport) -> Option<String> {
    let edits = &exercise.repair.as_ref()?.edits;
    edits
        .iter()
        .all(|it| it.sort == grader::Sort::Pasted)
        .then(|| {
            format!(
                "{} does not compile only because of characters that came with pasting. Without \
                 them it passes",
                exercise.name
            )
        })
}
