//! Rules files that a teacher wrote.

use super::{CLASSIC_SOLUTION, check_in_directory, mutate_exercise};
use crate::support::TestDirectory;

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn title_does_not_decide_blame() {
    let solution = mutate_exercise("{self.__x},{self.__y}>", "{self.__y},{self.__x}>");
    let directory = TestDirectory::with_file("a.py", solution);
    for title in ["Speler: ga_boven verandert de uitvoer", "Speler: prints as before", "stap 1"] {
        directory.write_file("les.rules", format!("## {title}\ns = speler Bo 4 4\ns ga_boven\ns\n"));
        check_in_directory(&directory, &["a.py", "les.rules"])
            .assert_stdout_contains(1, "mistake: Speler.__str__");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn python_line_that_raises() {
    let rules = "## naam\ns = speler Bo 4 4\n#python if s.get_naam() != 'Bo': raise ValueError\n";
    let directory = TestDirectory::with_file("les.rules", rules);
    for (solution, status) in
        [(CLASSIC_SOLUTION.to_owned(), 0), (mutate_exercise("return self.__naam", "return ''"), 1)]
    {
        directory.write_file("a.py", solution);
        assert_eq!(check_in_directory(&directory, &["a.py", "les.rules"]).exit_code, status);
    }
}
