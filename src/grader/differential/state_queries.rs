//! The queries that show the visible state of an object after a statement has mutated it.
//!
//! They are statements of the reference's language, and call only methods that the exercises define as queries.

use std::ops::ControlFlow;

use crate::world::{
    Evaluator, ExecutionObserver, Interrupt, Outcome, ResolvedExprKind, ResolvedStatement, ResourceBudget,
    Value, VariableScope, World,
};

use super::trace::{AccessTrace, AccessTracer};

/// How many of the objects that one statement mutates are compared.
const MAX_COMPARED_OBJECTS: usize = 4;

/// A larger container is not compared after each `+=`, which would make a script take quadratic time.
const MAX_CONTAINER_LENGTH: usize = 100;

pub(super) struct StateQuery {
    pub(super) statement: String,
    pub(super) object: Value,
    /// Queries on new objects. If the solution fails one, then `statement` uses a member that is unwritten or
    /// wrong in itself, and its result says nothing about the mutation.
    pub(super) preconditions: Vec<String>,
}

impl StateQuery {
    /// Returns the identities of the mutable objects on whose state the result depends.
    pub(super) fn list_object_ids(&self) -> Vec<usize> {
        let players = if let Value::BordSpel(board) = &self.object { board.spelers() } else { Vec::new() };
        let objects = players.into_iter().map(Value::from).chain([self.object.clone()]);
        objects.filter_map(|object| object.get_object_id()).collect()
    }
}

/// The receiver of a mutator or of `+=`, whether or not the reference changed it.
pub(super) struct MutationTarget {
    object: Value,
    /// The right operand of the last `+=`.
    added_item: Option<Value>,
}

/// Collects the first mutation targets of a statement, and forwards each event to `tracer`.
pub(super) struct MutationObserver<'a> {
    pub(super) tracer: AccessTracer<'a>,
    pub(super) targets: Vec<MutationTarget>,
    /// Whether the last resolved statement or command only printed a value.
    pub(super) is_query: bool,
    receiver: Option<Value>,
    interrupt: &'a Interrupt,
}

impl<'a> MutationObserver<'a> {
    pub(super) fn new(statement: &'a str, interrupt: &'a Interrupt) -> Self {
        let tracer = AccessTracer::new(statement, interrupt);
        Self { tracer, targets: Vec::new(), is_query: false, receiver: None, interrupt }
    }
}

impl ExecutionObserver for MutationObserver<'_> {
    fn on_resolved(&mut self, statement: &ResolvedStatement, scope: VariableScope) {
        self.tracer.on_resolved(statement, scope);
        let receiver = match *statement {
            ResolvedStatement::Mutate(expr)
                if let ResolvedExprKind::Call(_, [receiver, ..], _) = expr.kind =>
            {
                receiver
            }
            ResolvedStatement::AddAssign { container, .. } => container,
            _ => return,
        };
        let budget = &mut ResourceBudget::with_interrupt(self.interrupt);
        self.receiver = Evaluator::new(scope, budget).evaluate(receiver).ok();
    }

    fn on_iteration(&mut self) {
        self.tracer.on_iteration();
    }

    fn on_executed(&mut self, outcome: &Outcome) -> ControlFlow<()> {
        self.is_query = matches!(outcome, Outcome::Shown(_));
        if let Some(object) = self.receiver.take().filter(|_| !matches!(outcome, Outcome::ChangeLost)) {
            let added_item =
                if let Outcome::Added { item, .. } = outcome { Some(item.clone()) } else { None };
            let has_capacity = self.targets.len() < MAX_COMPARED_OBJECTS;
            match self
                .targets
                .iter_mut()
                .find(|target| target.object.get_object_id() == object.get_object_id())
            {
                Some(target) => target.added_item = added_item,
                None => self.targets.extend(has_capacity.then_some(MutationTarget { object, added_item })),
            }
        }
        self.tracer.on_executed(outcome)
    }
}

impl MutationTarget {
    /// Returns a variable of `trace` that holds the object, or else an item of one, such as `v[2]`.
    pub(super) fn find_expression(&self, trace: &AccessTrace, world: &World) -> Option<String> {
        let object_id = self.object.get_object_id()?;
        let names = trace.read_variables.keys().chain(&trace.assigned_variables);
        let paths = names.filter_map(|name| {
            let mut remaining_count = MAX_CONTAINER_LENGTH;
            let indexes =
                find_index_path(world.get_state().globals.get_value(name)?, object_id, &mut remaining_count)?;
            Some((indexes.len(), format!("{name}{indexes}")))
        });
        paths.min().map(|(_, expression)| expression)
    }

    /// Returns the queries for the object, which is the value of `expression`.
    pub(super) fn list_queries(&self, expression: &str) -> Vec<StateQuery> {
        let create_query = |method_call: &str, new_object: &str, item_queries: &[String]| StateQuery {
            statement: format!("{expression}{method_call}"),
            object: self.object.clone(),
            preconditions: [&[format!("{new_object}{method_call}")], item_queries].concat(),
        };
        // The `repr` of a player, a machine or a shape constructs an equal object. An empty call prints the object.
        let create_plain_queries = |method_calls: &[&str]| {
            let new_object = format!("{:?}", self.object);
            Vec::from_iter(method_calls.iter().map(|method_call| create_query(method_call, &new_object, &[])))
        };
        let mut remaining_count = MAX_CONTAINER_LENGTH;
        let mut count_item = || remaining_count.checked_sub(1).map(|count| remaining_count = count).ok_or(());
        match (&self.object, &self.added_item) {
            (Value::Speler(_), _) => create_plain_queries(&[".get_xy()", ""]),
            (Value::Machine(_), _) => create_plain_queries(&[".get_credits()", ".get_highscore()", ""]),
            (Value::BordSpel(board), Some(Value::Speler(player)))
                if board.visit_players(|_| count_item()).is_ok() =>
            {
                let ((x, y), item_queries) = (player.get_xy(), [format!("{player:?}.get_xy()")]);
                let method_calls = [format!(".get_aantal_spelers_x({x})"), format!(".is_bezet({x}, {y})")];
                method_calls.map(|method_call| create_query(&method_call, "BordSpel()", &item_queries)).into()
            }
            (Value::Figuur(figure), _) if figure.visit_shapes(|_| count_item()).is_ok() => {
                let mut shapes = Vec::from_iter(figure.vormen().into_iter().map(Value::from));
                shapes.sort_by_key(Value::class);
                shapes.dedup_by_key(|shape| shape.class());
                let create_figure_query = |method_call| {
                    let item_queries =
                        Vec::from_iter(shapes.iter().map(|shape| format!("{shape:?}{method_call}")));
                    create_query(method_call, "Figuur()", &item_queries)
                };
                ["", ".oppervlakte()"].map(create_figure_query).into()
            }
            _ => Vec::new(),
        }
    }
}

/// Returns the indexes that lead from `value` to the object, after visiting at most `remaining_count` items.
fn find_index_path(value: &Value, object_id: usize, remaining_count: &mut usize) -> Option<String> {
    let (Value::List(items) | Value::Tuple(items)) = value else {
        return (value.get_object_id() == Some(object_id)).then(String::new);
    };
    for (index, item) in items.iter().enumerate() {
        *remaining_count = remaining_count.checked_sub(1)?;
        if let Some(path) = find_index_path(item, object_id, remaining_count) {
            return Some(format!("[{index}]{path}"));
        }
    }
    None
}
