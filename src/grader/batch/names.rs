//! What the name of a file or directory tells: a person, a topic, a group of students or a version.

use crate::world::{Exercise, builtins};

/// Words that name work and not its author.
const TOPIC_WORDS: &str = "\
    oplossing oplossingen solution solutions opgave opgaven oefening oefeningen oef opdracht opdrachten taak \
    exercise exercises assignment assignments les lesson reeks serie series week deel part hoofdstuk chapter \
    practicum labo lab examen exam toets project python py code src source main app programma program script \
    module modules klasse klassen classes object objecten oop init hulp helper helpers utils lib data doc docs \
    images readme license makefile requirements info index untitled notebook spel game bord board machine \
    speelhal filter filters spelers vormen figuren mijn my de het een en met the and of van with poging attempt \
    versie version v submission submissions inzending inzendingen export download feedback venv env virtualenv";

/// Words that name a group of students.
const GROUP_WORDS: &str = "klas class groep group sectie section studenten students leerlingen";

/// Words that mark tests, scratch files and earlier versions.
const SCRATCH_WORDS: &str = "\
    test tests testen conftest scratch klad probeer probeersel proberen temp tmp demo voorbeeld example oud oude \
    old backup bak kopie copy draft starter template";

const FINAL_WORDS: &str = "final finaal definitief nieuw nieuwe new laatste latest verbeterd fixed";

/// Removes the extension of a solution or an archive. Any other dot may be part of a person's name.
pub(super) fn get_stem(name: &str) -> &str {
    let lowercase_name = name.to_ascii_lowercase();
    let mut extensions = [".py.txt", ".py", ".pyw", ".ipynb", ".zip", ".tar.gz"].into_iter();
    let extension = extensions.find(|extension| lowercase_name.ends_with(extension));
    &name[..name.len() - extension.map_or(0, str::len)]
}

/// Returns the lowercase extension, or an empty string.
pub(super) fn get_extension(name: &str) -> String {
    name.rsplit_once('.').map_or_default(|(_, extension)| extension.to_lowercase())
}

/// Removes any extension from the name of a file.
pub(super) fn get_file_stem(name: &str) -> &str {
    match get_stem(name) {
        stem if stem.len() < name.len() => stem,
        _ => name
            .rsplit_once('.')
            .filter(|(_, extension)| !extension.contains(' '))
            .map_or(name, |(stem, _)| stem),
    }
}

fn split_words(name: &str) -> impl Iterator<Item = String> {
    name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn is_listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed_word| listed_word == word)
}

fn get_word_exercise(word: &str) -> Option<Exercise> {
    Exercise::ALL.iter().copied().find(|&exercise| {
        word == exercise.get_name()
            || builtins::iter_exercise_classes(exercise).any(|class| class.eq_ignore_ascii_case(word))
    })
}

fn is_version_word(word: &str) -> bool {
    is_listed(SCRATCH_WORDS, word) || is_listed(FINAL_WORDS, word)
}

/// Returns the exercise that `name` mentions, if it mentions exactly one.
pub(super) fn find_named_exercise(name: &str) -> Option<Exercise> {
    let mut exercises = split_words(name).filter_map(|word| get_word_exercise(&word));
    exercises.next().filter(|first| exercises.all(|other| other == *first))
}

/// Matches `klas`, `Groep A` and `groepB`.
pub(super) fn is_group_name(name: &str) -> bool {
    let is_group_word = |word: &str| is_listed(GROUP_WORDS, word);
    split_words(name).next().is_some_and(|word| is_group_word(&word))
        || name.strip_suffix(char::is_uppercase).is_some_and(|word| is_group_word(&word.to_lowercase()))
}

/// Returns whether `stem` identifies nobody. A number alone may be a student number.
pub(super) fn is_topic_name(stem: &str) -> bool {
    let is_topic_word = |word: String| {
        is_listed(TOPIC_WORDS, &word) || is_version_word(&word) || get_word_exercise(&word).is_some()
    };
    stem.contains(char::is_alphabetic) && split_words(stem).all(is_topic_word)
}

/// Matches `An` and `de Smet`, but not `Speler` or `INF1`.
pub(super) fn is_person_name(stem: &str) -> bool {
    let is_capitalized =
        |word: &str| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    stem.split(' ').any(is_capitalized) && !is_topic_name(stem) && !is_group_name(stem)
}

/// Dodona writes a student as `First Last`.
pub(super) fn is_full_name(stem: &str) -> bool {
    stem.contains(' ') && is_person_name(stem)
}

/// Dodona writes a series or an exercise as `de-speelhal`.
pub(super) fn is_slug(stem: &str) -> bool {
    stem.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c))
}

pub(super) fn is_scratch_name(stem: &str) -> bool {
    split_words(stem).any(|word| is_listed(SCRATCH_WORDS, &word))
}

pub(super) fn is_final_name(stem: &str) -> bool {
    split_words(stem).any(|word| is_listed(FINAL_WORDS, &word))
}

/// Reduces `pong_oud`, `pong_v2` and `pong (1)` to `pong`. `An-1` stays: Dodona writes a namesake so.
pub(super) fn strip_version(stem: &str) -> &str {
    let is_version = |suffix: &str| {
        let number = suffix.strip_prefix('v').or_else(|| suffix.strip_circumfix('(', ')'));
        is_version_word(&suffix.to_lowercase()) || number.is_some_and(|number| number.parse::<u64>().is_ok())
    };
    match stem.rsplit_once([' ', '_', '-']) {
        Some((base, suffix)) if is_version(suffix) => strip_version(base.trim_end_matches([' ', '_', '-'])),
        _ => stem,
    }
}

/// Removes the `-1` with which a platform tells equal names apart.
pub(super) fn strip_counter(stem: &str) -> &str {
    stem.rsplit_once('-').filter(|(_, counter)| counter.parse::<u32>().is_ok()).map_or(stem, |(base, _)| base)
}

pub(super) fn iter_numbers(name: &str) -> impl Iterator<Item = u64> {
    name.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// Makes `name` one path component that is valid on every system.
pub(super) fn sanitize_file_name(name: &str) -> String {
    let name = name.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_");
    if name.trim_matches(['.', ' ']).is_empty() { "_".to_owned() } else { name }
}
