//! The findings in a report.

use super::{
    CLASSIC_SOLUTION, check_in_directory, check_solution, check_with_options, get_exercise_containing,
    mutate_exercise,
};
use crate::snapshots::assert_output_snapshot;
use crate::support::TestDirectory;

python_tests! {
    assert_mistake_is_detected;
    init_single_underscores: ("def __init__(self, naam, x", "def _init_(self, naam, x", "`_init_` has to be `__init__`"),
    init_as_int: ("def __init__(self, naam):", "def __int__(self, naam):", "`__int__` has to be `__init__`"),
    method_in_camel_case: ("def ga_boven", "def gaBoven", "`gaBoven` has to be `ga_boven`"),
    override_misspelt: ("def oppervlakte(self):\n        return self.lengte", "def oppervlak(self):\n        return self.lengte", "Rechthoek.oppervlakte is misspelled"),
    special_method_missing: ("def __gt__", "def groter", "ArcadeMachine  to do: __gt__"),
    class_misspelt: ("class ArcadeMachine", "class ArcadeMashine", "`ArcadeMashine` has to be `ArcadeMachine`"),
    parent_misspelt: ("class Driehoek(Vorm)", "class Driehoek(vorm)", "NameError: name 'vorm'"),
    self_parameter_missing: ("def get_credits(self)", "def get_credits()", "ArcadeMachine.get_credits lacks a `self`"),
    self_missing_on_attribute: ("self.__credits += aantal", "credits += aantal", "`credits` belongs to the object"),
    local_in_constructor: ("self.spelers = []", "spelers = []", "`spelers` is a local variable"),
    parameter_missing: ("def speel(self, score)", "def speel(self)", "ArcadeMachine.speel has the wrong parameters"),
    return_self_missing: ("return self  # the figure", "pass", "Figuur.__iadd__ has to `return self`"),
    print_for_return: ("return self.__credits\n", "print(self.__credits)\n", "It prints 2 and has to return it"),
    return_missing: ("return 0\n", "pass\n", "Vorm.oppervlakte returns nothing"),
    control_characters_printed: ("self.__highscore = score", "self.__highscore = score; print('\\x1b[2J')", "printed: \\x1b[2J"),
    method_outside_class: ("    def __gt__(self, ander):\n        return", "def __gt__(self, ander):\n    return", "ArcadeMachine.__gt__ is not in its class"),
    attribute_hides_method: ("self.lengte = lengte", "self.lengte = self.oppervlakte = lengte", "an attribute hides the method Rechthoek.oppervlakte"),
    class_attribute_shared: ("def __init__(self):\n        self.vormen = set()", "vormen = set()", "`vormen` is a class variable"),
    parent_constructor_not_called: ("super().__init__(naam)\n        self.type = \"R\"", "self.type = \"R\"", "does not call the constructor of Vorm"),
    call_without_parentheses: ("ander.__highscore", "ander.get_highscore", "`get_highscore` without parentheses"),
    true_division: ("// 2", "/ 2", "uses `/` instead of `//`"),
    is_for_equality: ("self.spel == ander.spel", "self.spel is ander.spel", "uses `is` instead of `==`"),
    attribute_without_underscores: ("self.__credits", "self.credits", "`credits` has to be `__credits`"),
    attribute_hides_class_variable: ("self.spel = spel", "self.spel = spel; self.speelhal = 'Hal'", "an attribute hides the class variable ArcadeMachine.speelhal"),
    constructor_resets_class_variable: ("self.spel = spel", "self.spel = spel; ArcadeMachine.speelhal = 'Hal'", "ArcadeMachine.__init__ resets a class variable"),
    trailing_comma: ("self.nummer = nummer", "self.nummer = nummer,", ": self.nummer = nummer,\n"),
    parameters_swapped: ("nummer, credits, highscore", "nummer, highscore, credits", ": def __init__(self, spel"),
    attribute_with_one_underscore: ("self.__credits += aantal", "self._credits += aantal", "the constructor sets `__credits`"),
    local_for_attribute: ("self.type = \"R\"", "type = \"R\"", "`type` is a local variable"),
    attributes_swapped: ("self.lengte = lengte\n        self.breedte = breedte", "self.lengte = breedte\n        self.breedte = lengte", "Rechthoek.__init__ swaps two values"),
    empty_dictionary_for_set: ("self.vormen = set()", "self.vormen = {}", "`{}` is an empty dictionary"),
    main_program_inside_class: ("    def __gt__", "    m = ArcadeMachine('A', 1, 2, 3)\n    def __gt__", "is inside the class ArcadeMachine"),
    attribute_misspelt: ("self.__naam = naam", "self.__nam = naam", "This sets `__nam`"),
    private_attribute_of_other_class: ("speler.get_xy()[0] == x:", "speler.__x == x:", "`__x` is private to Speler"),
    append_result_stored: ("self.spelers.append(speler)", "self.spelers = self.spelers.append(speler)", "BordSpel.__iadd__ stores None"),
}

/// Replaces `original` with `replacement`. The report must have one finding, with a location and with `expected_text`.
fn assert_mistake_is_detected(test_name: &str, (original, replacement, expected_text): (&str, &str, &str)) {
    let output = check_solution(&get_exercise_containing(original).replace(original, replacement));
    let findings =
        output.stdout.lines().filter(|line| line.starts_with("mistake:") || line.starts_with("to do:"));
    assert!(
        findings.count() == 1
            && output.assert_stdout_contains(1, expected_text).stdout.contains("oplossing.py:"),
        "{output:#?}"
    );
    assert_output_snapshot("detectors", test_name, &output);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn mistake_pattern_without_failure_not_reported() {
    let solution = mutate_exercise("self.basis * self.hoogte // 2", "int(self.basis * self.hoogte / 2)");
    check_solution(&solution).assert_stdout_contains(0, "is right");
    let output = check_solution(&solution.replace("self.basis * self.hoogte", "self.basis + self.hoogte"));
    assert!(
        !output
            .assert_stdout_contains(1, "Driehoek.oppervlakte returns a wrong value")
            .stdout
            .contains("`//`")
    );
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn multiple_findings_in_dependency_order() {
    let solution = mutate_exercise("[0] == x:", "[1] == x:")
        .replace("x if x > 0 else 0", "x")
        .replace("self.__y += 1", "self.__y += 2");
    let output = check_solution(&solution);
    let titles: Vec<&str> =
        output.stdout.lines().filter_map(|line| line.strip_prefix("mistake: ")?.split(' ').next()).collect();
    assert_eq!(titles, ["Speler.__init__", "Speler.ga_boven", "BordSpel.get_aantal_spelers_x"]);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn generated_failure_shrinking() {
    let solution =
        mutate_exercise("self.__credits += aantal", "self.__credits = min(self.__credits + aantal, 99999)");
    let output = check_solution(&solution);
    assert_eq!(
        output
            .assert_stdout_contains(1, "voeg_credits_toe leaves")
            .assert_stdout_contains(1, "ArcadeMachine('A', ")
            .stdout
            .matches(">>>")
            .count(),
        3
    );
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn python_name_suggestion_preserved() {
    let supports_suggestions = check_solution(&format!(
        "{}import sys; assert sys.version_info >= (3, 10)",
        super::get_arcade_solution()
    ))
    .exit_code
        == 0;
    let expected_text =
        if supports_suggestions { "Did you mean: 'aantal'?" } else { "name 'aantl' is not defined" };
    check_solution(&mutate_exercise("+= aantal", "+= aantl")).assert_stdout_contains(1, expected_text);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn incomplete_solution_progress() {
    let output = check_solution(&CLASSIC_SOLUTION[..CLASSIC_SOLUTION.find("class BordSpel").unwrap()]);
    output
        .assert_stdout_contains(1, "  Speler         done\n  BordSpel       to do\n")
        .assert_stdout_contains(1, "to do: the class BordSpel");
    assert!(!output.stdout.contains("mistake"));
    check_solution("class Vorm:\n    pass\n")
        .assert_stdout_contains(1, "to do: __init__, __str__, __eq__, __hash__, oppervlakte");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn single_mistake_fails_few_rules() {
    for (original, replacement) in
        [(",{self.__y}>", ", {self.__y}>"), ("| machine", "|  machine"), ("({self.naam},", "({self.naam}, ")]
    {
        let output = check_with_options(&mutate_exercise(original, replacement), &["--all"]);
        let [passed_count, failed_count] =
            ["  ok ", "  FAILED "].map(|status_label| output.stdout.matches(status_label).count());
        assert!(failed_count > 0 && passed_count >= 4 * failed_count, "{output:#?}");
    }
    check_solution(&mutate_exercise("self.__naam = naam", "self.__naam = naam; print(naam)"))
        .assert_stdout_contains(1, " 1 failed");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn deterministic_report() {
    let set_based_solution =
        mutate_exercise("self.spelers = []", "self.spelers = set()").replace(".append(", ".add(");
    for hash in ["hash(self.__naam)", "id(self) // 16"] {
        let solution = set_based_solution.replace(
            "    def ga_rechts",
            &format!("    def __hash__(self): return {hash}\n    def ga_rechts"),
        );
        let first_output = check_solution(&solution);
        assert_eq!(
            first_output.assert_stdout_contains(1, "BordSpel.__iadd__").stdout,
            check_solution(&solution).stdout
        );
    }
    check_solution(&mutate_exercise("[str(speler) for", "[self for"))
        .assert_stdout_contains(1, "<oplossing.BordSpel object>");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn module_has_name_of_file() {
    for (file, module) in [("les3.py", "les3"), ("os.py", "os.py")] {
        let directory = TestDirectory::with_file(file, mutate_exercise("[str(speler) for", "[self for"));
        check_in_directory(&directory, &[file])
            .assert_stdout_contains(1, &format!("<{module}.BordSpel object>"));
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn language_changes_no_verdict_kind_or_location() {
    let directory = TestDirectory::with_file("klas/0/a.py", CLASSIC_SOLUTION);
    let mutations = [
        ("return self  # the board", "pass"),
        ("self.__credits += aantal", "open('log.txt', 'w')"),
        ("self.__y -= 1", "self.ga_onder()"),
        ("def ga_boven(self):", "def ga_boven(self)"),
        ("def __gt__", "def groter"),
        ("self.lengte * self.breedte", "self.lengte + self.breedte"),
    ];
    for (number, (original, replacement)) in (1..).zip(mutations) {
        directory.write_file(&format!("klas/{number}/a.py"), mutate_exercise(original, replacement));
    }
    let [english, dutch] = ["en", "nl"].map(|language| {
        let output = check_in_directory(&directory, &["klas", "--format", "json", "--lang", language]);
        serde_json::from_str::<Vec<serde_json::Value>>(&output.stdout).unwrap()
    });
    let select_data = |rows: &[serde_json::Value]| {
        Vec::from_iter(rows.iter().map(|row| {
            let findings = row["findings"].as_array().unwrap().iter();
            let findings =
                findings.map(|finding| ["kind", "member", "place"].map(|key| finding[key].clone()));
            (["verdict", "passed", "total"].map(|key| row[key].clone()), Vec::from_iter(findings))
        }))
    };
    assert_ne!(english, dutch);
    assert_eq!(select_data(&english), select_data(&dutch));
    assert!(select_data(&dutch).iter().flat_map(|(_, findings)| findings).count() >= mutations.len());
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn long_script_shrinking() {
    let directory = TestDirectory::with_file("a.py", mutate_exercise("self.__y -= 1", "self.__y -= 2"));
    let players: String =
        (0..2000).map(|n| format!("p{n} = speler P{n} {n} 7\np{n} ga_rechts\np{n}\n")).collect();
    directory.write_file("les.speel", players + "p3 ga_onder\np3");
    let output = check_in_directory(&directory, &["a.py", "les.speel"]);
    assert_eq!(output.assert_stdout_contains(1, "Speler.ga_onder leaves").stdout.matches(">>>").count(), 3);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn main_program_shadowing_required_names() {
    let board_solution = get_exercise_containing("class Speler");
    check_solution(&format!("{board_solution}for str in 'ab': pass\n"))
        .assert_stdout_contains(1, "hides `str`")
        .assert_stdout_contains(1, ": for str in")
        .assert_stdout_contains(1, " 1 failed");
    check_solution(&format!("{}Driehoek = Driehoek('A', 1, 2)\n", get_exercise_containing("class Vorm")))
        .assert_stdout_contains(1, "hides `Driehoek`");
    let annotated_solution =
        board_solution.replace("def is_bezet(self, x, y)", "def is_bezet(self, x: float, y)");
    check_solution(&format!("{annotated_solution}filter = float = 1\nn = [str for str in 'ab']\n"))
        .assert_stdout_contains(0, "is right");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn fault_localization_and_explanation() {
    let insert_method =
        |anchor: &str, method: &str| mutate_exercise(anchor, &format!("{method}\n\n{anchor}"));
    let insert_board_method =
        |method: &str| insert_method("    def filter_spelers", &format!("    def {method}"));
    let concatenating_method =
        "is_bezet(self, x, y): return any('%d%d' % s.get_xy() == f'{x}{y}' for s in self.spelers)";
    check_solution(&insert_board_method(concatenating_method))
        .assert_stdout_contains(1, "BordSpel.is_bezet returns a wrong value");
    let deduplicating_method =
        "get_aantal_spelers_x(self, x): return len({s.get_xy() for s in self.spelers if s.get_xy()[0] == x})";
    assert!(
        !check_solution(&insert_board_method(deduplicating_method))
            .assert_stdout_contains(1, "get_aantal_spelers_x returns a wrong")
            .stdout
            .contains("asks: +=")
    );
    let global_reading_method =
        "is_bezet(self, x, y): return any(s.get_xy() == (x, y) for s in bord.spelers)";
    check_solution(&(insert_board_method(global_reading_method) + "bord = BordSpel()\n"))
        .assert_stdout_contains(1, "`bord` is one object of your main program");

    let filter_class = "class FilterNaam:\n    def __init__(self, s): self.s = s.split('|')[0]\n    \
                   def filter(self, speler): return speler.get_naam().startswith(self.s)\n";
    check_solution(&format!("{}{filter_class}", get_exercise_containing("class Speler")))
        .assert_stdout_contains(1, "mistake: FilterNaam.__init__");
    let property_solution =
        insert_method("    def __gt__", "    @property\n    def spel(self): return self._spel");
    check_solution(&property_solution.replace("self.spel = spel", "self._spel = spel"))
        .assert_stdout_contains(1, "ArcadeMachine.spel cannot be assigned");
    let empty_board =
        format!("{}class BordSpel: pass\n", CLASSIC_SOLUTION.split("class BordSpel").next().unwrap());
    check_solution(&empty_board).assert_stdout_contains(1, "to do: __iadd__");
}
