//! The solution's own objects under `--with`: their state after a mutation, unspecified results and `:inspect`.

use super::run_with_solution;
use crate::grader::{ALTERNATIVE_SOLUTION, CLASSIC_SOLUTION, get_python_path, mutate_exercise};
use crate::support::{CommandOutput, TestDirectory, run_with_stdin};

fn run_prompt_with_solution(solution: &str, input: &str) -> CommandOutput {
    let mut output = TestDirectory::with_file("o.py", solution)
        .run_with_stdin(&["-i", "--with", "o.py", "--python", get_python_path()], input);
    output.stderr = output.stderr.replace("\n# ", " ");
    output
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn wrong_state_reported_at_the_mutation() {
    for (correct_code, wrong_code, script, member) in [
        ("self.__x += 1", "self.__x =+ 1", "a = Speler('An', 5, 1)\na.ga_rechts()", "Speler.ga_rechts"),
        ("if self.__x > 0:", "if True:", "v = [Speler('An', 0, 1)]\nv[0].ga_links()", "Speler.ga_links"),
        (
            "if self.__credits > 0:",
            "if True:",
            "m = ArcadeMachine('A', 1, 0, 0)\nm.speel(5)",
            "ArcadeMachine.speel",
        ),
        ("self.spelers.append(speler)", "pass", "a = Speler('An', 5, 1)\nspel += a", "BordSpel.__iadd__"),
        (
            "self.vormen.add(vorm)",
            "self.vormen = {vorm}",
            "fig += R A 1 2\nfig += R B 1 2",
            "Figuur.__iadd__",
        ),
    ] {
        run_with_solution(&mutate_exercise(correct_code, wrong_code), script)
            .assert_stderr_contains(1, "<stdin>:2: ")
            .assert_stderr_contains(1, &format!("mistake: {member} "))
            .assert_stderr_contains(1, "1 difference in 2 statements [");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn later_mutation_not_blamed_for_wrong_state() {
    let input = "a = Speler('An', 5, 1)\na.ga_rechts()\nfor s in [a]: s.ga_boven()\n\nspel += a\n";
    let output = run_prompt_with_solution(&mutate_exercise("self.__x += 1", "self.__x =+ 1"), input);
    assert_eq!(output.stderr.matches("mistake:").count(), 1, "{}", output.stderr);
    assert_eq!(
        output.stderr.matches("not compared until `a.ga_rechts()` works").count(),
        2,
        "{}",
        output.stderr
    );
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn unwritten_members_not_reported_after_mutation() {
    let solution = "\
class Speler:
    def __init__(self, naam, x, y): self.x = x
    def ga_rechts(self): self.x += 1
    def get_xy(self): pass
    def __str__(self): raise NotImplementedError
class BordSpel:
    def __init__(self): self.spelers = []
    def __iadd__(self, speler): self.spelers.append(speler); return self
    def is_bezet(self, x, y): return any(s.get_xy() == (x, y) for s in self.spelers)
";
    let script = "a = Speler('An', 5, 1)\na.ga_rechts()\nspel += a\n";
    run_with_solution(solution, script).assert_stdout_eq("");
    run_prompt_with_solution(solution, script)
        .assert_stderr_contains(0, "a was not compared; `:inspect a` shows your object");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn crash_in_state_query_reported() {
    let solution = mutate_exercise("return (self.__x, self.__y)", "import os; os.abort()");
    run_with_solution(&solution, "a = Speler('An', 5, 1)\na.ga_rechts()\nSpeler('Bo', 1, 1)\n")
        .assert_stderr_contains(1, "found by running `a.get_xy()`")
        .assert_stderr_contains(1, "1 difference in 3 statements [");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn own_result_shown_where_unspecified() {
    let input = "speelhal\nf'in {speelhal}'\nv = Vorm('b')\nhash(v)\nprint(repr(Speler('An', 1, 2)))\nspel\nspel += Speler('An', 1, 2)\nv\n";
    let output = run_prompt_with_solution(ALTERNATIVE_SOLUTION, input);
    for result in ["De Flipperkast", "98", "Speler(naam='An', x=1, y=2)", "{}"] {
        let text = output.stderr.replace("Game Zone", "De Flipperkast");
        assert!(text.contains(&format!("o.py gives: {result}\n")), "{result} in {text}");
    }
    output
        .assert_stderr_contains(0, "o.py gives: in ")
        .assert_stderr_contains(0, "✓ o.py gives the same result\n");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn inspect_in_script() {
    let script = "speler D'Hondt 5 10\nD'Hondt ga_rechts\n:inspect D'Hondt\n:reset\nexec = Rechthoek('R', 1, 2)\n:inspect exec\n:inspect fig\n";
    let expected_stdout = "\
[D'Hondt:<5,10>]
reference: Speler  [D'Hondt:<6,10>]
o.py:      Speler
  __naam = \"D'Hondt\"
  __x = 6
  __y = 10
reference: Rechthoek  (R,R)[1,2]
o.py:      Rechthoek(Vorm)
  naam = 'R'
  type = 'R'
  lengte = 1
  breedte = 2
reference: Figuur  {}
o.py:      Figuur
  vormen = set()
";
    run_with_solution(CLASSIC_SOLUTION, script).assert_stdout_eq(expected_stdout);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn inspect_bounds_and_escapes_values() {
    let solution = "\
class Basis:
    def __init__(self): self.__id = 1
class Vorm(Basis):
    alle = []
    def __init__(self, naam):
        super().__init__()
        self.zelf, self.lang, self.groot = self, '\\x1b[2J' * 10**5, 10**10000
        self.rij = list(range(10**5))
        setattr(self, 'a\\x07\\nb', 0)
    def __repr__(self): raise SystemExit
class Figuur:
    def __init__(self): vars(self).update({f'a{i}': i for i in range(999)})
";
    let output = run_with_solution(solution, "v = Vorm('A')\n:inspect v\n:inspect fig\n");
    for line in [
        "__id (Basis) = 1",
        "groot = int(…)",
        "a\\x07\\x0ab = 0",
        "Vorm.alle = []",
        "rij = [0, 1, 2, 3, 4, 5, 6, 7, … (+99992)]",
        "a37 = 37\n  …",
    ] {
        output.assert_stdout_contains(0, &format!("\n  {line}\n"));
    }
    assert!(output.stdout.lines().all(|line| line.chars().count() <= 80), "{}", output.stdout);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn inspect_errors() {
    run_with_stdin(&[], ":inspect spel").assert_stderr_contains(1, "`:with oplossing.py`");
    run_with_solution(CLASSIC_SOLUTION, ":inspect spell").assert_stderr_contains(1, "did you mean `spel`?");
    run_with_solution("", ":inspect spel").assert_stderr_contains(1, "spel has no value with o.py");
    run_with_solution("class", ":inspect spel")
        .assert_stderr_contains(1, "shows nothing until o.py is saved");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn inspect_after_undo_of_continued_statement() {
    let input = "a = Speler(\n  'A\\tn\\n', 1,\n  2)\na.ga_rechts(\n)\n:undo\n:inspect a\n";
    run_prompt_with_solution(CLASSIC_SOLUTION, input)
        .assert_stdout_contains(0, "  __naam = 'A\\tn\\n'\n  __x = 1\n")
        .assert_stderr_contains(0, "✓ o.py gives the same result for `a.get_xy()`, `print(a)`");
}
