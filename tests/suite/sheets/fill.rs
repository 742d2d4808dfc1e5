//! `record` on sheets.

use proptest::prelude::*;
use proptest::sample::select;

use super::replay_file;
use crate::strategies::create_seeded_config;
use crate::support::{TestDirectory, encode_utf16_with_bom};

/// Pairs of the content of a code block and that content filled in.
const BLOCKS: &[(&str, &str)] = &[
    (">>> 'é' + 'n'", ">>> 'é' + 'n'\n'én'"),
    (">>> 1 + 1\n3\n4\n\n>>> 5\n5", ">>> 1 + 1\n2\n\n>>> 5\n5"),
    (">>> n = 1\n1\n>>> n\n# klaar", ">>> n = 1\n>>> n\n1\n# klaar"),
    (">>> set([1, 2])\n{2, 1}", ">>> set([1, 2])\n{2, 1}"),
    (
        "  >>> for t in ['a', '']:\n  ...     print(t)\n  ...",
        "  >>> for t in ['a', '']:\n  ...     print(t)\n  ...\n  a\n  <BLANKLINE>",
    ),
    ("print(1 < 2)\nprint(2)\t#->  3", "print(1 < 2)  # True\nprint(2)\t#->  2"),
    ("print(1)  # toon het getal", "print(1)  # toon het getal\n# 1"),
    ("print('Game Zone')  # Pixel Palace", "print('Game Zone')  # Pixel Palace\n# -> Game Zone"),
    ("print(4)  # nummer", "print(4)  # nummer\n# 4"),
    ("print('An')  # naam\n# 7", "print('An')  # naam\n# -> An"),
    ("print(1)  # 1\n# klaar", "print(1)  # 1\n# klaar"),
    ("for n in [1]:\n    print(n)\n# klaar", "for n in [1]:\n    print(n)\n# klaar\n# -> 1"),
    ("n = 1  # 1\nprint(n)\n# 1\n# 2", "n = 1\nprint(n)\n# 1"),
    ("for n in [1, 2]:\n    print(n)\n# 7\n\nm = 0", "for n in [1, 2]:\n    print(n)\n# 1\n# 2\n\nm = 0"),
];

/// Pairs of the content of the output block of `print('a\n\n<b>')` and that content filled in.
const OUTPUT_BLOCKS: &[(&str, &str)] =
    &[("", "a\n\n<b>\n"), ("\n", "a\n\n<b>\n"), ("x\ny\n<b>  \nz\nz\n", "a\n\n<b>  \n")];

/// The prefixes of the first line and of the other lines of a block.
const CONTAINERS: &[(&str, &str)] = &[("", ""), ("  ", "  "), ("> ", "> "), ("1. ", "   "), ("> - ", ">   ")];

const PROSE: &[&str] = &[
    "### Voorbeeld ##",
    "Tekst  met `code`,\\\n*é* &amp; a<b.\t",
    "{: .callout}\n> print(1) # 2",
    "```java\n>>> 1\n2\n```",
    "<details markdown=\"1\"><summary>Tip</summary>",
];

fn record_sheet(name: &str, sheet: &str) -> String {
    let directory = TestDirectory::with_file(name, sheet);
    directory.run_cli(&["record", name, "-o", "filled"]).assert_stdout_eq("");
    directory.read_file("filled")
}

fn add_container(block: &str, (first_prefix, prefix): (&str, &str)) -> String {
    format!("{first_prefix}{}\n", block.replace('\n', &format!("\n{prefix}")))
}

/// Returns a part of a sheet, before and after it is filled in.
fn generate_section() -> impl Strategy<Value = [String; 2]> {
    let fenced_code = (select(BLOCKS), select(&["```", "~~~~"]), select(&["", "python"])).prop_map(
        |((old, new), fence, language)| [old, new].map(|code| format!("{fence}{language}\n{code}\n{fence}")),
    );
    let code_with_output = select(OUTPUT_BLOCKS).prop_map(|(old, new)| {
        [old, new].map(|output| format!("```\nprint('a\\n\\n<b>')\n```\nUitvoer:\n```\n{output}```"))
    });
    let preformatted_code = select(BLOCKS).prop_map(|(old, new)| {
        [old, new].map(|code| {
            format!("<pre><code>{}\n</code></pre>", code.replace('<', "&lt;").replace('>', "&gt;"))
        })
    });
    let section = prop_oneof![
        4 => (fenced_code, select(CONTAINERS)),
        2 => (code_with_output, select(CONTAINERS)),
        2 => (preformatted_code, select(&[("", ""), ("> ", "> ")])),
    ];
    (select(PROSE), section).prop_map(|(prose, (blocks, container))| {
        blocks.map(|block| format!("{prose}\n\n{}\n---\n", add_container(&block, container)))
    })
}

proptest! {
    #![proptest_config(create_seeded_config(80))]

    #[test]
    fn changes_only_the_outputs(
        sections in prop::collection::vec(generate_section(), 1..5),
        newline in select(&["\n", "\r\n"]),
        bom in select(&["", "\u{feff}"]),
        has_final_newline in any::<bool>(),
    ) {
        let [sheet, filled_sheet] = [0, 1].map(|index| {
            let text = String::from_iter(sections.iter().map(|section| section[index].as_str()));
            format!("{bom}{}", if has_final_newline { &text } else { text.trim_end() }).replace('\n', newline)
        });
        prop_assert_eq!(&record_sheet("a.md", &sheet), &filled_sheet);
        prop_assert_eq!(&record_sheet("a.md", &filled_sheet), &filled_sheet);
        replay_file("a.md", &filled_sheet).assert_stdout_contains(0, "1 passed");
    }
}

#[test]
fn fills_in_other_kinds_of_block() {
    for (name, sheet, filled_sheet) in [
        ("a.md", "Tekst.\n\n\t>>> 1\n\nTekst.", "Tekst.\n\n\t>>> 1\n\t1\n\nTekst."),
        (
            "a.md",
            "```\nprint(3)\n```\nDit geeft:\n```\n4\n```",
            "```\nprint(3)\n```\nDit geeft:\n```\n3\n```",
        ),
        ("a.md", "```\n>>> 1", "```\n>>> 1\n1"),
        (
            "a.md",
            "```transcript\n>>> vorm A\n>>> 1\n2\n```",
            "```transcript\n>>> vorm A\n(A,?)\n>>> 1\n1\n```",
        ),
        ("a.html", "<pre>>>> '&lt;'\n<b>2</b></pre>", "<pre>>>> '&lt;'\n<b>'&lt;'</b></pre>"),
        ("a.html", "<pre>print(&#39;a&#39;) <i># 2</i></pre>", "<pre>print(&#39;a&#39;) <i># a</i></pre>"),
        ("a.html", "<pre>print(1)</pre>Output:<pre></pre>", "<pre>print(1)</pre>Output:<pre>\n1</pre>"),
    ] {
        TestDirectory::with_file(name, sheet).run_cli(&["record", name]).assert_stdout_eq(filled_sheet);
    }
}

#[test]
fn writes_the_output_file_in_the_source_encoding() {
    let encode = |text| encode_utf16_with_bom(text, u16::to_le_bytes);
    let directory = TestDirectory::with_file("a.md", encode("```\n>>> 1\n```\n"));
    directory.run_cli(&["record", "a.md", "-o", "b.md"]).assert_stdout_eq("");
    assert_eq!(std::fs::read(directory.get_path("b.md")).unwrap(), encode("```\n>>> 1\n1\n```\n"));
    assert_eq!(directory.run_cli(&["record", "a.md", "-o", "a.md", "--force"]).exit_code, 2);
    assert_eq!(directory.run_cli(&["replay", "--update", "a.md"]).exit_code, 1);
    assert_eq!(std::fs::read(directory.get_path("a.md")).unwrap(), encode("```\n>>> 1\n```\n"));
}

#[test]
fn writes_nothing_if_the_result_cannot_pass() {
    for (code, expected_error) in [
        (">>> 1\n>>> speler An 5 10", "`Speler('An', 5, 10)`"),
        (">>> 1\n1\nn = 2", "a.md:4: this line of the session"),
        (">>> 1\n>>> print('```')", "a.md:3: this output cannot be filled in"),
        (">>> print('>>> 1')", "a.md:2: this output cannot be filled in"),
        ("for n in []:\n    print(n)  # An", "expected: An"),
        (">>> Rekening('An', 10)", "`speeltuin check SOLUTION SHEET`"),
        (">>> n = 1", "nothing to fill in"),
    ] {
        let directory = TestDirectory::with_file("a.md", format!("```\n{code}\n```\n"));
        directory.run_cli(&["record", "a.md", "-o", "b.md"]).assert_stderr_contains(1, expected_error);
        assert_eq!(directory.count_files(), 1);
    }
}
