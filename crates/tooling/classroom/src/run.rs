//! One run of `queens grade`, from start to end.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use course::Rubric;
use grader::{Confinement, Grader};

use crate::class::Class;
use crate::download::{self, Wanted};
use crate::gradebook::{Choices, Gradebook};
use crate::marking::Marker;
use crate::out_folder::{OutFolder, write_whole};
use crate::outputs::{self, Results};
use crate::summary::Changes;
use crate::{Error, Summary, adjustments};

const ADJUSTMENTS: &str = "adjustments.csv";
/// Holds the path of an adjustments file that lies elsewhere.
const LAST_ADJUSTMENTS: &str = "adjustments-path";
const LAST_RUBRIC: &str = "rubric";

/// What to grade, and how.
#[derive(Clone, Copy, Debug)]
pub struct Options<'a> {
    /// The zip or folder of submissions.
    pub download: &'a Path,
    /// The folder for the results.
    pub out: &'a Path,
    /// The rubric's file.
    pub rubric: Option<&'a Path>,
    /// The instructor's export.
    pub gradebook: Option<&'a Path>,
    /// The heading of the assignment's column in it.
    pub column: Option<&'a str>,
    /// The heading of the column to match students on.
    pub id_column: Option<&'a str>,
    /// What that assignment is worth, in place of what the export says.
    pub out_of: Option<f64>,
    /// The adjustments' file, in place of the one in `out`. Later runs remember it.
    pub adjustments: Option<&'a Path>,
    /// The one student to grade from scratch. The others keep their grades.
    pub only: Option<&'a str>,
    /// Whether to go on where submissions can't be fully confined.
    pub allow_unconfined: bool,
}

/// Grades a class. `progress` is told how many submissions are done, and of how many.
///
/// # Errors
/// If the instructor's own files can't be used, or the results can't be written. Earlier results
/// are then as they were.
pub fn grade(options: Options, progress: &(dyn Fn(usize, usize) + Sync)) -> Result<Summary, Error> {
    let rubric = read_rubric(options.rubric)?;
    let choices = Choices {
        column: options.column,
        id_column: options.id_column,
        out_of: options.out_of,
    };
    let gradebook = options
        .gradebook
        .map(|path| Gradebook::read(path, choices))
        .transpose()?;
    let download = download::read(options.download, &Wanted::new(&rubric))?;
    let mut class = Class::new(download, gradebook.as_ref(), options.id_column.is_some())?;
    let only = options.only.map(|id| class.find(id)).transpose();
    let only =
        only.map_err(|problem| Error::input(options.download, format!("--only: {problem}")))?;

    let confinement = if options.allow_unconfined {
        Confinement::AsFarAsPossible
    } else {
        Confinement::Required
    };
    let grader = Grader::confined(confinement)?;
    let mut out = open_out(options)?;
    let adjustments = adjustments_file(options, &out)?;
    if let Some(path) = &adjustments {
        class
            .assign(adjustments::read(path)?)
            .map_err(|problem| Error::input(path, problem))?;
    }

    let marked = Marker::new(&grader, &rubric, out.state("saved"))?.mark(
        &mut class.students,
        only,
        progress,
    )?;
    class.conclude();
    let filled = gradebook
        .as_ref()
        .map(|book| book.fill(&class.scores_by_row(), rubric.max_score()));
    if let Some(filled) = &filled {
        class.note_by_row(&filled.replaced);
    }
    let results = Results {
        class: &class,
        rubric: &rubric,
        grader: &grader,
        gradebook: gradebook.as_ref().zip(filled.as_ref()),
    };
    outputs::stage(&results, &mut out)?;
    remember_adjustments(options, &out)?;
    let last_rubric = out.state(LAST_RUBRIC);
    let changes = Changes {
        marked,
        has_another_rubric: fs::read_to_string(&last_rubric).is_ok_and(|it| it != rubric.to_toml()),
        kept: out.commit()?,
    };
    write_whole(&last_rubric, rubric.to_toml().as_bytes())?;
    Ok(Summary::new(options, &results, &changes))
}

/// The rubric at `path`, which must be the instructor's and not the handout's.
pub(crate) fn read_rubric(path: Option<&Path>) -> Result<Rubric, Error> {
    let Some(path) = path else {
        return Ok(Rubric::default());
    };
    let rubric = Rubric::read(path)?;
    if rubric.hidden.is_some_and(|hidden| hidden.seed.is_none()) {
        return Err(Error::input(
            path,
            "asks for hidden cases but has no seed. Add `seed = <any number>` under [hidden]",
        ));
    }
    Ok(rubric)
}

fn open_out(options: Options) -> Result<OutFolder, Error> {
    if options.out.canonicalize().is_ok_and(|out| {
        options
            .download
            .canonicalize()
            .is_ok_and(|download| download == out)
    }) {
        return Err(Error::input(
            options.out,
            "holds the submissions. Choose another --out",
        ));
    }
    let inputs = [
        Some(options.download),
        options.gradebook,
        options.rubric,
        options.adjustments,
    ];
    let inputs: Vec<&Path> = inputs.into_iter().flatten().collect();
    OutFolder::open(
        options.out,
        &outputs::names(options.gradebook.is_some()),
        &inputs,
    )
}

/// The file that was named, now or in an earlier run, or else the one in the output folder.
fn adjustments_file(options: Options, out: &OutFolder) -> Result<Option<PathBuf>, Error> {
    let own = options.out.join(ADJUSTMENTS);
    let remembered = fs::read_to_string(out.state(LAST_ADJUSTMENTS))
        .ok()
        .map(PathBuf::from);
    let path = match (options.adjustments, remembered) {
        (Some(named), _) => named.to_owned(),
        (None, Some(path)) if path.is_file() => path,
        (None, Some(path)) => {
            let problem = "held the last run's adjustments, and is gone. Name the file to use \
                           with --adjustments";
            return Err(Error::input(&path, problem));
        }
        (None, None) => return Ok(own.exists().then_some(own)),
    };
    if own
        .canonicalize()
        .is_ok_and(|own| path.canonicalize().is_ok_and(|path| path != own))
        && !adjustments::read(&own)?.is_empty()
    {
        let problem = format!(
            "holds adjustments, but {} is the file in use. Keep them all in one",
            path.display()
        );
        return Err(Error::input(&own, problem));
    }
    Ok(Some(path))
}

/// Sees to it that the next run finds the adjustments, or that there is a file to write some in.
fn remember_adjustments(options: Options, out: &OutFolder) -> Result<(), Error> {
    let (own, memo) = (options.out.join(ADJUSTMENTS), out.state(LAST_ADJUSTMENTS));
    match options
        .adjustments
        .and_then(|named| named.canonicalize().ok())
    {
        Some(named) if own.canonicalize().is_ok_and(|own| own == named) => {
            _ = fs::remove_file(memo)
        }
        Some(named) => write_whole(&memo, named.to_string_lossy().as_bytes())?,
        // This fails if the file is there already, which is as it should be.
        None if !memo.exists() => {
            _ = File::create_new(own)
                .and_then(|mut file| file.write_all(adjustments::TEMPLATE.as_bytes()))
        }
        None => {}
    }
    Ok(())
}
