//! Students' own archives, and their limits.

use super::{ARCADE, TestDownload, assert_attempts, create_zip};

#[test]
fn nested_archives_are_read_to_a_limited_depth() {
    let nest_archive = |depth| {
        (1..depth).fold(create_zip(&[("les.py", ARCADE)]), |inner, _| create_zip(&[("les.zip", inner)]))
    };
    assert_attempts(
        &[("An.zip", nest_archive(3)), ("Bo.zip", nest_archive(4))],
        &["An: arcade: An.zip/les.zip/les.zip/les.py", "Bo: arcade: unusable"],
    );
}

#[test]
fn bad_archives_affect_only_their_owner() {
    let many_files = Vec::from_iter((0..2001).map(|index| (format!("{index}.png"), "")));
    let large_file = [("les.py", format!("{ARCADE}{}", "#".repeat(4 << 20)))];
    assert_attempts(
        &[
            ("An.zip", create_zip(&many_files)),
            ("Bo.zip", b"PK\x03\x04".to_vec()),
            ("Cas.zip", create_zip(&large_file)),
            ("Dirk.zip", create_zip(&[("../Eva/les.py", ARCADE)])),
            ("Eva/les.py", ARCADE.into()),
        ],
        &[
            "An: arcade: unusable",
            "Bo: arcade: unusable",
            "Cas: arcade: unusable",
            "Dirk: arcade: unusable",
            "Eva: arcade: Eva/les.py",
        ],
    );
}

#[test]
fn virtual_environment_does_not_count_against_the_limit() {
    let mut files =
        Vec::from_iter((0..2001).map(|index| (format!("project\\omgeving\\Lib\\{index}.py"), "")));
    files.extend([("project\\omgeving\\pyvenv.cfg".to_owned(), ""), ("project\\les.py".to_owned(), ARCADE)]);
    let download = TestDownload::new(&[("An.zip", create_zip(&files))], true);
    assert_eq!(download.describe_attempts(), ["An: arcade: An.zip/project/les.py"]);
}
