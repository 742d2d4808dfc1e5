//! `replay` on Markdown and HTML sheets.

use super::{assert_file_passes, replay_file};

/// `@` stands for the expected output of `print(6 * 7)`.
const MARKDOWN_LAYOUTS: &[&str] = &[
    "### Voorbeeld\n\n```console?lang=python&prompt=>>>\n>>> 6 * 7\n@\n```\n",
    "```pycon\n>>> for n in [6]:\n...     n * 7\n...\n@\n\n# klaar\n```\n",
    "~~~console\n$ python\nPython 3\n>>> 6 * 7\n@\n~~~\n",
    "Tekst.\n\n    >>> 6 * 7\n    @\n\nMeer tekst.\n",
    "Schrijf `f(x)`, `<pre>` en a<b.\n\n## <b>Voorbeeld 1:</b>\n\n```python\nprint(6 * 7)  # @\n```\n",
    "```\nprint(6 *\n      7)\n# @\n```\n\n{: .callout.callout-info}\n> #### Tip\n> print(1) # 2\n",
    "1. Probeer:\n\n   > ```py\n   > print(6 * 7)\n   > # -> @\n   > ```\n",
    "#### Invoer:\n\n```\nprint(6 * 7)\n```\n\n#### Uitvoer:\n\n```\n@\n```\n",
    "```python\nprint(6 * 7)\n```\n**Expected output**\n```text\n@\n\n```\n",
    "```python\nprint(6 * 7)\n1 + 1\n```\n\nDe uitvoer van deze\ncode is dan:\n\n    @\n",
    "```python\nprint(6 * 7)\n```\n\nDit geeft:\n\n```\n@\n```\n",
    "```python\nprint(6 * 7)  # toon het product\n```\n### Resultaat\n```text\n@\n```\n",
    "Voorspel de uitvoer:\n\n```python\nprint(6 * 7)  # @\n```\n",
    "<details markdown=\"1\"><summary>Voorbeeld</summary>\n### Invoer\n```console?lang=python\nprint(6 * 7)\n```\n\
     <b>Uitvoer</b>\n```console?lang=python\n@\n```\n</details>\n",
    "<div class=\"language-python\">\n\n    <pre><code>&gt;&gt;&gt; n = 6\n\n    &gt;&gt;&gt; n * 7\n    @\n</code></pre></div>\n",
    "> <pre>\n> &gt;&gt;&gt; 6 * 7\n> @\n> </pre>\n",
    "```transcript\n>>> speler An 6 7\n[An:<6,7>]\n>>> print 6 * 7\n@\n```\n",
];

const HTML_LAYOUTS: &[&str] = &[
    "<h3>Voorbeeld</h3>\n<pre><code><span class=\"gp\">&gt;&gt;&gt; </span><span\nclass=\"n\">6</span> * 7\n\
     <span class=\"go\">@</span>\n</code></pre>\n",
    "<PRE>print(6&nbsp;*&#32;7)<br>\n</PRE><p><strong>Uitvoer:</strong></p>\n<pre>\n@</pre>",
    "<pre>print(6 * 7)</pre><p>Resultaat:</p><pre>@</pre>",
    "<!-- <pre>1 # 2</pre> --><script>'<pre>'</script>\n<pre><code class=\"language-java\">f();</code></pre>\n\
     <pre>print(6 * 7)  # @</pre>",
];

#[test]
fn compares_each_layout_and_reports_the_original_line() {
    for (name, layouts) in [("a.md", MARKDOWN_LAYOUTS), ("a.HTML", HTML_LAYOUTS)] {
        for (layout, newline) in layouts.iter().flat_map(|layout| [(layout, "\n"), (layout, "\r\n")]) {
            let build_sheet = |output| layout.replace('@', output).replace('\n', newline);
            assert_file_passes(name, &build_sheet("42"), 1 + usize::from(layout.contains("transcript")));
            let line = layout.lines().position(|line| line.contains('@')).unwrap() + 1;
            replay_file(name, build_sheet("41"))
                .assert_stdout_contains(1, &format!("{name}:{line}: the output differs"));
        }
    }
}

#[test]
fn skips_prose_descriptions_and_other_languages() {
    for text in [
        "print(1)  # 2",
        ">>> 1\n2",
        "<!--\n\n```\n1 # 2\n```\n-->",
        "```java\nf();  // 2\n```\n\nUitvoer:\n\n```\n2\n```",
        "```console?lang=kotlin&prompt=>>>\n>>> f()\n2\n```",
        "```\n$ python spel.py\n  >>> 1\n2\n```",
        "```python\nspeel(score)\nkast.get_credits()\n```",
        "```python\nclass Speler:\n    def get_xy(self):  # (x, y)\n        pass\n```",
        "```\n[naam:<x,y>]\n```",
    ] {
        assert_file_passes("a.md", &format!("{text}\n\n# Voorbeeld\n\n```\n1 # 1\n```\n"), 1);
    }
}

#[test]
fn blocks_share_their_variables() {
    let sheet = "```python\nn = 6\n```\n\nDan:\n\n```\n>>> n += 1\n```\n\n```python\nprint(n)  # 7\n```\n";
    assert_file_passes("a.md", sheet, 1);
}

#[test]
fn fails_on_output_that_is_not_compared() {
    for (text, expected_text) in [
        ("Uitvoer:\n\n```\n2\n```", "a.md:9: this expected output was not compared"),
        ("```\n>>> 1\n1\n\n2\n```", "a.md:10: this line of the session is neither"),
        ("```\n>>> n = 2\n```\n```\nn  # twee\n```", "a.md:10: the output differs"),
        ("```\nprint(2)\n```", "a.md:7: unexpected output"),
        ("```\nprint(2)\n```\nEen.\n\nTwee.\n```\n2\n```", "a.md:13: this block may be the output"),
        ("```\nprint(2)\n```\n```\nn = 2\n```", "under the label `Uitvoer:`"),
        ("```\n>>> r = Rekening('An', 10)\n```", "`speeltuin check SOLUTION SHEET`"),
        ("```\n>>> Spler('An', 1, 2)\n```", "`Speler`"),
        ("```\nprint(2)  # getal\n```\n```\n2\n```", "a.md:10: this block may be the output"),
        ("```\n1 + 1\n```\nUitvoer:\n```\n2\n```", "a.md:11: the code does not print this line"),
        ("```\nfor n in [1]:\n    onbekend\n```", "--> a.md:8:5"),
    ] {
        replay_file("a.md", format!("```\n>>> 1\n1\n```\n\n{text}\n"))
            .assert_stdout_contains(1, expected_text);
    }
    replay_file("a.md", "print(1)  # 1\n").assert_stderr_contains(1, "put Python code in a code block");
    replay_file("a.md", "```\n>>> n = 1\n```\n")
        .assert_stderr_contains(1, "no statement has an expected output");
}
