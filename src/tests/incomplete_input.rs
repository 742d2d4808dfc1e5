//! Property test: the code that runs on each key press accepts arbitrary input.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::printer;
use crate::syntax::tokenize;
use crate::text::Style;
use crate::world::{World, builtins, get_completion_context};

fn generate_token_sequence() -> impl Strategy<Value = String> {
    let words: Vec<&str> =
        builtins::iter_builtins().flat_map(|builtin| [builtin.name, builtin.get_python_name()]).collect();
    let fragments = "( ) [ ] , . = += # : \" ' “ \\ - 1 5.5 p v x fig for in if f\" f' { } !r -= a-b p-1 -1 __eq__ \n \0 \x1b \r \u{85} \u{301} 花";
    let prefixes = ["", "", "for x in v: ", "for x, p in v:\n\t", "for x in v:\n  p = x\n  ", "[x for x in "];
    let token = prop_oneof![select(words), select(fragments.split(' ').collect::<Vec<_>>())];
    (select(prefixes.to_vec()), prop::collection::vec((token, select(&[" ", " ", "", "\t"][..])), 0..7))
        .prop_map(|(prefix, tokens)| {
            tokens.iter().fold(prefix.to_owned(), |line, (token, separator)| line + token + separator)
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn completion_and_highlighting_on_arbitrary_input(text in generate_token_sequence()) {
        let mut world = World::new();
        world.run("p, v = speler An 1 2, [(1, 2), vorm A]").unwrap();
        get_completion_context(&text, world.get_state());
        prop_assert_eq!(&tokenize(&text).map(|(_, source)| source).collect::<String>(), &text);
        prop_assert!(!printer::highlight_source(&text, Style::PLAIN).contains(['\x1b', '\r']));
        match world.run(&text) {
            Ok(outcome) => drop(printer::format_note(&outcome, &text, &world)),
            Err(error) => prop_assert!(printer::create_diagnostic(&error, &text, &world).report(&text, Style::PLAIN).starts_with("error: ")),
        }
    }
}
