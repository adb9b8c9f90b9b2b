//! What a file's name says about it, however the student's computer has bent the name.

/// Folders that hold files named like exercises which are not the student's answers: build
/// output, what `queens reset` put aside, the handout's tests and support code, and, in a clone of
/// this project, the references.
const IGNORED_FOLDERS: [&str; 9] = [
    "target",
    "backups",
    "tests",
    "benches",
    "snapshots",
    "support",
    "crates",
    "node_modules",
    "__macosx",
];

/// Whether everything in the folder `name` is to be passed over.
pub(super) fn is_ignored_folder(name: &str) -> bool {
    is_hidden(name) || IGNORED_FOLDERS.contains(&name.to_lowercase().as_str())
}

/// Whether `name` was left by a program rather than by a person: `.git`, `._one_arg.rs`.
pub(super) fn is_hidden(name: &str) -> bool {
    (name.starts_with('.') && name != "..")
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// The parts of a path in an archive, whichever slash it uses. An absolute path begins with `..`,
/// since it too leads out of the archive.
pub(super) fn split_path(path: &str) -> Vec<String> {
    let has_drive = matches!(
        path.as_bytes(),
        [b'A'..=b'Z' | b'a'..=b'z', b':', b'/' | b'\\', ..]
    );
    let outside = (has_drive || path.starts_with(['/', '\\'])).then_some("..");
    let parts = path
        .split(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "."));
    outside
        .into_iter()
        .chain(parts)
        .map(str::to_owned)
        .collect()
}

/// A kind of archive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Zip,
    Tar,
    TarGz,
    Unsupported,
}

/// The name without its archive extension, and the format, if `name` is an archive's.
pub(super) fn archive(name: &str) -> Option<(&str, Format)> {
    const EXTENSIONS: [(&str, Format); 8] = [
        (".zip", Format::Zip),
        (".tar", Format::Tar),
        (".tar.gz", Format::TarGz),
        (".tgz", Format::TarGz),
        (".tar.xz", Format::Unsupported),
        (".tar.bz2", Format::Unsupported),
        (".rar", Format::Unsupported),
        (".7z", Format::Unsupported),
    ];
    EXTENSIONS.into_iter().find_map(|(extension, format)| {
        let (stem, end) = name.split_at_checked(name.len().checked_sub(extension.len())?)?;
        end.eq_ignore_ascii_case(extension)
            .then_some((stem, format))
    })
}

/// How closely a file is named after an exercise. Closer is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    /// The student added words: `jane_one_arg_final.rs`.
    Mentions,
    /// The name as it is, or as computers change it: `One_Arg (1).rs.txt`.
    Same,
}

/// Which of `exercises` the file `name` is named after.
pub(super) fn exercise<'a>(
    name: &str,
    exercises: impl Iterator<Item = &'a str>,
) -> Option<(&'a str, Likeness)> {
    let name = name.to_lowercase().replace("%20", " ");
    let stem = name
        .strip_suffix(".rs")
        .or_else(|| name.strip_suffix(".txt"))?;
    let letters = |text: &str| text.replace(|c: char| !c.is_alphabetic(), "");
    let stem_letters = letters(&stem.replace(".rs", ""));
    // `add_queen_from.rs` mentions `add_queen` too.
    let exercise = exercises
        .filter(|exercise| stem_letters.contains(&letters(exercise)))
        .max_by_key(|exercise| exercise.len())?;
    if stem_letters.replace("copyof", "").replace("copy", "") == letters(exercise) {
        Some((exercise, Likeness::Same))
    } else {
        name.contains(".rs")
            .then_some((exercise, Likeness::Mentions))
    }
}

/// Whether a file that is named after no exercise may hold one: `main.rs`, `one_arg.rs.pdf`.
pub(super) fn may_be_an_answer(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_backup = [".bak", ".bk", ".orig", ".swp"]
        .iter()
        .any(|end| name.ends_with(end));
    (name.ends_with(".rs") && name != "build.rs") || (name.contains(".rs.") && !is_backup)
}

/// The name that a browser or a file manager made `bob (1)` or `bob - Copy` from.
pub(super) fn original_of_copy(name: &str) -> Option<&str> {
    let numbered = name.strip_suffix(')').and_then(|it| it.rsplit_once('('));
    match numbered {
        Some((original, number)) if number.parse::<u8>().is_ok() => Some(original.trim_end()),
        _ => name.strip_suffix(" - Copy").or(name.strip_suffix(" copy")),
    }
}

/// The name without the `-1` that Canvas puts before the extension of a file that it has seen
/// before, and that number.
pub(super) fn without_repeat_number(name: &str) -> (String, u64) {
    let pieces: Vec<&str> = name.split('.').collect();
    for (at, piece) in pieces.iter().enumerate().rev() {
        if let Some((stem, number)) = piece.rsplit_once('-')
            && let Ok(number) = number.parse()
        {
            let mut pieces = pieces.clone();
            pieces[at] = stem;
            return (pieces.join(".").to_lowercase(), number);
        }
    }
    (name.to_lowercase(), 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_known_by_their_bent_names() {
        let read = |name| exercise(name, ["one_arg", "add_queen", "add_queen_from"].into_iter());
        for name in [
            "one_arg.rs",
            "One_Arg.RS",
            "one_arg (1).rs",
            "one_arg.rs.txt",
            "one_arg-2.rs",
            "one_arg.rs-1.txt",
            "OneArg.rs",
            "one_arg - Copy.rs",
            "one_arg.rs.rs",
            "one_arg.txt",
        ] {
            assert_eq!(read(name), Some(("one_arg", Likeness::Same)), "{name}");
        }
        assert_eq!(
            read("add_queen_from.rs"),
            Some(("add_queen_from", Likeness::Same))
        );
        assert_eq!(
            read("jo_add_queen.rs"),
            Some(("add_queen", Likeness::Mentions))
        );
        for name in [
            "main.rs",
            "one_arg.snap",
            "one_arg.rs~",
            "one_arg.rs.bak",
            "one_arg notes.txt",
        ] {
            assert_eq!(read(name), None, "{name}");
        }
    }

    #[test]
    fn absolute_paths_lead_outside() {
        assert_eq!(split_path(r".\a\\b/c.rs"), ["a", "b", "c.rs"]);
        for path in ["/a", r"\a", r"C:\a", "../a"] {
            assert_eq!(split_path(path)[0], "..", "{path}");
        }
    }

    #[test]
    fn the_repeat_number_stands_before_the_whole_extension() {
        assert_eq!(
            without_repeat_number("A-12.tar.gz"),
            ("a.tar.gz".to_owned(), 12)
        );
        assert_eq!(
            without_repeat_number("n-queens.zip"),
            ("n-queens.zip".to_owned(), 0)
        );
    }
}
