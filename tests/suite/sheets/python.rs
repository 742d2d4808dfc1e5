//! A sheet passes only if Python gives the same outputs.

use super::{assert_file_passes, replay_file};

const SETUP: &str =
    ">>> a = Speler('An', 5, 10)\n>>> r = Rechthoek('B', 1, 2)\n>>> m = ArcadeMachine('Pong', 1, 2, 3)";

fn build_sheet(session: &str) -> String {
    format!("```python\n{SETUP}\n{session}\n```\n")
}

#[test]
fn accepts_python() {
    for session in [
        ">>> a.get_naam()\n'An'",
        ">>> a\nSpeler('An', 5, 10)",
        ">>> None\n>>> print(None)\nNone",
        ">>> (set(), set([]))\n(set(), set())",
        ">>> print()\n<BLANKLINE>",
        ">>> print (a.get_naam ())\nAn",
        ">>> print(  # de naam\n...     'An')\nAn",
        ">>> for n in ['An']:\n...     n\n'An'",
        ">>> set(['a', 'b'])\n{'b', 'a'}",
        ">>> set(str(e) for e in set([r, Vorm('A')]))\n{'(A,?)', '(B,R)[1,2]'}",
        ">>> list(zip(range(2), 'ab'))\n[(0, 'a'), (1, 'b')]",
        ">>> v = range(3)\n>>> (len(v), v[1], 2 in v, sum(v))\n(3, 1, True, 3)",
        ">>> h = hash(r)\n>>> h == hash(Vorm('B'))\nTrue",
        ">>> fig = Figuur()\n>>> for vorm in [r]: fig += vorm\n>>> print(fig)\n{(B,R)[1,2]}",
        ">>> ArcadeMachine.speelhal = 'Hal'\n>>> m.spel = m.speelhal\n>>> m.spel\n'Hal'",
        ">>> b = 2\n>>> f'{a!r} {b-b} {b -1}' + a.__str__()\n\"Speler('An', 5, 10) 0 1[An:<5,10>]\"",
        ">>> sum = sum([machine for machine in [1, 2] if not machine in [2]])\n>>> sum\n1",
    ] {
        assert_file_passes("a.md", &build_sheet(session), 1);
    }
}

#[test]
fn rejects_what_python_rejects_or_prints_otherwise() {
    for (session, expected_text) in [
        ("a.get_naam()\nAn", "actual:   'An'"),
        ("a\n[An:<5,10>]", "actual:   Speler('An', 5, 10)"),
        ("speler Bo 1 2", "`Speler('Bo', 1, 2)`"),
        ("a ga_rechts", "`a.ga_rechts()`"),
        ("a get_xy()", "`a.get_xy()`"),
        ("print a get_xy", "`print(a.get_xy())`"),
        ("print (1) + 1", "`print(…)`"),
        ("print 1", "`print(…)`"),
        ("b = bordspel", "`b = BordSpel()`"),
        ("len [1]", "`len([1])`"),
        ("m spel = Tetris", "`m.spel = 'Tetris'`"),
        ("f = Figuur()\n>>> f += R C 1 2", "`f += ('R', 'C', 1, 2)`"),
        ("[str n for n in [1]]", "`[str(n) for n in [1]]`"),
        ("for n in []:\n...     a ga_rechts", "command syntax"),
        ("print(“An”)", "`\"An\"`"),
        ("x = vorm('A')", "`Vorm`"),
        ("r.Oppervlakte()", "`oppervlakte`"),
        ("x = true", "`True`"),
        ("x = 007", "`7`"),
        ("speelhal", "`ArcadeMachine.speelhal`"),
        ("x =\u{a0}1", "ordinary space"),
        ("  x = 1", "this indentation"),
        ("for x in [1]: for y in [1]: z = 1", "inner loop"),
        ("Jan-Willem = 1", "not a valid variable name"),
        ("pass = 1", "`pass`"),
        ("len = 1\n>>> len([1])", "`len` is a variable"),
        ("spel += a", "`spel = BordSpel()`"),
        ("fig.oppervlakte()", "`fig = Figuur()`"),
        ("b = BordSpel()\n>>> b += Speler('Bo', 1, 2)\n>>> Bo", "has not defined `Bo`"),
        ("range(2)", "`list(range(…))`"),
        ("v = range(2)\n>>> print('v', v)", "`list(range(…))`"),
        ("range(2) == [0, 1]", "`list(range(…))`"),
        ("len(zip([1], [2]))", "`list(zip(…))`"),
        ("z = zip([1], [2])\n>>> v = list(z)\n>>> w = list(z)", "empty after its first use"),
        ("list(set(['a', 'b']))", "order of a set"),
        ("for t in set(['a', 'b']): print(t)", "order of a set"),
        ("hash(r)", "compare two hashes"),
        ("r", "no `__repr__` for Rechthoek"),
        ("print(set([r]))", "no `__repr__` for Rechthoek"),
        ("[f'{e}' for e in [BordSpel()]]", "no `__str__` for BordSpel"),
        (":list", "error: "),
        ("exit()", "error: "),
    ] {
        replay_file("a.md", build_sheet(&format!(">>> 1\n1\n>>> {session}")))
            .assert_stdout_contains(1, expected_text);
    }
}

#[test]
fn comment_gives_the_str_or_the_repr_of_an_expression() {
    assert_file_passes("a.md", "```\n'An'  # An\n'An'  # 'An'\nVorm('A')  # (A,?)\n```\n", 3);
    replay_file("a.md", "```\nprint('An')  # 'An'\n```\n").assert_stdout_contains(1, "actual:   An");
}

#[test]
fn transcript_block_has_its_own_world() {
    let sheet = "```transcript\n>>> speler An 5 10\n[An:<5,10>]\n```\n\n```\n>>> An\n```\n";
    replay_file("a.md", sheet).assert_stdout_contains(1, "[unknown-variable]");
}
