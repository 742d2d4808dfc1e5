//! Caches the resolutions of a loop body statement or a comprehension item.
//!
//! Resolution depends on the types of variables, which may differ between iterations. The input is
//! resolved on first execution, and again only if no cached entry's type guards hold. In most
//! loops no type changes after the first iteration, and one comparison of the type version replaces the guards.

use bumpalo::Bump;

use crate::syntax::{Expr, Statement};
use crate::world::error::EvalResult;
use crate::world::ir::{ResolvedExpr, ResolvedStatement};
use crate::world::resolver::{Resolver, TypeGuard};
use crate::world::state::VariableScope;

/// Once the cache is full, a miss is resolved without caching, so that memory use stays bounded.
const MAX_CACHED_RESOLUTIONS: usize = 8;

#[derive(Clone, Copy)]
pub(super) enum ResolutionInput<'a> {
    Statement(&'a Statement<'a>),
    /// The item or the condition of a comprehension. Resolves to `ResolvedStatement::Print`.
    Expression(&'a Expr<'a>),
}

pub(super) struct ResolutionCache<'a> {
    input: ResolutionInput<'a>,
    arena: &'a Bump,
    entries: Vec<(&'a ResolvedStatement<'a>, Vec<TypeGuard<'a>>)>,
    /// The latest cache hit in a scope without locals, and the type version of the globals at that time.
    latest_hit: Option<(&'a ResolvedStatement<'a>, u64)>,
}

impl<'a> ResolutionCache<'a> {
    pub(super) fn new(input: ResolutionInput<'a>, arena: &'a Bump) -> Self {
        Self { input, arena, entries: Vec::new(), latest_hit: None }
    }

    /// Returns the resolution for `scope`. If the cache is full, a miss is allocated in `temporary_arena`.
    #[inline(always)]
    pub(super) fn get_or_resolve<'s>(
        &mut self,
        scope: VariableScope,
        temporary_arena: &'s mut Option<Bump>,
    ) -> EvalResult<&'s ResolvedStatement<'s>>
    where
        'a: 's,
    {
        let type_version = scope.state.globals.get_type_version();
        if let Some((resolved, hit_version)) = self.latest_hit
            && hit_version == type_version
        {
            return Ok(resolved);
        }
        'entries: for (resolved, type_guards) in &self.entries {
            for type_guard in type_guards {
                if !type_guard.is_satisfied(scope) {
                    continue 'entries;
                }
            }
            self.latest_hit = scope.locals.is_empty().then_some((resolved, type_version));
            return Ok(resolved);
        }
        self.resolve_and_cache(scope, temporary_arena)
    }

    /// [`Self::get_or_resolve`] for a [`ResolutionInput::Expression`].
    #[inline(always)]
    pub(super) fn get_expression<'s>(
        &mut self,
        scope: VariableScope,
        temporary_arena: &'s mut Option<Bump>,
    ) -> EvalResult<&'s ResolvedExpr<'s>>
    where
        'a: 's,
    {
        match self.get_or_resolve(scope, temporary_arena)? {
            ResolvedStatement::Print(node) => Ok(node),
            _ => unreachable!("an expression resolves to `Print`"),
        }
    }

    #[inline(never)]
    fn resolve_and_cache<'s>(
        &mut self,
        scope: VariableScope,
        temporary_arena: &'s mut Option<Bump>,
    ) -> EvalResult<&'s ResolvedStatement<'s>>
    where
        'a: 's,
    {
        if self.entries.len() == MAX_CACHED_RESOLUTIONS {
            return self.input.resolve_with(&Resolver::new(scope, temporary_arena.insert(Bump::new())));
        }
        let resolver = Resolver::with_type_guards(scope, self.arena);
        let resolved = self.input.resolve_with(&resolver)?;
        self.entries.push((resolved, resolver.into_type_guards()));
        Ok(resolved)
    }
}

impl<'a> ResolutionInput<'a> {
    fn resolve_with(self, resolver: &Resolver<'a, '_>) -> EvalResult<&'a ResolvedStatement<'a>> {
        let resolved = match self {
            Self::Statement(statement) => resolver.resolve_statement(statement),
            Self::Expression(item) => resolver.resolve_expression(item).map(ResolvedStatement::Print),
        };
        Ok(resolver.arena.alloc(resolved?))
    }
}
