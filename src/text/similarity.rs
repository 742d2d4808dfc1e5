//! Finds the candidate that a mistyped word is closest to.

use std::cmp::Reverse;

/// Longer identifiers get no suggestion: they are unlikely to be typos and slow to compare.
pub(crate) const MAX_IDENTIFIER_LENGTH: usize = 48;

/// Returns the candidate with the smallest case-insensitive edit distance, if that distance is small.
pub(crate) fn find_closest_match<'a>(
    identifier: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    if identifier.len() > MAX_IDENTIFIER_LENGTH {
        return None;
    }
    let identifier = identifier.to_lowercase();
    let histogram = CharacterHistogram::new(&identifier);
    // Proportional to the length; otherwise all short identifiers would match each other.
    let max_distance = (histogram.character_count / 3).min(3);
    candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(identifier.len()) <= 2 * max_distance)
        .map(|candidate| (candidate.to_lowercase(), candidate))
        .filter(|(lowercase, _)| histogram.compute_bag_distance(lowercase) <= max_distance)
        .map(|(lowercase, candidate)| (strsim::osa_distance(&identifier, &lowercase), candidate))
        .filter(|&(distance, _)| distance <= max_distance)
        // On a tie, prefer the longer candidate: an omitted letter is the most common typo.
        .min_by_key(|&(distance, candidate)| (distance, Reverse(candidate.len())))
        .map(|(_, candidate)| candidate)
}

const BUCKET_COUNT: usize = 128;

/// How often each character occurs in a string. Other characters share a bucket with an ASCII one.
struct CharacterHistogram {
    counts: [u8; BUCKET_COUNT],
    character_count: usize,
}

impl CharacterHistogram {
    /// `text` must have fewer than 256 characters.
    fn new(text: &str) -> Self {
        let mut counts = [0; BUCKET_COUNT];
        text.chars().for_each(|character| counts[character as usize % BUCKET_COUNT] += 1);
        Self { counts, character_count: text.chars().count() }
    }

    /// Returns a lower bound of the edit distance to `other` in linear time; the distance takes quadratic time.
    fn compute_bag_distance(&self, other: &str) -> usize {
        let (mut unmatched_counts, mut matched_count) = (self.counts, 0);
        for character in other.chars() {
            let count = &mut unmatched_counts[character as usize % BUCKET_COUNT];
            matched_count += usize::from(*count > 0);
            *count = count.saturating_sub(1);
        }
        self.character_count.max(other.chars().count()) - matched_count
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bag_distance_never_exceeds_edit_distance() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut generate_word = || -> String {
            (0..rng.usize(..8)).filter_map(|_| rng.choice(['a', 'b', 'c', 'k', 'ë', '花'])).collect()
        };
        for _ in 0..2000 {
            let (left, right) = (generate_word(), generate_word());
            let bag_distance = CharacterHistogram::new(&left).compute_bag_distance(&right);
            assert!(bag_distance <= strsim::osa_distance(&left, &right), "{left} {right}");
        }
    }
}
