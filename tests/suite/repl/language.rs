//! `:lang`, the Dutch aliases of commands, and the Dutch text of the prompt.

use super::TestTerminal;
use crate::snapshots::{assert_output_snapshot, assert_text_snapshot};
use crate::support::{TestDirectory, run_with_stdin};

fn start_dutch_repl(directory: &TestDirectory) -> TestTerminal {
    TestTerminal::start_command(directory, 80, "SPEELTUIN_LANG=nl \"$SPEELTUIN\"")
}

#[test]
fn lang_command_in_script() {
    run_with_stdin(&[], ":lang\n:lang NL\n:lang\n:draw fig\n1 == 1\n:lang en\n:draw fig\n").assert_stdout_eq(
        "The language is English (en). Typ `:lang nl` voor Nederlands.\n\
         De taal is Nederlands (nl). Type `:lang en` for English.\n(een lege figuur)\nTrue\n(an empty figure)\n",
    );
    run_with_stdin(&[], ":lang fr").assert_stderr_contains(1, "unknown language `fr`: expected nl or en");
}

#[test]
fn lang_command_is_neither_saved_nor_undone() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_default(&directory);
    let banner = terminal.get_screen_text();
    assert!(banner.contains("--lang nl") && banner.contains("--with"), "{banner}");
    terminal.enter_line("n = 1");
    assert_eq!(terminal.enter_line(":la\tn\t"), "# de meldingen zijn nu in het Nederlands");
    assert_eq!(terminal.enter_line(":save a"), "# 1 wijziging opgeslagen in a");
    assert!(!directory.read_file("a").contains(":lang"));
    assert_eq!(terminal.enter_line(":undo"), "# `n = 1` ongedaan gemaakt; nog 0 stappen over");
}

#[test]
fn shadowable_aliases_run_commands() {
    for (lines, command) in [
        (&["hulp", "?", "HULP", "hulp()", ":hulp", "  ? # commentaar"][..], ":help"),
        (&["hulp speler", "? speler", "?speler", "hulp(speler)"], ":help speler"),
        (&["hulp =", "? ="], ":help ="),
        (&["hulp stop"], ":help quit"),
        (&["stop\n1", "Stop()\n1", ":stop\n1"], ":quit"),
    ] {
        let expected = run_with_stdin(&[], command).stdout;
        lines.iter().for_each(|line| run_with_stdin(&[], line).assert_stdout_eq(&expected));
    }
}

#[test]
fn variables_shadow_aliases() {
    for (script, expected) in [
        ("stop = 5\nstop\n1", "5\n1\n"),
        ("hulp, stop = [1, 2]\nhulp\nstop == 2", "1\nTrue\n"),
        ("speler stop 1 2\nstop ga_rechts\nstop", "[stop:<1,2>]\n[stop:<2,2>]\n"),
        ("for stop in [1, 2]: stop", "1\n2\n"),
        ("stop = 5\n:reset\nstop\n1", ""),
    ] {
        run_with_stdin(&[], script).assert_stdout_eq(expected);
    }
}

#[test]
fn invalid_statement_with_alias_reports_its_own_error() {
    for script in ["stop = x", "hulp = x", "hulp, a = x", "hulp.x", "stop x", "print stop", "Stop = 1\nstop"]
    {
        let output = run_with_stdin(&[], script);
        assert_eq!(output.exit_code, 1, "{script}");
        assert!(!output.stderr.contains("[usage]") && !output.stderr.contains(":quit"), "{}", output.stderr);
    }
}

#[test]
fn dutch_help() {
    let script = ":lang nl\nhulp\nhulp Speler\nhulp for\nhulp __eq__\nhulp lijsten\nhulp lists\nhulp lang\nhulp stop\n";
    assert_output_snapshot("help", "dutch", &run_with_stdin(&[], script));
}

#[test]
fn dutch_drawings() {
    let script = ":lang nl\n:draw spel\n:draw speelhal\n\
                  for i in range(30): spel += Speler(str(i), range(0, 900, 30)[i], i)\n:draw spel\n\
                  for i in range(1, 14): fig += Rechthoek(str(i), i, 1)\n:draw fig\n\
                  machine Pong 4 2 3000\n:draw speelhal\n";
    assert_output_snapshot("reports", "drawings_dutch", &run_with_stdin(&[], script));
}

#[test]
fn dutch_banner_and_notes() {
    let directory = TestDirectory::new();
    let mut terminal = start_dutch_repl(&directory);
    for line in [
        "spel += speler An 0 -1",
        "spel += An",
        "An ga_onder",
        "An ga_links",
        "speler An 1 1",
        "machine Pong 4 0 10",
        "machine4 speel 20",
        "machine4 voeg_credits_toe 0",
        "Vorm('A')",
        "b = Bordspel()",
        ":save a",
        ":reset",
        ":load a",
        ":with off",
    ] {
        terminal.enter_line(line);
    }
    terminal.send_keys(":save a\r").wait_for_text("[j/N]").send_keys("j\r").wait_for_line(">>>");
    let screen = terminal.get_screen_text().replace(env!("CARGO_PKG_VERSION"), "VERSION");
    assert_text_snapshot("reports", "prompt_dutch", &screen);
    terminal.assert_exits_on("stop\r");
}
