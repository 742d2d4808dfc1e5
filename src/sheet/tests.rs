//! The reader on Python that the reference cannot run.

use std::path::Path;

use super::{BlockKind, Example, parse_sheet};

/// Returns the line number, the source and the expected output of `example`.
fn summarize_example<'a>(example: &'a Example) -> (usize, &'a str, Vec<&'a str>) {
    (example.line, &example.source, example.expected_lines.iter().map(|line| line.text.as_str()).collect())
}

#[test]
fn splits_code_into_top_level_statements() {
    let statements = [
        "import math",
        "@cache\ndef f(x):\n    \"\"\"Een # (.\n\nEinde.\"\"\"\n\n    return x  # 5",
        "try:\n    f(1)\nexcept ValueError:\n    pass",
        "d = {\n    'a#': 1.5,\n}",
        "n = 1 + \\\n    2",
        "print(f(1.5), '#')  # 1.5 #",
    ];
    let code = statements.join("\n");
    for (name, text) in
        [("a.md", format!("# Voorbeeld\n```\n{code}\n```")), ("a.txt", format!("Voorbeeld\n\n{code}"))]
    {
        let sheet = parse_sheet(Path::new(name), &text);
        let [block] = &sheet.blocks[..] else { panic!("{sheet:#?}") };
        assert_eq!((block.heading.as_str(), block.line, block.kind), ("Voorbeeld", 3, BlockKind::Code));
        assert_eq!(Vec::from_iter(block.examples.iter().map(|example| &example.source)), statements);
        assert_eq!(block.examples.iter().map(|example| example.expected_lines.len()).sum::<usize>(), 1);
        assert_eq!(summarize_example(&block.examples[5]), (20, statements[5], vec!["1.5 #"]));
    }
}

#[test]
fn reads_a_session_by_the_conventions_of_doctest() {
    let session =
        ">>> def f():\n...     print()\n...\n>>> f()\n<BLANKLINE>\n>>> 1 / 0\nTraceback:\n  ...\nError";
    let escaped_session = session.replace('<', "&lt;");
    for (name, text) in [
        ("a.md", format!("## **Voorbeeld** 2: {{#v}}\n```pycon\n{session}\n```")),
        ("a.html", format!("<h2>Voorbeeld <i>2</i></h2>\n<pre>\n{escaped_session}</pre>")),
        ("a.txt", format!("Voorbeeld 2:\n\n{session}\n\nDat is alles.")),
    ] {
        let sheet = parse_sheet(Path::new(name), &text);
        let [block] = &sheet.blocks[..] else { panic!("{sheet:#?}") };
        assert_eq!((block.heading.as_str(), block.kind), ("Voorbeeld 2", BlockKind::Session));
        assert_eq!(
            Vec::from_iter(block.examples.iter().map(summarize_example)),
            [
                (3, "def f():\n    print()", vec![]),
                (6, "f()", vec![""]),
                (8, "1 / 0", vec!["Traceback:", "  ...", "Error"])
            ]
        );
    }
}
