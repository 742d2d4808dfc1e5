//! Emits a comprehension as Python source.

use super::emitter::ExpressionEmitter;
use super::unspecified::UnspecifiedAnalyzer;
use super::variables::PythonVariables;
use crate::world::{Evaluator, ResolvedComprehension, ResolvedExpr, ResourceBudget};

/// Consecutive iterations with identical Python code.
struct ComprehensionGroup {
    /// `None` if the condition is false in all of them.
    item: Option<String>,
    /// ` if condition`, or empty.
    if_clause: String,
    iteration_count: usize,
}

impl ExpressionEmitter<'_, '_> {
    /// An item may be unspecified in only some iterations, so iterations with identical code are grouped.
    pub(super) fn emit_comprehension(
        &mut self,
        comprehension: &ResolvedComprehension,
        emit_iterable: fn(&mut Self, &ResolvedExpr) -> String,
    ) -> String {
        let groups = self.group_iterations(comprehension);
        let target = self.emit_target(&comprehension.target, PythonVariables::get_python_name);
        let format_group = |group: &ComprehensionGroup, target: &str, iterable: &str| {
            format!(
                "[{} for {target} in {iterable}{}]",
                group.item.as_deref().unwrap_or("None"),
                group.if_clause
            )
        };
        match &groups[..] {
            [] => format!("[None for {target} in {}]", self.emit_expr(comprehension.iterable)),
            [group] => format_group(group, &target, &emit_iterable(self, comprehension.iterable)),
            _ => {
                let lists = groups.iter().map(|group| {
                    let iterable = format!("zip(range({}), _items)", group.iteration_count);
                    format_group(group, &format!("_, ({target})"), &iterable)
                });
                format!(
                    "(lambda _items: [*{}])(iter({}))",
                    Vec::from_iter(lists).join(", *"),
                    self.emit_ordered_iterable(comprehension.iterable)
                )
            }
        }
    }

    fn group_iterations(&mut self, comprehension: &ResolvedComprehension) -> Vec<ComprehensionGroup> {
        let mut groups: Vec<ComprehensionGroup> = Vec::new();
        let budget = &mut ResourceBudget::default();
        let mut evaluator = Evaluator::new(self.analyzer.0, budget);
        // If this fails, either the statement fails too, or `and` or `or` skips the emitted source.
        let _ = evaluator.evaluate_iterable(comprehension.iterable).and_then(|iterable| {
            evaluator.for_each_iteration(comprehension, &iterable, |iteration, condition, item| {
                let analyzer = UnspecifiedAnalyzer(iteration.scope);
                let mut emitter = ExpressionEmitter { analyzer, program: self.program };
                let if_clause = condition
                    .filter(|condition| !analyzer.has_unspecified_truth(condition))
                    .map_or_default(|condition| format!(" if {}", emitter.emit_expr(condition)));
                let item = item.map(|item| emitter.emit_expr(item));
                match groups.last_mut() {
                    Some(last)
                        if last.if_clause == if_clause
                            && (last.item == item || last.item.is_none() || item.is_none()) =>
                    {
                        last.item = last.item.take().or(item);
                        last.iteration_count += 1;
                    }
                    _ => groups.push(ComprehensionGroup { item, if_clause, iteration_count: 1 }),
                }
                Ok(())
            })
        });
        groups
    }
}
