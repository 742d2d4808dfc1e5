//! Checks the catalogs against the `message!` calls in the source, and the error codes against the docs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use strum::VariantArray;

use super::catalog::get_catalog_source;
use super::{ErrorCode, Language, format_grouped_number, message};
use crate::grader::exercises::get_built_in_rules;
use crate::world::Exercise;

/// A message id and its argument names.
type Signature = (String, BTreeSet<String>);

fn collect_variables(pattern: &Pattern<&str>, variables: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => _ = variables.insert(id.name.to_owned()),
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("a message is whole and refers only to its arguments, but has {other:?}"),
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| collect_variables(&variant.value, variables));
        }
    }
}

fn read_catalog_signatures(language: Language) -> BTreeSet<Signature> {
    let source = get_catalog_source(language);
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| {
        panic!(
            "{:#?}",
            Vec::from_iter(
                errors.iter().map(|error| (&error.kind, error.slice.clone().map(|range| &source[range])))
            )
        )
    });
    let mut signatures = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut variables = BTreeSet::new();
        collect_variables(&message.value.unwrap(), &mut variables);
        assert!(
            signatures.insert(message.id.name.to_owned(), variables).is_none(),
            "duplicate {}",
            message.id.name
        );
    }
    signatures.into_iter().collect()
}

fn collect_message_calls(stream: TokenStream, signatures: &mut BTreeSet<Signature>) {
    let tokens = Vec::from_iter(stream);
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if matches!(&tokens[..index], [.., TokenTree::Ident(name), TokenTree::Punct(bang)] if name == "message" && bang.as_char() == '!')
        {
            let parts = Vec::from_iter(group.stream().into_iter().map(|token| token.to_string()));
            let names = parts.array_windows().filter(|[comma, _, equals]| comma == "," && equals == "=");
            signatures.insert((
                parts[0].trim_matches('"').to_owned(),
                names.map(|[_, name, _]| name.clone()).collect(),
            ));
        }
        collect_message_calls(group.stream(), signatures);
    }
}

fn read_source_signatures() -> BTreeSet<Signature> {
    let mut signatures = BTreeSet::new();
    for entry in walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            collect_message_calls(std::fs::read_to_string(path).unwrap().parse().unwrap(), &mut signatures);
        }
    }
    signatures
}

#[test]
fn catalogs_match_source() {
    let mut used = read_source_signatures();
    let built_in_rules = Exercise::ALL.iter().flat_map(|&exercise| get_built_in_rules(exercise).unwrap());
    used.extend(built_in_rules.map(|rule| (rule.message_id.clone().unwrap(), BTreeSet::new())));
    for &language in Language::VARIANTS {
        let defined = read_catalog_signatures(language);
        let [missing, unused] = [used.difference(&defined), defined.difference(&used)].map(Vec::from_iter);
        assert!(
            missing.is_empty() && unused.is_empty(),
            "{language:?} lacks {missing:?}\nand has unused {unused:?}"
        );
    }
}

#[test]
fn documented_error_codes() {
    let rows = include_str!("../../docs/errors.md").lines();
    let documented = BTreeSet::from_iter(rows.filter_map(|row| row.strip_prefix("| `")?.split('`').next()));
    assert_eq!(documented, ErrorCode::VARIANTS.iter().map(|code| code.as_str()).collect());
}

#[test]
fn arguments_are_inserted_verbatim() {
    let text =
        Language::Dutch.apply_during(|| message!("alternatives", others = "{ $last }", last = i64::MAX));
    assert_eq!(text, "{ $last } of 9223372036854775807");
}

#[test]
fn digit_group_separators() {
    let numbers =
        Language::VARIANTS.iter().map(|language| language.apply_during(|| format_grouped_number(1_002_003)));
    assert_eq!(Vec::from_iter(numbers), ["1,002,003", "1.002.003"]);
}
