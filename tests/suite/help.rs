//! `:help` for tasks, variables and members.

use crate::support::run_with_stdin;

fn get_help(topic: &str) -> String {
    let output = run_with_stdin(
        &[],
        format!("a = Speler('An', 5, 10)\nr = Rechthoek('R', 1, 2)\nn = 1\nhelp({topic})"),
    );
    assert_eq!(output.exit_code, 0, "{output:?}");
    output.stdout
}

#[test]
fn first_page_examples_run() {
    let page = get_help("");
    let list_examples = |title| {
        let lines = page.lines().skip_while(move |line| !line.starts_with(title)).skip(1);
        lines.take_while(|line| line.starts_with(' ')).flat_map(|line| line.trim().split(" · "))
    };
    let examples =
        list_examples("Use it").chain(list_examples("Get help")).filter(|example| !example.starts_with(':'));
    run_with_stdin(&[], Vec::from_iter(examples).join("\n"))
        .assert_stdout_contains(0, "[An:<6,10>]\nAn: (6, 10)\n");
}

#[test]
fn class_page_for_variable() {
    assert_eq!(get_help("r"), format!("r is an object of the class Rechthoek.\n{}", get_help("Rechthoek")));
    assert!(get_help("n").starts_with("n is an integer.\n"));
}

#[test]
fn member_page_through_class_or_variable() {
    for topic in ["Speler.ga_rechts", "a.ga_rechts", "a.ga_rechts()", "'ga_rechts'"] {
        assert!(get_help(topic).starts_with("An.ga_rechts()\nAn ga_rechts\n"), "{topic}");
    }
    assert!(!get_help("Figuur.oppervlakte").contains("v.oppervlakte()"));
    assert_eq!(get_help("Speler.__init__"), get_help("Speler"));
    assert_eq!(get_help("a.__str__"), get_help("__str__"));
}

#[test]
fn suggestion_for_unknown_member() {
    run_with_stdin(&[], "help(Speler.ga_recht)")
        .assert_stderr_contains(1, "did you mean `Speler.ga_rechts`?");
    run_with_stdin(&[], "help(Speler.speel)").assert_stderr_contains(1, "unknown help topic `Speler.speel`");
}
