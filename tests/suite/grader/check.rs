//! `check` on a single solution: options, custom rules and Python discovery.

use super::{
    ALTERNATIVE_SOLUTION, CLASSIC_SOLUTION, check_in_directory, check_solution, check_with_options,
    get_arcade_solution, get_python_path, mutate_exercise,
};
use crate::support::{BINARY_PATH, TestDirectory, run_to_completion};

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn correct_solutions() {
    for solution in [CLASSIC_SOLUTION, ALTERNATIVE_SOLUTION] {
        let output = check_solution(solution);
        output
            .assert_stdout_contains(0, "oplossing.py is right")
            .assert_stdout_contains(0, "Board game")
            .assert_stdout_contains(0, "Arcade")
            .assert_stdout_contains(0, "Figures");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn unusual_file_names_and_no_created_files() {
    let main_program = "open('uitvoer.txt', 'w').write('x')\nprint('é' * 100000)\nstr = print = None\nimport sys; sys.stdout.close()\n";
    let arcade_solution = get_arcade_solution();
    for name in ["oef 1 (kopie).py", "json.py", "花'.txt"] {
        let directory = TestDirectory::with_file(
            name,
            format!("\u{feff}{arcade_solution}{main_program}").replace('\n', "\r\n"),
        );
        directory
            .run_cli(&["check", name])
            .assert_stdout_contains(0, "is right")
            .assert_stdout_contains(0, "so not checked: Board game, Figures");
        assert_eq!(directory.count_files(), 1);
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn missing_classes() {
    check_solution(&mutate_exercise("class FilterX", "class Filterx"))
        .assert_stdout_contains(1, "`Filterx` has to be `FilterX`");
    check_solution(&mutate_exercise("class ArcadeMachine", "class Arcademachine"))
        .assert_stdout_contains(1, "has to be `ArcadeMachine`");
    check_solution("").assert_stdout_contains(1, "defines no class of the exercises");
    check_solution("Speler = 5").assert_stdout_contains(1, "defines no class of the exercises");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn scripts_replace_builtin_rules() {
    let directory = TestDirectory::with_file("a.py", mutate_exercise("// 2", "/ 2"));
    let scripts = [
        ("goed", "vorm A"),
        ("mis", "driehoek D 2 2 oppervlakte"),
        ("kapot", "fout"),
        ("leeg", "x = bordspel\nx"),
    ];
    scripts.iter().for_each(|(name, script)| directory.write_file(name, script));
    let check_with_scripts = |scripts: &[&str]| {
        directory.run_cli(&[&["check", "--python", get_python_path(), "a.py"], scripts].concat())
    };
    check_with_scripts(&["goed"]).assert_stdout_contains(0, "1 of 1 test passed");
    check_with_scripts(&["mis", "goed", "--all"])
        .assert_stdout_contains(1, "FAILED  mis")
        .assert_stdout_contains(1, "ok      goed");
    check_with_scripts(&["kapot"]).assert_stderr_contains(1, "kapot:1:1");
    check_with_scripts(&["leeg"]).assert_stderr_contains(2, "checks nothing");
}

#[test]
fn missing_python_executable() {
    let directory = TestDirectory::with_file("a.py", CLASSIC_SOLUTION);
    directory
        .run_cli(&["check", "--python", "./slang", "a.py"])
        .assert_stderr_contains(2, "cannot find Python as `./slang`");
    directory
        .run_cli(&["check", "--python", BINARY_PATH, "a.py"])
        .assert_stderr_contains(2, "is not a working Python 3.8 or later");
    let mut command_without_python = directory.create_command(BINARY_PATH);
    command_without_python.args(["check", "a.py"]).env("PATH", directory.get_path("leeg"));
    run_to_completion(command_without_python, b"").assert_stderr_contains(2, "--python");
}

#[cfg(unix)]
#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn fallback_from_broken_python_executable() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let directory = TestDirectory::with_file("a.py", get_arcade_solution());
    directory.write_file("bin/python3", "#!/bin/sh\necho 'No developer tools were found' >&2; exit 1\n");
    std::fs::set_permissions(directory.get_path("bin/python3"), PermissionsExt::from_mode(0o755)).unwrap();
    let run_check_in_shell = || directory.run_shell("PATH=$PWD/bin $SPEELTUIN check a.py");
    run_check_in_shell().assert_stderr_contains(2, "so that `python3 --version` works");
    symlink(get_python_path(), directory.get_path("bin/python")).unwrap();
    run_check_in_shell().assert_stdout_contains(0, "is right");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn required_exercise_option() {
    check_with_options(get_arcade_solution(), &["--exercise", "arcade"])
        .assert_stdout_contains(0, "is right");
    check_with_options(get_arcade_solution(), &["--exercise", "arcade", "--exercise", "figuur"])
        .assert_stdout_contains(1, "Vorm           to do");
    check_with_options(get_arcade_solution(), &["--exercise", "bord"]).assert_stderr_contains(2, "bordspel");
    check_solution(&format!(
        "class Spel: pass\nclass Filter: pass\nclass Streng(Filter): pass\n{}",
        get_arcade_solution()
    ))
    .assert_stdout_contains(0, "is right");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn tuple_list_and_str_subclasses_accepted() {
    let type_definitions = "import collections\nPunt = collections.namedtuple('Punt', 'x y')\n\
        class Naam(str):\n    def __repr__(self): return 'naam'\nclass Lijst(list):\n    def __repr__(self): return 'lijst'\n";
    let solution = mutate_exercise("return (self.__x, self.__y)", "return Punt(self.__x, self.__y)")
        .replace("return self.__naam", "return Naam(self.__naam)")
        .replace(
            "[str(speler) for speler in self.spelers if f.filter(speler)]",
            "Lijst(Naam(s) for s in self.spelers if f.filter(s))",
        );
    check_solution(&format!("{type_definitions}{solution}")).assert_stdout_contains(0, "is right");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn private_attributes_with_slots() {
    let slots = "__slots__ = ('spel', 'nummer', '__credits', '__highscore')\n    speelhal =";
    let solution = get_arcade_solution().replace("speelhal =", slots);
    check_solution(&solution).assert_stdout_contains(0, "is right");
    check_solution(
        &get_arcade_solution().replace("self.__credits -= 1", "self.__credits -= 1; self.laatste = score"),
    )
    .assert_stdout_contains(0, "is right");
    check_solution(&solution.replace("__credits", "credits"))
        .assert_stdout_contains(1, "`credits` has to be `__credits`");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn invalid_python_directive() {
    let directory = TestDirectory::with_file("a.py", get_arcade_solution());
    for name in ["les.rules", "les.speel"] {
        directory
            .write_file(name, "## nummer\nm = machine Pong 1 9 0\nm get_credits\n#python m nummer -> 7\n");
        let expected_error = format!("{name}:4: `m nummer` is not valid Python");
        check_in_directory(&directory, &["a.py", name]).assert_stderr_contains(1, &expected_error);
        directory.run_cli(&["export", name]).assert_stderr_contains(1, &expected_error);
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn failed_python_directive_not_attributed_to_method() {
    let directory = TestDirectory::with_file("a.py", get_arcade_solution());
    for line in ["m.numer -> 1", "m.nummer -> 7", "m.get_credits() -> 7", "m.tel() -> 1", "n.nummer -> 1"] {
        directory.write_file(
            "les.rules",
            format!("## nummer\nm = machine Pong 1 9 0\nm get_credits\n#python {line}\n"),
        );
        let output = check_in_directory(&directory, &["a.py", "les.rules"]);
        output.assert_stdout_contains(1, "mistake: this test fails: nummer\n");
    }
}
