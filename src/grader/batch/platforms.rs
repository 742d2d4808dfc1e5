//! The names by which Dodona, Moodle and Canvas identify a student in a download.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::entry::{Entry, EntryKind, has_submission_extension};
use super::names::{find_named_exercise, get_stem, is_full_name, is_slug, is_topic_name, strip_counter};
use crate::world::Exercise;

const MAX_ROSTER_BYTES: usize = 64 << 20;

/// A file or directory name that carries a platform's student id.
pub(super) struct PlatformName<'a> {
    pub(super) student_name: String,
    pub(super) student_id: &'a str,
    /// Canvas numbers uploads in increasing order.
    pub(super) upload_id: u64,
    /// The name that the student gave the file. Empty for a directory.
    pub(super) file_name: &'a str,
}

/// Parses `First Last_ID_assignsubmission_PLUGIN`, which is a directory, or is followed by `_FILE`.
pub(super) fn parse_moodle_name(name: &str) -> Option<PlatformName<'_>> {
    let (prefix, plugin_and_file) = name.split_once("_assignsubmission_")?;
    // The default group has no id.
    let (student_name, student_id) = prefix.rsplit_once('_').unwrap_or((prefix, ""));
    let file_name = plugin_and_file.split_once('_').map_or("", |(_, file_name)| file_name);
    Some(PlatformName { student_name: student_name.to_owned(), student_id, upload_id: 0, file_name })
}

/// Parses `lastfirst[_LATE]_USERID_` or `[LATE_]anon_ID_`, then `FILEID_FILE`, `text.html` or `link.html`.
pub(super) fn parse_canvas_name(name: &str) -> Option<PlatformName<'_>> {
    name.match_indices('_').find_map(|(offset, _)| {
        let prefix = name[..offset].trim_suffix("_LATE").trim_prefix("LATE_");
        let (student_id, rest) = name[offset + 1..].split_once('_')?;
        let (upload_id, file_name) = match rest {
            "text.html" | "link.html" => (0, rest),
            _ => rest.split_once('_').and_then(|(id, file_name)| Some((id.parse().ok()?, file_name)))?,
        };
        let student_name = match prefix {
            "anon" => format!("anon_{student_id}"),
            _ if student_id.parse::<u64>().is_ok() && !is_topic_name(prefix) => prefix.to_owned(),
            _ => return None,
        };
        Some(PlatformName { student_name, student_id, upload_id, file_name })
    })
}

/// `entries` are those of one directory at `depth`. Names such as `inf_2024_1_an.py` only resemble Canvas's.
pub(super) fn is_canvas_directory(entries: &[Entry], depth: usize) -> bool {
    let mut entries_by_upload: HashMap<_, &Entry> = HashMap::new();
    for entry in entries.iter().filter(|entry| entry.components.len() == depth + 1) {
        if let Some(name) = parse_canvas_name(entry.get_name())
            && let Some(other) =
                entries_by_upload.insert((name.student_name, name.student_id, name.upload_id), entry)
            && other.shares_class_with(entry)
        {
            return false;
        }
    }
    !entries_by_upload.is_empty()
}

/// Canvas renames a second upload of `speler.py` to `speler-1.py`. Restores the name that `import` needs.
///
/// `uploads` has the upload id of each of one student's entries.
pub(super) fn restore_canvas_names(uploads: &mut [(u64, Entry)], depth: usize) {
    let get_original_name = |entry: &Entry| {
        let name = &entry.components[depth];
        // A solution opens a data file such as `level-1.txt` by that very name.
        if !has_submission_extension(Path::new(name)) && entry.get_code().is_none() {
            return name.clone();
        }
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        strip_counter(stem).to_owned() + extension
    };
    uploads.sort_by_key(|(upload_id, _)| std::cmp::Reverse(*upload_id));
    for index in 0..uploads.len() {
        let (later_uploads, [(upload_id, entry), ..]) = uploads.split_at_mut(index) else { continue };
        let name = get_original_name(entry);
        let mut replacements =
            later_uploads.iter().filter(|(id, later)| id != upload_id && later.components[depth] == name);
        if replacements.clone().next().is_none() {
            entry.components[depth] = name;
        } else if replacements.any(|(_, later)| is_new_version(later, entry)) {
            entry.kind = EntryKind::Ignored;
        } else {
            // `oefening-1.py` and `oefening-2.py` may be two exercises.
            entry.components[depth].insert_str(0, &format!("{upload_id}_"));
        }
    }
}

/// `later` and `earlier` are uploads with the same original name.
fn is_new_version(later: &Entry, earlier: &Entry) -> bool {
    if earlier.has_class() {
        return later.shares_class_with(earlier);
    }
    let definitions: HashSet<&str> = earlier.iter_definitions().collect();
    definitions.is_empty() || later.iter_definitions().any(|name| definitions.contains(name))
}

/// Sets `named_exercise` from the innermost component of each path that stands for an exercise.
pub(super) fn assign_named_exercises(entries: &mut [Entry]) {
    let slug_exercises = infer_slug_exercises(entries);
    let find_exercise =
        |name: &String| slug_exercises.get(get_stem(name)).copied().or_else(|| find_named_exercise(name));
    for entry in entries {
        entry.named_exercise = entry.components.iter().rev().find_map(find_exercise);
    }
}

/// Dodona names a file after the teacher's title. Most solutions under that slug tell which exercise it is.
fn infer_slug_exercises(entries: &[Entry]) -> HashMap<String, Exercise> {
    let mut students_by_slug: HashMap<&str, Vec<HashSet<&str>>> = HashMap::new();
    for (entry, code) in entries.iter().filter_map(|entry| Some((entry, entry.get_code()?))) {
        let stems = entry.components.iter().rev().map(|name| get_stem(name));
        let slug = stems.clone().take(3).find(|stem| is_slug(stem) && stem.parse::<u64>().is_err());
        let Some((slug, student)) = slug.zip(stems.clone().find(|stem| is_full_name(stem))) else { continue };
        let students =
            students_by_slug.entry(slug).or_insert_with(|| vec![HashSet::new(); Exercise::ALL.len()]);
        for (&exercise, students) in Exercise::ALL.iter().zip(students) {
            students.extend((!code.get_exercise_classes(exercise).is_empty()).then_some(student));
        }
    }
    let find_majority = |(slug, students): (&str, Vec<HashSet<&str>>)| {
        let max_count = students.iter().map(HashSet::len).max().filter(|&count| count > 1)?;
        let mut exercises =
            Exercise::ALL.iter().zip(&students).filter(|(_, students)| students.len() == max_count);
        exercises
            .next()
            .filter(|_| exercises.next().is_none())
            .map(|(&exercise, _)| (slug.to_owned(), exercise))
    };
    let slug_exercises: HashMap<_, _> = students_by_slug.into_iter().filter_map(find_majority).collect();
    // A name that all solutions have, such as `oplossing`, stands for no exercise in particular.
    let exercise_count = Exercise::ALL
        .iter()
        .filter(|exercise| slug_exercises.values().any(|other| other == *exercise))
        .count();
    if exercise_count > 1 { slug_exercises } else { HashMap::new() }
}

/// The students in Dodona's `info.csv`.
pub(super) struct Roster {
    pub(super) directory: Vec<String>,
    full_names: HashSet<String>,
}

impl Roster {
    /// `entries` are those of one directory at `depth`.
    pub(super) fn find_in_directory(entries: &[Entry], depth: usize) -> Option<Self> {
        let file = entries
            .iter()
            .find(|entry| entry.components.get(depth..).is_some_and(|path| path == ["info.csv"]))?;
        let bytes = file.content.read_bytes(MAX_ROSTER_BYTES).ok()?;
        let mut reader = csv::ReaderBuilder::new().flexible(true).from_reader(bytes.as_slice());
        let column = reader.headers().ok()?.iter().position(|header| header == "full_name")?;
        let full_names = reader.records().filter_map(|record| Some(record.ok()?.get(column)?.to_owned()));
        Some(Self { directory: file.get_directory().to_vec(), full_names: full_names.collect() })
    }

    pub(super) fn has_student(&self, name: &str) -> bool {
        [get_stem(name), strip_counter(get_stem(name))].iter().any(|name| self.full_names.contains(*name))
    }
}
