//! The built-in rules and the grading specification of each exercise.

mod arcade;
mod bordspel;
mod figuur;
mod scenario_rng;

use std::sync::OnceLock;

use super::report::ReportNoteKind;
use super::rules::{self, Rule, RuleOrigin, TestCase, TestStep};
use crate::io::error::CliError;
use crate::messages::ErrorCode;
use crate::text::Style;
use crate::world::builtins::{self, Builtin, BuiltinKind};
use crate::world::{Exercise, Type};
use scenario_rng::ScenarioRng;

const SCENARIO_COUNT: u64 = 54;
/// The approximate number of statements in a scenario.
const SCENARIO_LENGTH: usize = 28;

pub(super) struct ExerciseSpec {
    rules_source: &'static str,
    class_extras: &'static [ClassExtras],
    /// The variables that the exercise sheet requires in the main program.
    pub(super) main_variables: &'static [&'static str],
    /// Pairs of a Python check that a correct solution may fail, and the remark to print if it does.
    pub(super) advisory_checks: &'static [(&'static str, ReportNoteKind)],
    generate_scenario: fn(&mut ScenarioRng) -> Vec<String>,
    /// Builds queries on the named object from the given integers. Invalid ones are filtered out later.
    pub(super) build_queries: fn(&str, &[i64]) -> Vec<String>,
}

/// What the exercise sheet requires of a class in addition to its built-ins.
struct ClassExtras {
    class: &'static str,
    parent: &'static str,
    methods: &'static [&'static str],
}

pub(super) fn get_exercise_spec(exercise: Exercise) -> &'static ExerciseSpec {
    match exercise {
        Exercise::Bordspel => &bordspel::EXERCISE_SPEC,
        Exercise::Arcade => &arcade::EXERCISE_SPEC,
        Exercise::Figuur => &figuur::EXERCISE_SPEC,
    }
}

/// Returns the statements of a generated scenario. The result is deterministic for a given `seed`.
pub(crate) fn generate_seeded_scenario(exercise: Exercise, seed: u64) -> Vec<String> {
    (get_exercise_spec(exercise).generate_scenario)(&mut ScenarioRng::new(seed))
}

/// Returns the handwritten rules (most basic first), the sheet's examples, and one rule for all scenarios.
///
/// The rules are built on first use and cached for all checks.
pub(crate) fn get_built_in_rules(exercise: Exercise) -> Result<&'static [Rule], CliError> {
    static RULE_CACHE: [OnceLock<Result<Vec<Rule>, String>>; Exercise::ALL.len()] =
        [const { OnceLock::new() }; _];
    RULE_CACHE[exercise as usize]
        .get_or_init(|| build_rules(exercise))
        .as_deref()
        .map_err(|error| CliError::new(ErrorCode::InvalidRule, error.clone()))
}

fn build_rules(exercise: Exercise) -> Result<Vec<Rule>, String> {
    let rules = rules::parse_rules(get_exercise_spec(exercise).rules_source)
        .map_err(|error| error.format_error(exercise.get_name(), Style::PLAIN))?;
    let cases = (0..SCENARIO_COUNT).map(|seed| {
        let case = TestCase::from_steps(
            generate_seeded_scenario(exercise, seed).into_iter().map(TestStep::Statement),
        );
        case.ok_or_else(|| format!("scenario {seed} of {} does not run", exercise.get_name()))
    });
    let handwritten_rules =
        rules.into_iter().map(|rule| Rule::from_builtin_header(exercise, &rule.id, rule.cases, rule.origin));
    let cases = cases.collect::<Result<_, _>>()?;
    let generated_rule = Rule::from_builtin_header(exercise, "scenarios", cases, RuleOrigin::Generated);
    Ok(handwritten_rules.chain([generated_rule]).collect())
}

/// A class that an exercise requires, with its members.
pub(super) struct ClassSpec {
    pub(super) name: &'static str,
    parent: &'static str,
    pub(super) methods: Vec<&'static str>,
    /// The methods that change their object, including the constructor.
    pub(super) mutators: Vec<&'static str>,
    pub(super) attributes: Vec<&'static str>,
    pub(super) class_variables: Vec<&'static str>,
}

impl ClassSpec {
    pub(super) fn iter_all() -> impl Iterator<Item = Self> {
        Exercise::ALL.iter().copied().flat_map(Self::iter_for_exercise)
    }

    pub(super) fn iter_for_exercise(exercise: Exercise) -> impl Iterator<Item = Self> {
        let builtins = move || builtins::get_exercise_group(exercise).builtins.iter();
        builtins().filter(|builtin| builtin.is_class()).map(move |class| {
            let collect_member_names = |predicate: &dyn Fn(&Builtin) -> bool| {
                Vec::from_iter(
                    builtins()
                        .filter(|builtin| builtin.is_member_of(class.get_return_type()) && predicate(builtin))
                        .map(|builtin| builtin.name),
                )
            };
            let extras = get_exercise_spec(exercise)
                .class_extras
                .iter()
                .find(|extras| extras.class == class.get_python_name());
            let mut methods = collect_member_names(&|builtin| builtin.kind == BuiltinKind::Method);
            methods.splice(..0, extras.iter().flat_map(|extras| extras.methods).copied());
            let mut mutators = collect_member_names(&|builtin| {
                builtin.kind == BuiltinKind::Method && builtin.get_return_type() == Type::Nothing
            });
            mutators.extend(["__init__", "__iadd__"]);
            Self {
                mutators,
                name: class.get_python_name(),
                parent: extras.map_or("", |extras| extras.parent),
                methods,
                attributes: collect_member_names(&|builtin| builtin.kind == BuiltinKind::Attribute),
                class_variables: collect_member_names(&|builtin| builtin.is_class_variable()),
            }
        })
    }

    /// Uses the format that `evidence.py` parses.
    pub(super) fn serialize_description(&self) -> String {
        let lists = [&self.methods, &self.attributes, &self.class_variables].map(|list| list.join(" "));
        format!("{};{};{}", self.name, self.parent, lists.join(";"))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::grader::worker::{PythonExecutable, Worker, WorkerMode};
    use crate::session::Session;

    #[test]
    fn rules_for_every_class() {
        for &exercise in Exercise::ALL {
            let rules = get_built_in_rules(exercise).unwrap();
            assert!(rules.iter().any(|rule| rule.id == "examples"), "{exercise:?}");
            for class in builtins::iter_exercise_classes(exercise) {
                assert!(rules.iter().any(|rule| rule.is_about_class(class)), "{class}");
                assert!(
                    get_exercise_spec(exercise).class_extras.iter().any(|extras| extras.class == class),
                    "{class}"
                );
            }
        }
    }

    /// A solution's class may inherit from `tuple` or `list`, and must not be treated as that type.
    #[test]
    fn object_methods_cover_every_class() {
        let helpers = include_str!("../worker/python/helpers.py");
        for class in ClassSpec::iter_all() {
            let is_listed = |method| helpers.contains(&format!("\"{method}\""));
            assert!(class.methods.iter().any(is_listed), "{} in OBJECT_METHODS", class.name);
        }
    }

    fn create_seeded_config(case_count: u32) -> ProptestConfig {
        let rng_seed = proptest::test_runner::RngSeed::Fixed(2027);
        ProptestConfig {
            cases: case_count,
            rng_seed,
            failure_persistence: None,
            max_shrink_iters: 0,
            ..ProptestConfig::default()
        }
    }

    fn generate_exercise() -> impl Strategy<Value = Exercise> {
        proptest::sample::select(Exercise::ALL)
    }

    /// Returns a transcript of `statements` with their output.
    fn record_transcript(statements: &[String]) -> String {
        let (mut session, mut transcript) = (Session::new(Style::PLAIN), Vec::new());
        for statement in statements {
            transcript.extend(format!(">>> {statement}\n").bytes());
            session.execute(statement, &mut transcript).unwrap();
        }
        String::from_utf8(transcript).unwrap()
    }

    proptest! {
        #![proptest_config(create_seeded_config(150))]

        #[test]
        fn deterministic_scenario_transcript(exercise in generate_exercise(), seed: u32) {
            let [first, second] = [(); 2].map(|()| record_transcript(&generate_seeded_scenario(exercise, seed.into())));
            prop_assert!(first.lines().count() > SCENARIO_LENGTH);
            prop_assert_eq!(first, second);
        }
    }

    proptest! {
        #![proptest_config(create_seeded_config(1))]

        #[test]
        #[cfg_attr(not(has_python), ignore = "needs Python")]
        fn random_scenarios_on_correct_solutions(seeds in prop::collection::vec((generate_exercise(), any::<u32>()), 300)) {
            let directory = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/python");
            let python = PythonExecutable::find_executable(None, &directory).unwrap();
            let steps = |&(exercise, seed): &(Exercise, u32)| generate_seeded_scenario(exercise, seed.into()).into_iter().map(TestStep::Statement);
            let cases = Vec::from_iter(seeds.iter().map(|seed| TestCase::from_steps(steps(seed)).unwrap().python_statements));
            for solution in ["classic.py", "contrary.py"] {
                let mut worker = Worker::start_process(&python, &directory.join(solution), WorkerMode::Check).unwrap();
                for (case, test_result) in cases.iter().zip(worker.run_all_cases(&Vec::from_iter(cases.iter().map(Vec::as_slice)))) {
                    prop_assert!(test_result.failure.is_none() && !test_result.is_skipped, "{solution} {case:#?} {test_result:?}");
                }
            }
        }
    }
}
