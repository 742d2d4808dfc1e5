//! Assigns every entry of a download to one student, or lists it as ignored.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use indexmap::IndexMap;

use super::entry::{Entry, EntryKind};
use super::names::{
    self, get_file_stem, get_stem, is_group_name, is_person_name, is_topic_name, sanitize_file_name,
};
use super::neighbors::Neighbors;
use super::ownership::{self, split_children};
use super::platforms::{self, Roster, parse_canvas_name, parse_moodle_name};
use crate::world::Exercise;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layout {
    DodonaByStudent,
    DodonaByExercise,
    Moodle,
    Canvas,
    Repositories,
    Directories,
    Files,
}

pub(super) struct Student {
    /// Unique in the download, also as a file name on a system that ignores letter case.
    pub(super) name: String,
    pub(super) layout: Layout,
    /// The student's first file or directory.
    pub(super) path: PathBuf,
    pub(super) entries: Vec<Entry>,
    /// For a solution that lies beside those of other students.
    pub(super) neighbors: Arc<Neighbors>,
    /// Only one solution imports this file, so it is either that solution's module or a classmate's work.
    pub(super) may_be_module: bool,
}

#[derive(Default)]
pub(super) struct Assignment {
    pub(super) students: Vec<Student>,
    /// Files, and directories with everything beneath them.
    pub(super) ignored_paths: Vec<PathBuf>,
    pub(super) shared_module_paths: Vec<PathBuf>,
}

/// Entries with equal keys are one student's.
#[derive(Clone, PartialEq, Eq, Hash)]
struct StudentKey {
    directory: Vec<String>,
    name: String,
    /// A platform's id, or the name of the file or directory with its extension.
    id: String,
}

struct Candidate {
    layout: Layout,
    path: PathBuf,
    /// Each entry with its Canvas upload id.
    uploads: Vec<(u64, Entry)>,
    neighbors: Arc<Neighbors>,
    may_be_module: bool,
}

/// What the files of a directory are about.
struct Topic {
    exercises: Vec<Exercise>,
    /// Whether the name of the directory tells the exercise.
    is_named: bool,
}

#[derive(Default)]
struct Assigner {
    candidates: IndexMap<StudentKey, Candidate>,
    /// Only for directories whose students have no platform id.
    topics: HashMap<Vec<String>, Topic>,
    assignment: Assignment,
}

/// `entries` are sorted by their components. `root` is the download itself.
pub(super) fn assign_entries(root_name: &str, root_path: PathBuf, entries: Vec<Entry>) -> Assignment {
    if ownership::is_single_submission(&entries) {
        let name = get_stem(root_name).to_owned();
        let student = Student {
            name,
            layout: Layout::Directories,
            path: root_path,
            entries,
            neighbors: Arc::default(),
            may_be_module: false,
        };
        return Assignment { students: vec![student], ..Assignment::default() };
    }
    let mut assigner = Assigner::default();
    assigner.assign_children(&entries, &[], None);
    assigner.merge_exercise_directories();
    assigner.into_assignment()
}

impl Assigner {
    /// `entries` are beneath `directory`, which holds several students.
    fn assign_children(&mut self, entries: &[Entry], directory: &[String], roster: Option<&Roster>) {
        let depth = directory.len();
        let own_roster = Roster::find_in_directory(entries, depth);
        let roster = own_roster.as_ref().or(roster);
        let is_canvas = platforms::is_canvas_directory(entries, depth);
        let recurring_slugs = ownership::find_recurring_slugs(entries, depth);
        let neighbors = Arc::new(Neighbors::from_entries(entries, depth));
        self.topics.insert(directory.to_vec(), find_topic(entries, directory));
        for (name, child) in split_children(entries, depth) {
            let mut path = child[0].path.clone();
            child[0].components[depth + 1..].iter().for_each(|_| _ = path.pop());
            let is_file = child.iter().all(|entry| {
                entry.components.len() == depth + 1 && !matches!(entry.kind, EntryKind::Directory)
            });
            let is_selected = child.iter().any(|entry| entry.is_selected);
            let platform_name = parse_moodle_name(name)
                .map(|name| (Layout::Moodle, name))
                .or_else(|| Some(Layout::Canvas).zip(parse_canvas_name(name).filter(|_| is_canvas)));
            let mut uploads = Vec::from_iter(child.iter().map(|entry| (0, entry.clone())));
            let stem = if is_file { get_file_stem(name) } else { get_stem(name) };
            let mut key =
                StudentKey { directory: directory.to_vec(), name: stem.to_owned(), id: name.to_owned() };
            let (mut own_neighbors, mut may_be_module) = (Arc::default(), false);
            let layout = if is_generated(child, depth) {
                self.assignment.ignored_paths.extend(is_selected.then_some(path));
                continue;
            } else if let Some((layout, platform_name)) = platform_name {
                for (upload_id, entry) in uploads.iter_mut().filter(|_| !platform_name.file_name.is_empty()) {
                    (*upload_id, entry.components[depth]) =
                        (platform_name.upload_id, platform_name.file_name.to_owned());
                }
                (key.name, key.id) = (platform_name.student_name, platform_name.student_id.to_owned());
                layout
            } else if let Some(roster) = roster.filter(|roster| roster.has_student(name)) {
                (key.directory, key.id) = (roster.directory.clone(), String::new());
                if depth == roster.directory.len() && !is_file {
                    Layout::DodonaByStudent
                } else {
                    Layout::DodonaByExercise
                }
            } else if let Some(importer_count) = neighbors.get_importer_count(name) {
                if importer_count > 1 {
                    self.assignment.shared_module_paths.extend(is_selected.then_some(path));
                    continue;
                }
                may_be_module = true;
                if is_file { Layout::Files } else { Layout::Directories }
            } else if !is_file && is_multi_student_directory(child, depth + 1, roster, &recurring_slugs) {
                self.assign_children(child, &child[0].components[..=depth], roster);
                continue;
            } else if is_course_material(stem, child, is_file) {
                self.assignment.ignored_paths.extend(is_selected.then_some(path));
                continue;
            } else if is_file {
                own_neighbors = Arc::clone(&neighbors);
                Layout::Files
            } else {
                infer_directory_layout(name, child, depth + 1)
            };
            let create_candidate =
                || Candidate { layout, path, uploads: Vec::new(), neighbors: own_neighbors, may_be_module };
            self.candidates.entry(key).or_insert_with(create_candidate).uploads.extend(uploads);
        }
    }

    /// Joins `arcade/An.py` and `figuur/An.py`, but not `groep-a/An.py` and `groep-b/An.py`.
    fn merge_exercise_directories(&mut self) {
        let mut groups: IndexMap<StudentKey, Vec<(StudentKey, Candidate)>> = IndexMap::new();
        for (key, candidate) in std::mem::take(&mut self.candidates) {
            let is_boundary = |name: &String| is_group_name(name) || is_person_name(name);
            let scope_depth = key.directory.iter().rposition(is_boundary).map_or(0, |index| index + 1);
            let has_id = key.id.is_empty() || matches!(candidate.layout, Layout::Moodle | Layout::Canvas);
            let group_key = match has_id || scope_depth == key.directory.len() {
                true => key.clone(),
                false => StudentKey {
                    directory: key.directory[..scope_depth].to_vec(),
                    name: key.name.clone(),
                    id: "/".to_owned(),
                },
            };
            groups.entry(group_key).or_default().push((key, candidate));
        }
        for (group_key, members) in groups {
            let topics =
                Vec::from_iter(members.iter().filter_map(|(key, _)| self.topics.get(&key.directory)));
            let is_exercise_directory =
                group_key.id == "/" && (topics.len() > 1 || topics.iter().any(|topic| topic.is_named));
            if !(is_exercise_directory && are_topics_disjoint(&topics)) {
                self.candidates.extend(members);
                continue;
            }
            let merged = members.into_iter().map(|(_, candidate)| candidate).reduce(|mut merged, other| {
                merged.uploads.extend(other.uploads);
                merged
            });
            self.candidates.extend(
                merged.map(|merged| (group_key, Candidate { layout: Layout::DodonaByExercise, ..merged })),
            );
        }
    }

    fn into_assignment(mut self) -> Assignment {
        self.candidates.retain(|_, candidate| candidate.uploads.iter().any(|(_, entry)| entry.is_selected));
        let normalize_name = |name: &str| sanitize_file_name(name).to_lowercase();
        let mut name_counts: HashMap<String, usize> = HashMap::new();
        self.candidates
            .keys()
            .for_each(|key| *name_counts.entry(normalize_name(&key.name)).or_default() += 1);
        let mut students = BTreeMap::new();
        for (key, Candidate { layout, path, mut uploads, neighbors, may_be_module }) in self.candidates {
            let mut name = match layout {
                _ if name_counts[&normalize_name(&key.name)] == 1 => key.name,
                Layout::Moodle | Layout::Canvas => format!("{} ({})", key.name, key.id),
                Layout::DodonaByStudent | Layout::DodonaByExercise => {
                    [key.directory.clone(), vec![key.name]].concat().join("/")
                }
                _ => [key.directory.clone(), vec![key.id]].concat().join("/"),
            };
            let base_name = name.clone();
            for number in 2.. {
                if !students.contains_key(&normalize_name(&name)) {
                    break;
                }
                name = format!("{base_name} ({number})");
            }
            if layout == Layout::Canvas {
                platforms::restore_canvas_names(&mut uploads, key.directory.len());
            }
            let entries = uploads.into_iter().map(|(_, entry)| entry).collect();
            students.insert(
                normalize_name(&name),
                Student { name, layout, path, entries, neighbors, may_be_module },
            );
        }
        Assignment { students: students.into_values().collect(), ..self.assignment }
    }
}

/// Matches a hidden or generated entry, and a directory of feedback files.
fn is_generated(entries: &[Entry], depth: usize) -> bool {
    let is_output = |entry: &Entry| matches!(entry.kind, EntryKind::Output);
    let is_hidden =
        |entry: &Entry| matches!(entry.kind, EntryKind::Ignored) && entry.components.len() == depth + 1;
    entries.iter().any(|entry| is_output(entry) || is_hidden(entry))
        && entries
            .iter()
            .all(|entry| matches!(entry.kind, EntryKind::Output | EntryKind::Ignored | EntryKind::Directory))
}

/// Matches what a teacher keeps beside the submissions: the exercise sheet, data, tests and grade sheets.
fn is_course_material(stem: &str, entries: &[Entry], is_file: bool) -> bool {
    let is_work = |entry: &Entry| {
        entry.get_solution_code().is_some()
            || matches!(entry.kind, EntryKind::Unusable(_) | EntryKind::Other { has_class: true })
    };
    !entries.iter().any(is_work)
        && (is_topic_name(stem)
            || (is_file
                && entries
                    .iter()
                    .all(|entry| entry.get_code().is_some() || ownership::is_auxiliary_file(entry))))
}

fn is_repository(entries: &[Entry], depth: usize) -> bool {
    entries
        .iter()
        .any(|entry| entry.components.get(depth).is_some_and(|name| name == ".git" || name == ".github"))
}

/// The children of the directory are at `depth`.
fn is_multi_student_directory(
    entries: &[Entry],
    depth: usize,
    roster: Option<&Roster>,
    recurring_slugs: &HashSet<String>,
) -> bool {
    let name = &entries[0].components[depth - 1];
    let has_student_id = |name: &String| {
        parse_moodle_name(name).is_some() || roster.is_some_and(|roster| roster.has_student(name))
    };
    let has_download = |level| {
        platforms::is_canvas_directory(entries, level) || Roster::find_in_directory(entries, level).is_some()
    };
    entries.iter().any(|entry| entry.components[depth..].iter().any(has_student_id))
        || has_download(depth)
        || (!is_repository(entries, depth)
            && ownership::holds_several_students(name, entries, depth, recurring_slugs))
}

fn infer_directory_layout(name: &str, entries: &[Entry], depth: usize) -> Layout {
    let mut files = entries.iter().filter(|entry| !matches!(entry.kind, EntryKind::Directory)).peekable();
    let is_dodona_file = |entry: &Entry| {
        entry.get_code().is_some()
            && entry.named_exercise.is_some()
            && entry.components[depth..].iter().all(|name| names::is_slug(get_stem(name)))
    };
    if is_repository(entries, depth) || entries.iter().any(|entry| entry.get_name() == "conftest.py") {
        Layout::Repositories
    } else if names::is_full_name(name) && files.peek().is_some() && files.all(is_dodona_file) {
        Layout::DodonaByStudent
    } else {
        Layout::Directories
    }
}

/// The exercise in the name of `directory`, or else those that most solutions attempt, or else all that any attempts.
fn find_topic(entries: &[Entry], directory: &[String]) -> Topic {
    if let Some(exercise) = directory.last().and_then(|name| names::find_named_exercise(name)) {
        return Topic { exercises: vec![exercise], is_named: true };
    }
    let solutions =
        Vec::from_iter(entries.iter().filter(|entry| entry.has_class()).filter_map(Entry::get_code));
    let count_attempts =
        |exercise| solutions.iter().filter(|code| !code.get_exercise_classes(exercise).is_empty()).count();
    let mut exercises =
        Vec::from_iter(Exercise::ALL.iter().copied().filter(|&exercise| count_attempts(exercise) > 0));
    let is_common = |exercise: &Exercise| 2 * count_attempts(*exercise) >= solutions.len();
    if exercises.iter().any(is_common) {
        exercises.retain(is_common);
    }
    Topic { exercises, is_named: false }
}

/// A topic without exercises is unknown, so it may equal any other.
fn are_topics_disjoint(topics: &[&Topic]) -> bool {
    let count_topics = |exercise| topics.iter().filter(|topic| topic.exercises.contains(exercise)).count();
    topics.iter().all(|topic| !topic.exercises.is_empty())
        && Exercise::ALL.iter().all(|exercise| count_topics(exercise) <= 1)
}
