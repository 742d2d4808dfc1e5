//! The invariants of the submission model, on generated downloads.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::super::selection::{Selector, SubmissionContent};
use super::{ARCADE, FIGUUR, TestDownload, create_zip};
use crate::world::Exercise;

const CASE_COUNT: u64 = 150;
const FULL_NAMES: [&str; 7] =
    ["An Peeters", "An Peeters", "Zoë De Smet", "Élise D'Hondt", "Bo van Oud", "Jan Test", "Li Wei Jr. Chen"];
const EXERCISES: [(Exercise, &str); 2] = [(Exercise::Arcade, ARCADE), (Exercise::Figuur, FIGUUR)];

#[derive(Clone, Copy, Debug)]
enum Platform {
    Dodona { is_by_student: bool, has_series: bool, has_all_attempts: bool },
    Moodle { is_flat: bool },
    Canvas,
    Classroom,
}

/// A download, and what its students handed in.
#[derive(Debug, Default)]
struct GeneratedClass {
    files: Vec<(String, Vec<u8>)>,
    /// The index of the student of each path.
    owners: BTreeMap<String, usize>,
    /// The path of the latest attempt, by student index and exercise name.
    latest_paths: BTreeMap<(usize, &'static str), String>,
}

impl GeneratedClass {
    fn generate_class(rng: &mut Rng) -> Self {
        let platform = match rng.u8(..6) {
            0 => Platform::Moodle { is_flat: rng.bool() },
            1 => Platform::Canvas,
            2 => Platform::Classroom,
            _ => Platform::Dodona {
                is_by_student: rng.bool(),
                has_series: rng.bool(),
                has_all_attempts: rng.bool(),
            },
        };
        let (mut class, wrapper) = (Self::default(), ["", "export/", "inf-2027/"][rng.usize(..3)]);
        for student_index in 0..rng.usize(2..=FULL_NAMES.len()) {
            class.add_student(platform, wrapper, student_index, rng);
        }
        if matches!(platform, Platform::Dodona { .. }) && rng.bool() {
            class.files.push((
                format!("{wrapper}info.csv"),
                format!("full_name\n{}\n", FULL_NAMES.join("\n")).into(),
            ));
        }
        class
    }

    fn add_student(&mut self, platform: Platform, wrapper: &str, index: usize, rng: &mut Rng) {
        let name = FULL_NAMES[index];
        let login = name.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        let late = if rng.bool() { "_LATE" } else { "" };
        let mut add_file = |path: String, content: &str, exercise: Option<Exercise>| {
            let path = format!("{wrapper}{path}");
            let content = if content.is_empty() { String::new() } else { format!("{content}# {path}\n") };
            self.files.push((path.clone(), content.into()));
            self.owners.insert(path.clone(), index);
            self.latest_paths.extend(exercise.map(|exercise| ((index, exercise.get_name()), path)));
        };
        let mut upload_id = 995 + 100 * index;
        let mut get_upload_path = |file_name: &str| {
            upload_id += 3;
            match platform {
                Platform::Moodle { is_flat } => format!(
                    "{name}_{index}_assignsubmission_file{}{file_name}",
                    if is_flat { '_' } else { '/' }
                ),
                Platform::Canvas => format!("{login}{late}_{index}_{upload_id}_{file_name}"),
                _ => format!("taak-{login}{index}/{file_name}"),
            }
        };
        for (exercise, source) in EXERCISES {
            let (slug, attempt_count) = (exercise.get_name(), rng.usize(usize::from(index == 0)..4));
            if let Platform::Dodona { is_by_student, has_series, has_all_attempts } = platform {
                let (name, series) = (
                    if index == 1 { "An Peeters-1" } else { name },
                    if has_series { "klassen-gebruiken/" } else { "" },
                );
                let stem = if is_by_student {
                    format!("{name}/{series}{slug}")
                } else {
                    format!("{series}{slug}/{name}")
                };
                match attempt_count {
                    0 => add_file(format!("{stem}.py"), "", None),
                    _ if has_all_attempts => (0..attempt_count).for_each(|attempt| {
                        add_file(format!("{stem}/{}.py", 999 + attempt), source, Some(exercise))
                    }),
                    _ => add_file(format!("{stem}.py"), source, Some(exercise)),
                }
                continue;
            }
            for attempt in 0..attempt_count {
                let file_name = match platform {
                    Platform::Canvas if attempt > 0 => format!("{slug}-{attempt}.py"),
                    Platform::Canvas => format!("{slug}.py"),
                    _ => format!("{slug}{}.py", ["", "_oud", "_kopie"][attempt_count - 1 - attempt]),
                };
                add_file(get_upload_path(&file_name), source, Some(exercise));
            }
        }
        match platform {
            Platform::Dodona { .. } => return,
            Platform::Moodle { .. } => {
                add_file(format!("{name}_{index}_assignsubmission_onlinetext/onlinetext.html"), "<p>", None)
            }
            Platform::Canvas => add_file(format!("{login}{late}_{index}_text.html"), "<p>", None),
            Platform::Classroom => add_file(get_upload_path("conftest.py"), "import pytest\n", None),
        }
        for file_name in ["test_les.py", "probeersel.py", "scherm.png"].into_iter().filter(|_| rng.bool()) {
            add_file(get_upload_path(file_name), "print(1)\n", None);
        }
    }

    /// Returns the path that is graded, by student index and exercise name. Asserts that no students are merged or split.
    fn select_paths(&self, is_zipped: bool) -> BTreeMap<(usize, &'static str), String> {
        let download = TestDownload::new(&self.files, is_zipped);
        let (mut selected_paths, mut student_indexes) = (BTreeMap::new(), Vec::<usize>::new());
        for student in &download.download.assignment.students {
            let paths = student.entries.iter().map(|entry| download.format_path(&entry.path));
            let owners = BTreeSet::from_iter(paths.filter_map(|path| self.owners.get(&path).copied()));
            assert_eq!(owners.len(), 1, "{} in {:#?}", student.name, self.owners);
            student_indexes.extend(&owners);
            for attempt in Selector::new(student).select_attempts(&[], &[]) {
                let SubmissionContent::Code(files) = &attempt.content else { continue };
                let keys =
                    attempt.exercises.iter().map(|exercise| (*owners.first().unwrap(), exercise.get_name()));
                selected_paths.extend(keys.map(|key| (key, download.format_path(&files[0].path))));
            }
        }
        student_indexes.sort_unstable();
        let expected_indexes: Vec<usize> =
            BTreeSet::from_iter(self.owners.values().copied()).into_iter().collect();
        assert!(student_indexes.iter().eq(&expected_indexes), "{student_indexes:?} in {:#?}", self.owners);
        selected_paths
    }
}

#[test]
fn each_student_is_graded_on_the_latest_attempt() {
    for seed in 0..CASE_COUNT {
        let class = GeneratedClass::generate_class(&mut Rng::with_seed(seed));
        assert_eq!(class.select_paths(seed % 4 != 0), class.latest_paths, "seed {seed}");
    }
}

#[test]
fn bad_submission_changes_no_other_selection() {
    let bad_contents = [
        Vec::new(),
        b"\xff\xfe\0def".to_vec(),
        create_zip(&[("../x.py", ARCADE)]),
        b"from arcade import *\nimport figuur".to_vec(),
        b"{\"cells\": 1}".to_vec(),
    ];
    for seed in 0..CASE_COUNT {
        let rng = &mut Rng::with_seed(seed);
        let mut class = GeneratedClass::generate_class(rng);
        let bad_index = rng.usize(1..=*class.owners.values().max().unwrap());
        for (_, content) in
            class.files.iter_mut().filter(|(path, _)| class.owners.get(path) == Some(&bad_index))
        {
            content.clone_from(rng.choice(&bad_contents).unwrap());
        }
        class.latest_paths.retain(|(index, _), _| *index != bad_index);
        assert_eq!(class.select_paths(true), class.latest_paths, "seed {seed}");
    }
}

#[test]
fn every_entry_of_any_tree_is_accounted_for() {
    let directories = [
        "An",
        "an",
        "Bo Claes",
        "arcade",
        "groep-a",
        "12",
        ".git",
        "tests",
        "x_1_assignsubmission_file",
        "venv",
        "hulp",
    ];
    let file_names = [
        "An.py",
        "les.py",
        "3.py",
        "hulp.py",
        "test_a.py",
        "a.ipynb",
        "a.zip",
        "info.csv",
        "pyvenv.cfg",
        "Cas",
        "a.pdf",
        "bo_1_2_a.py",
        "bo_1_3_a-1.py",
        ".a",
    ];
    let contents = [ARCADE, FIGUUR, "", "import hulp, les", "full_name\nAn\n", "speeltuin report 0123abcd\n"];
    for seed in 0..4 * CASE_COUNT {
        let rng = &mut Rng::with_seed(seed);
        let mut files = BTreeMap::from([("Zoë.py".to_owned(), ARCADE)]);
        for _ in 0..rng.usize(..12) {
            let directory: String =
                (0..rng.usize(..4)).map(|_| format!("{}/", rng.choice(directories).unwrap())).collect();
            files.insert(directory + rng.choice(file_names).unwrap(), rng.choice(contents).unwrap());
        }
        let download = TestDownload::new(&Vec::from_iter(files.clone()), true);
        let assignment = &download.download.assignment;
        for path in files.keys() {
            let contains_path = |other: &std::path::Path| {
                format!("{path}/").starts_with(&(download.format_path(other) + "/"))
            };
            let owners = assignment
                .students
                .iter()
                .filter(|student| student.entries.iter().any(|entry| contains_path(&entry.path)));
            let listings = assignment
                .ignored_paths
                .iter()
                .chain(&assignment.shared_module_paths)
                .filter(|ignored| contains_path(ignored));
            assert_eq!(owners.count() + listings.count(), 1, "seed {seed}: {path} in {files:#?}");
        }
        let names =
            BTreeSet::from_iter(assignment.students.iter().map(|student| student.name.to_lowercase()));
        assert_eq!(names.len(), assignment.students.len(), "seed {seed}");
        for student in &assignment.students {
            let attempts = Selector::new(student).select_attempts(Exercise::ALL, &[]);
            let exercises = Vec::from_iter(attempts.iter().flat_map(|attempt| &attempt.exercises));
            assert!(
                exercises.len() == Exercise::ALL.len()
                    && Exercise::ALL.iter().all(|exercise| exercises.contains(&exercise)),
                "seed {seed}"
            );
        }
    }
}
