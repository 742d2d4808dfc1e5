//! Findings that a repaired copy confirms, and the score.

use serde_json::Value;

use super::{
    CLASSIC_SOLUTION, check_in_directory, check_solution, check_with_options, get_arcade_solution,
    get_exercise_containing, get_python_path, mutate_exercise,
};
use crate::support::{TestDirectory, encode_utf16_with_bom};

fn grade_solution(solution: &str) -> Value {
    let output = check_with_options(solution, &["--format", "json"]);
    serde_json::from_str::<Value>(&output.stdout).unwrap()[0].take()
}

fn collect_fields(row: &Value, key: &str) -> Vec<String> {
    row["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|finding| finding[key].as_str().unwrap().to_owned())
        .collect()
}

/// Returns the score of a solution of the same exercise as `solution` with `mistake_count` faulty members.
fn get_expected_score(solution: &str, mistake_count: u64) -> u64 {
    let member_counts = [("BordSpel", 20), ("speelhal", 9), ("Figuur", 16)];
    let (_, member_count) = member_counts.iter().find(|(word, _)| solution.contains(word)).unwrap();
    100 * (member_count - mistake_count) / member_count
}

python_tests! {
    assert_single_deduction;
    colon_missing: ("def ga_boven(self):", "def ga_boven(self)", "ends in a colon"),
    bracket_missing: ("hash(self.naam)", "hash(self.naam", "do not match"),
    curly_quotes: ("\"Pixel Palace\"", "\u{201c}Pixel Palace\u{201d}", "curly quote"),
    assignment_in_condition: ("speler.get_xy() == (x, y)", "speler.get_xy() = (x, y)", "use `==`"),
    method_indented_less: ("    def ga_links", "   def ga_links", "Indent the lines"),
    method_not_indented: ("    def ga_links", "def ga_links", "Indent the lines"),
    keyword_misspelt: ("return aantal", "retrun aantal", "keyword"),
    class_variable_without_quotes: ("\"Pixel Palace\"", "Pixel Palace", "Check this line"),
    modifier_of_other_language: ("speelhal = \"Pixel Palace\"", "static speelhal = \"Pixel Palace\"", "Check this line"),
    docstring_not_closed: ("return self.__credits\n", "\"\"\"Geeft de credits.\"\"\n        return self.__credits\n", "no closing quote"),
    public_copy_of_credits: ("self.nummer = nummer", "self.nummer = nummer; self.credits = credits", "`credits` has to be `__credits`"),
    class_in_lower_case: ("class Speler:", "class speler:", "`speler` has to be `Speler`"),
    parent_in_lower_case: ("class Vorm:", "class vorm:", "`vorm` has to be `Vorm`"),
    constructor_misspelt: ("def __init__(self, naam, x", "def _init_(self, naam, x", "two underscores"),
    constructor_parameter_missing: ("nummer, credits, highscore):", "nummer, credits):", "the parameters"),
    attribute_set_on_one_path: ("self.__y = y if y > 0 else 0", "if y < 0: self.__y = 0", "on every path"),
    container_is_none: ("self.spelers = []", "self.spelers = None", "a new board is empty"),
    operator_reversed: ("aantal += 1", "aantal =+ 1", "the old value is lost"),
    comparison_as_statement: ("self.__highscore = score", "self.__highscore == score", "To assign a value"),
    comparison_in_constructor: ("self.begin = begin", "self.begin == begin", "To assign a value"),
    parent_constructor_called_last: ("super().__init__(naam)\n        self.type = \"R\"", "self.type = 'R'\n        super().__init__(naam)", "overwrites your value"),
    list_returned_for_tuple: ("return (self.__x, self.__y)", "return [self.__x, self.__y]", "asks for a tuple"),
    return_in_loop: ("        return aantal", "            return aantal", "inside the loop"),
    string_joined_with_integer: ("f\"[{self.lengte},{self.breedte}]\"", "'[' + self.lengte + ',' + self.breedte + ']'", "f-string"),
    self_passed_to_super: ("(naam)\n        self.type = \"D\"", "(self, naam)\n        self.type = \"D\"", "takes no `self`"),
    argument_missing: ("f.filter(speler)", "f.filter()", "too few arguments"),
    format_of_parent: ("({self.naam},{self.type})", "<{self.naam}; {self.type}>", "__str__"),
    endless_recursion: ("return self.__credits\n", "return self.get_credits()\n", "calls its own method"),
    builtin_read_for_attribute: ("return self.__credits\n", "return credits\n", "through `self`"),
    local_variable_never_read: ("self.__highscore = score", "highscore = score", "is a local variable"),
    super_not_called: ("super().__str__() + f\"[{self.lengte}", "super.__str__() + f\"[{self.lengte}", "with parentheses"),
    other_class_constructed: ("else Driehoek(naam", "else Rechthoek(naam", "The exercise asks"),
    string_stored: ("self.vormen.add(vorm)", "self.vormen.add(str(vorm))", "either of the two lines"),
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn advice_for_common_exceptions() {
    for (original, replacement, expected_advice) in [
        (", key=lambda vorm: vorm.naam", "", "`key=`"),
        ("super().__str__() + f\"[{self.lengte}", "str(self) + f\"[{self.lengte}", "calls its own method"),
        ("self.get_naam() == ander.get_naam()", "self.get_naam() == ander[0]", "no list, tuple or string"),
    ] {
        let advice = collect_fields(&grade_solution(&mutate_exercise(original, replacement)), "advice");
        assert!(advice[0].contains(expected_advice), "{advice:?}");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn mistake_in_global_function_is_located() {
    let classes = mutate_exercise("x if x > 0 else 0", "begrens(x)");
    let solution = format!(
        "def grootste(a, b):\n    return min(a, b)\ndef begrens(n):\n    return grootste(n, 0)\n{classes}"
    );
    let row = grade_solution(&solution);
    assert_eq!(collect_fields(&row, "member"), ["Speler.__init__"]);
    assert!(
        row["findings"][0]["place"]["line"] == 2 && row["score"] == get_expected_score(&solution, 1),
        "{row:#}"
    );
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn local_variable_that_is_read_needs_no_self() {
    let solution = mutate_exercise(
        "return speler.get_xy()[0] == self.x",
        "y, x = speler.get_xy()\n        return x == self.x",
    );
    assert!(
        !check_solution(&solution)
            .assert_stdout_contains(1, "FilterX.filter")
            .stdout
            .contains("lacks a `self`")
    );
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn placeholder_body_is_unwritten_code() {
    for placeholder in ["pass", "...", "'Gaat naar boven.'"] {
        check_solution(&mutate_exercise("self.__y += 1", placeholder))
            .assert_stdout_contains(1, "to do: Speler.ga_boven is not written yet");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn syntax_error_explains_each_exercise() {
    let output = check_with_options(
        &CLASSIC_SOLUTION.replace("(self, score):", "(self, score)"),
        &["--format", "csv"],
    );
    assert_eq!(output.stdout.matches("ArcadeMachine.speel has a syntax error").count(), 3, "{output:#?}");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn unassessed_member_is_named_beside_class_mistake() {
    let solution = "\
class Speler:
    def __init__(self, naam, x, y): self.xy = max(x, 0), max(y, 0)
    def get_xy(self): return self.xy
class BordSpel:
    spelers = []
    def __iadd__(self, speler):
        if speler not in self.spelers:
            self.spelers.append(speler)
    def is_bezet(self, x, y):
        for speler in self.spelers:
            if speler.get_xy() == (x, y):
                return True
            else:
                return False
";
    check_solution(solution).assert_stdout_contains(1, "wrong or missing:\nBordSpel.is_bezet\n");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn public_initial_credits_are_allowed() {
    let solution =
        mutate_exercise("self.nummer = nummer", "self.nummer = nummer; self.startcredits = credits");
    assert_eq!(grade_solution(&solution)["verdict"], "right");
}

/// The only finding must be on the edited line, have `expected_advice`, and cost one member.
fn assert_single_deduction(_: &str, (original, replacement, expected_advice): (&str, &str, &str)) {
    let solution = mutate_exercise(original, replacement);
    let row = grade_solution(&solution);
    let exercise = get_exercise_containing(original);
    let edited_line = exercise[..exercise.find(original).unwrap()].matches('\n').count() + 1;
    let [advice] = &collect_fields(&row, "advice")[..] else { panic!("{row:#}") };
    assert!(
        advice.contains(expected_advice) && row["findings"][0]["place"]["line"] == edited_line,
        "{row:#}"
    );
    assert!(row["verdict"] == "wrong" && row["needs_review"] == false, "{row:#}");
    assert_eq!(row["score"], get_expected_score(&solution, 1));
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn repaired_mistakes_hide_no_others() {
    let solution = mutate_exercise("def ga_links(self):", "def ga_links(self)")
        .replace("def __init__(self, naam, x", "def _init_(self, naam, x")
        .replace("return self  # the board", "")
        .replace("== (x, y)", "== (y, x)");
    let directory = TestDirectory::with_file("a.py", &solution);
    let output = check_in_directory(&directory, &["a.py", "--all"]);
    // The line numbers after the inserted `return self` are those of the file.
    let line = solution.lines().position(|line| line.contains("(y, x)")).unwrap() + 1;
    output
        .assert_stdout_contains(1, &format!("a.py:{line}: if speler"))
        .assert_stdout_contains(1, "0 of 40 tests passed");
    assert_eq!((directory.read_file("a.py"), directory.count_files()), (solution.clone(), 1));
    let row = grade_solution(&solution);
    assert_eq!(
        collect_fields(&row, "member"),
        ["Speler.ga_links", "Speler.__init__", "BordSpel.__iadd__", "BordSpel.is_bezet"]
    );
    assert_eq!(row["score"], get_expected_score(&solution, 4));
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn file_level_mistakes_cost_one_deduction() {
    let solution = get_arcade_solution();
    let contents = [
        format!("{solution}print('a' 5 ?)\n").into_bytes(),
        format!("{solution}m = ArcadeMachine('Pong')\n").into_bytes(),
        [b"# co\xf6rdinaat\n", solution.as_bytes()].concat(),
        encode_utf16_with_bom(solution, u16::to_le_bytes),
    ];
    for content in contents {
        check_in_directory(&TestDirectory::with_file("a.py", content), &["a.py", "--format", "json"])
            .assert_stdout_contains(1, "\"score\":88,\"needs_review\":false");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn wrong_condition_before_exception_is_located() {
    let row = grade_solution(
        &mutate_exercise("if isinstance(vorm, tuple):", "if not isinstance(vorm, tuple):")
            .replace("soort, naam, a, b = vorm", "soort, naam, a, b = vorm[0], vorm[1], vorm[2], vorm[3]"),
    );
    assert_eq!(row["findings"][0]["place"]["source"], "if not isinstance(vorm, tuple):", "{row:#}");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn evidence_for_two_lines() {
    let row = grade_solution(&mutate_exercise("self.vormen = set()", "self.vormen = []"));
    let sources = ["place", "other_place"].map(|key| row["findings"][0][key]["source"].clone());
    assert_eq!(sources, ["self.vormen = []", "self.vormen.add(vorm)"]);
    assert_eq!(row["score"], 93);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn private_attribute_assigned_in_subclass() {
    let solution = get_exercise_containing("class Vorm").replace("self.type", "self.__type");
    let row = grade_solution(&solution);
    assert_eq!(collect_fields(&row, "member"), ["Rechthoek.__init__", "Driehoek.__init__"]);
    assert_eq!(collect_fields(&row, "kind"), ["private"; 2]);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn dependent_member_is_not_assessed() {
    let solution = mutate_exercise("f\"[{self.__naam}:<{self.__x},{self.__y}>]\"", "'een speler'");
    let row = grade_solution(&solution);
    assert_eq!(collect_fields(&row, "member"), ["Speler.__str__"]);
    assert!(row["needs_review"] == true && row["score"] == 90, "{row:#}");
    check_solution(&solution).assert_stdout_contains(1, "wrong or missing:\nBordSpel.filter_spelers\n");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn mutators_are_assessed_through_another_query() {
    let solution = mutate_exercise("return self.__credits\n", "return 'geen'\n");
    assert_eq!(grade_solution(&solution)["score"], 88);
    let row = grade_solution(&solution.replace("+= aantal", "+= min(aantal, 1)"));
    assert_eq!(
        collect_fields(&row, "member"),
        ["ArcadeMachine.get_credits", "ArcadeMachine.voeg_credits_toe"]
    );
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn stubs_earn_nothing() {
    let stubs = "class ArcadeMachine:\n    def __init__(self, a, b, c, d): pass\n    def speel(self, score): pass\n    \
        def voeg_credits_toe(self, n): pass\n    def get_credits(self): return 2\n    def get_highscore(self): return 0\n    \
        def __eq__(self, ander): return False\n    def __gt__(self, ander): return False\n";
    for solution in [stubs, &stubs.replace("Machine:", "Machine"), &stubs.replace("__init__", "_init_")] {
        assert_eq!(grade_solution(solution)["score"], 0);
    }
    assert_eq!(grade_solution(CLASSIC_SOLUTION)["score"], 100);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn score_of_custom_rules() {
    let directory = TestDirectory::with_file("a.py", mutate_exercise("// 2", "/ 2"));
    directory.write_file(
        "les.rules",
        "## a\nvorm A\n## b\nrechthoek B 1 2\n## c\ndriehoek C 2 2\n## d\ndriehoek D 2 2 oppervlakte\n",
    );
    check_in_directory(&directory, &["a.py", "les.rules", "--format", "json"])
        .assert_stdout_contains(1, "\"score\":75,");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn faulty_constructor_hides_no_other_mistake() {
    let row = grade_solution(&mutate_exercise("        self.type = \"D\"\n", "").replace("// 2", "/ 2"));
    assert_eq!(collect_fields(&row, "member"), ["Driehoek.__init__", "Driehoek.oppervlakte"]);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn queries_not_blamed_for_stored_values() {
    let row = grade_solution(&mutate_exercise("self.vormen.add(vorm)", "self.vormen = {vorm}"));
    assert_eq!(collect_fields(&row, "member"), ["Figuur.__iadd__"]);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn repeated_statement_has_same_cause() {
    let directory =
        TestDirectory::with_file("a.py", "class Speler:\n    def __init__(self, naam, x, y): pass\n");
    let output = directory.run_cli(&[
        "--python",
        get_python_path(),
        "--with",
        "a.py",
        "-c",
        "speler An 5 10\nspeler An 5 10",
    ]);
    assert_eq!(output.stderr.matches("Speler.__str__ is not written yet").count(), 2, "{output:#?}");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn comparison_blames_same_line_as_check() {
    let returns_area = mutate_exercise(
        "max(self.vormen, key=lambda vorm: vorm.oppervlakte())",
        "max(vorm.oppervlakte() for vorm in self.vormen)",
    );
    let returns_in_loop = mutate_exercise(
        "                return True\n        return False",
        "                return True\n            return False",
    );
    for (solution, script) in [
        (returns_area.replace("str(vorm) for", "vorm for"), "fig += R RC 4 5\nfig max_oppervlakte"),
        (returns_in_loop, "spel += speler An 1 2\nspel += speler Bo 3 4\nspel is_bezet 3 4"),
    ] {
        let directory = TestDirectory::with_file("a.py", solution);
        let output = directory.run_cli(&["--python", get_python_path(), "--with", "a.py", "-c", script]);
        let finding =
            Vec::from_iter(output.stderr.lines().skip_while(|line| !line.starts_with("mistake:")).take(2))
                .join("\n");
        assert!(finding.contains("a.py:"), "{output:#?}");
        check_in_directory(&directory, &["a.py"]).assert_stdout_contains(1, &finding);
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn crash_in_repaired_copy_does_not_affect_verdict() {
    // Only the repaired `Speler` reaches the crash, on a line that the correct arcade also executes.
    let solution = format!(
        "import os\ndef validate(is_valid):\n    is_valid or os.abort()\n{}{}",
        mutate_exercise("class Speler:", "class speler:").replace("self.__y += 1", "validate(False)"),
        mutate_exercise("self.nummer = nummer", "self.nummer = nummer; validate(True)")
    );
    let output = check_solution(&solution);
    assert!(!output.stdout.contains("ArcadeMachine"), "{output:#?}");
    output
        .assert_stdout_contains(1, "Speler.ga_boven makes Python crash")
        .assert_stdout_contains(1, "Arcade: all tests passed");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn timeout_is_not_also_reported_as_too_slow() {
    // The loop waits without using the processor, so the check runs out of time.
    let solution =
        mutate_exercise("self.__credits -= 1", "while True: __import__('threading').Event().wait(0.02)");
    let kinds = collect_fields(&grade_solution(&solution), "kind");
    assert!(kinds == ["hang"] || kinds == ["endless"], "{kinds:?}");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn missing_module_is_named_and_needs_review() {
    let row = grade_solution(&format!("import niet_aanwezig\n{}", get_arcade_solution()));
    let [advice] = &collect_fields(&row, "advice")[..] else { panic!("{row:#}") };
    assert!(advice.contains("no module `niet_aanwezig`") && row["needs_review"] == true, "{row:#}");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn public_attributes_share_one_sentence() {
    let row =
        grade_solution(&get_arcade_solution().replace("self.__", "self.").replace("ander.__", "ander."));
    assert_eq!(
        collect_fields(&row, "advice"),
        ["`credits`, `highscore` have to be `__credits`, `__highscore`. Rename them in every method."]
    );
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn sheet_tests_count_in_score_of_exercise() {
    let directory = TestDirectory::with_file("a.py", get_arcade_solution());
    directory
        .write_file("opgave.md", "```python\n>>> ArcadeMachine('Pong', 1, 2, 3).get_credits()\n5\n```\n");
    check_in_directory(&directory, &["a.py", "opgave.md", "--exercise", "arcade", "--format", "json"])
        .assert_stdout_contains(1, "\"score\":88,");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn wrong_return_type_is_named_in_comparison() {
    let solution = mutate_exercise("return (self.__x, self.__y)", "return [self.__x, self.__y]");
    TestDirectory::with_file("a.py", solution)
        .run_cli(&["--python", get_python_path(), "--with", "a.py", "-c", "a = speler An 5 10\na get_xy"])
        .assert_stderr_contains(1, "Speler.get_xy returns a list instead of a tuple");
}
