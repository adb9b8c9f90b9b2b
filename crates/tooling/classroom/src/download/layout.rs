//! Finds out how a download is arranged, and whose each entry is.

use std::collections::BTreeMap;

use super::container::{Container, Entry};
use super::entry_kind::Kind;
use super::file_names::{self, Likeness};
use super::handed_in::Owner;
use super::names::{self, System, Upload};
use super::wanted::Wanted;

/// A download's entries, sorted into one pile per student.
pub(super) struct Layout<'a> {
    pub system: System,
    pub piles: Vec<Pile<'a>>,
    /// Loose items that are nobody's.
    pub strays: Vec<String>,
}

pub(super) struct Pile<'a> {
    pub owner: Owner,
    pub items: Vec<Item<'a>>,
}

/// One of a student's entries.
pub(super) struct Item<'a> {
    pub entry: &'a Entry,
    pub upload: Upload,
    /// The path as the student knows it, without what the course system put before it.
    pub path: Vec<String>,
}

/// The entries at and below each name on one level of the download.
type Level<'a> = BTreeMap<&'a str, Vec<&'a Entry>>;

/// Returns `None` if `container`, which is called `name`, is one student's work and not a class's.
pub(super) fn detect<'a>(
    container: &'a Container,
    name: &str,
    wanted: &Wanted,
) -> Option<Layout<'a>> {
    let (outside, inside): (Vec<&Entry>, Vec<&Entry>) = container
        .entries
        .iter()
        .partition(|entry| entry.path[0] == "..");
    let mut strays: Vec<String> = outside.iter().map(|entry| entry.path.join("/")).collect();
    let levels = wrapped_levels(inside, wanted)?;
    let depth = class_depth(&levels, name);
    for level in &levels[..depth] {
        let loose = level
            .iter()
            .filter(|(name, entries)| !is_bundle(name, entries));
        strays.extend(loose.map(|(name, _)| name.to_string()));
    }

    let level = &levels[depth];
    let system = system_of(level);
    let mut piles: BTreeMap<(System, String), Vec<Item>> = BTreeMap::new();
    for (&name, entries) in level {
        // Work that came by mail, and was put beside the course system's, counts too.
        let (named_by, upload) = match system.parse(name) {
            Some(upload) => (system, upload),
            None if is_bundle(name, entries) => (System::Plain, plain_upload(name, level)),
            None if system == System::Brightspace && name == "index.html" => continue,
            None => {
                strays.push(name.to_owned());
                continue;
            }
        };
        let items = piles.entry((named_by, upload.id.clone())).or_default();
        for entry in entries {
            let file = Some(&upload.file).filter(|file| !file.is_empty());
            let path = file
                .into_iter()
                .chain(&entry.path[depth + 1..])
                .cloned()
                .collect();
            items.push(Item {
                entry,
                upload: upload.clone(),
                path,
            });
        }
    }

    let pile = |((system, id), items): ((System, String), Vec<Item<'a>>)| {
        let name = items[0].upload.name.clone();
        Pile {
            owner: Owner {
                system,
                keys: vec![id.clone()],
                id,
                name,
            },
            items,
        }
    };
    let mut piles: Vec<Pile> = piles.into_iter().map(pile).collect();
    find_blackboard_usernames(&mut piles, container);
    Some(Layout {
        system,
        piles,
        strays,
    })
}

/// The top level, and each level below it that is wrapped in nothing but one folder.
fn wrapped_levels<'a>(entries: Vec<&'a Entry>, wanted: &Wanted) -> Option<Vec<Level<'a>>> {
    let mut levels = Vec::new();
    let mut below = entries;
    loop {
        let depth = levels.len();
        let mut level = Level::new();
        for entry in below {
            match entry.path.get(depth) {
                Some(name) if !file_names::is_hidden(name) => {
                    level.entry(name).or_default().push(entry)
                }
                _ => {}
            }
        }
        if is_project(&level, wanted) {
            return (depth > 0).then_some(levels);
        }
        let bundles: Vec<_> = level
            .iter()
            .filter(|(name, entries)| is_bundle(name, entries))
            .collect();
        let wrapper = match bundles[..] {
            [(name, entries)] if system_of(&level) == System::Plain && *name != ".." => {
                Some(entries.clone())
            }
            _ => None,
        };
        levels.push(level);
        match wrapper {
            Some(entries) => below = entries,
            None => return Some(levels),
        }
    }
}

/// Which of `levels` lists the students.
fn class_depth(levels: &[Level], download: &str) -> usize {
    let innermost = levels.len() - 1;
    let bundles = levels[innermost]
        .iter()
        .filter(|(name, entries)| is_bundle(name, entries));
    if bundles.count() > 1 || system_of(&levels[innermost]) != System::Plain {
        return innermost;
    }
    // A class of one: the outermost folder is the student's, unless it is named for the download.
    let is_wrapper =
        |level: &&Level| level.contains_key(download) || level.contains_key("submissions");
    levels[..innermost].iter().take_while(is_wrapper).count()
}

/// Whether `level` is the inside of one submission.
fn is_project(level: &Level, wanted: &Wanted) -> bool {
    let bundles = level
        .iter()
        .filter(|(name, entries)| is_bundle(name, entries))
        .count();
    let is_exercise = |name: &&str| matches!(wanted.exercise(name), Some((_, Likeness::Same)));
    level.contains_key("src") || (bundles < 2 && level.keys().any(is_exercise))
}

/// Whether `name` is a folder or an archive, or may stand for one.
fn is_bundle(name: &str, entries: &[&Entry]) -> bool {
    let is_the_file = |entry: &&Entry| {
        matches!(entry.kind, Kind::File(_) | Kind::Repeated)
            && entry.path.last().is_some_and(|last| last == name)
    };
    file_names::archive(name).is_some() || !entries.iter().all(is_the_file)
}

/// The system that named most of `level`. Loose files that no system named don't vote.
fn system_of(level: &Level) -> System {
    let has_majority = |system: &System| {
        let (named, others): (Vec<_>, Vec<_>) = level
            .iter()
            .partition(|(name, _)| system.parse(name).is_some());
        let against = others
            .iter()
            .filter(|(name, entries)| is_bundle(name, entries))
            .count();
        // In no other layout could a loose source file be anyone's.
        let names_a_source = named.iter().any(|(name, _)| name.ends_with(".rs"));
        !named.is_empty() && (named.len() >= against || names_a_source)
    };
    System::COURSE_SYSTEMS
        .into_iter()
        .find(has_majority)
        .unwrap_or(System::Plain)
}

fn plain_upload(name: &str, level: &Level) -> Upload {
    fn id_and_file(name: &str) -> (&str, &str) {
        file_names::archive(name).map_or((name, ""), |(stem, _)| (stem, name))
    }
    let (id, file) = id_and_file(name);
    let is_there = |id: &&str| level.keys().any(|other| id_and_file(other).0 == *id);
    let id = file_names::original_of_copy(id)
        .filter(is_there)
        .unwrap_or(id);
    Upload {
        id: id.to_owned(),
        name: id.to_owned(),
        file: file.to_owned(),
        ..Upload::default()
    }
}

/// Blackboard joins the assignment's title and the username with `_`, and both may hold more.
/// A receipt tells where the username begins. Without any, the title is at most what all names
/// share, and every longer ending is a key that the roster may know.
fn find_blackboard_usernames(piles: &mut [Pile], container: &Container) {
    let mut piles: Vec<&mut Pile> = piles
        .iter_mut()
        .filter(|pile| pile.owner.system == System::Blackboard)
        .collect();
    let mut known_title = None;
    for pile in &mut piles {
        if let Some((name, user)) = receipt(pile, container)
            && let Some(title) = pile
                .owner
                .id
                .strip_suffix(&user)
                .filter(|title| title.ends_with('_'))
        {
            known_title = Some(title.to_owned());
            pile.owner.name = name;
        }
    }
    let ids: Vec<String> = piles.iter().map(|pile| pile.owner.id.clone()).collect();
    let Some(first) = ids.first() else { return };
    let mut titles: Vec<&str> = first
        .match_indices('_')
        .map(|(at, _)| &first[..=at])
        .collect();
    titles.retain(|title| {
        ids.iter()
            .all(|id| id.len() > title.len() && id.starts_with(title))
    });
    if let Some(known) = known_title
        .as_deref()
        .filter(|known| titles.contains(known))
    {
        titles = vec![known];
    }
    for Pile { owner, .. } in piles {
        if let Some(longest) = titles.last() {
            owner.keys = titles
                .iter()
                .map(|title| owner.id[title.len()..].to_owned())
                .collect();
            owner.id = owner.id[longest.len()..].to_owned();
        }
        if owner.name.is_empty() {
            owner.name = owner.id.clone();
        }
    }
}

fn receipt(pile: &Pile, container: &Container) -> Option<(String, String)> {
    use std::io::Read;
    let is_receipt =
        |item: &&Item| item.path.is_empty() && matches!(item.entry.kind, Kind::File(_));
    let item = pile.items.iter().find(is_receipt)?;
    let mut start = Vec::new();
    container
        .read(item.entry, |file| file.take(1024).read_to_end(&mut start))
        .ok()?
        .ok()?;
    names::blackboard_receipt(&text::decode(&start).text)
}
