### Comparing with a solution: `--with` and `:inspect`.

with-loaded-no-classes = comparing with { $file }, which defines no class of the exercises yet
with-loaded-all-classes = comparing with { $file }, which defines all classes
with-loaded-classes = comparing with { $file }, which defines { $classes }
with-reloaded-no-classes = reloaded { $file }; it defines no class of the exercises yet
with-reloaded-all-classes = reloaded { $file }; it defines all classes
with-reloaded-classes = reloaded { $file }; it defines { $classes }
with-load-failed = nothing is compared until { $file } is saved and loads without errors
with-replay-matches = no difference in { $count } earlier { $count ->
        [one] statement
       *[other] statements
    }
with-replay-differs = { $differences } { $differences ->
        [one] difference
       *[other] differences
    } in { $count } earlier { $count ->
        [one] statement
       *[other] statements
    }, the first at `{ $statement }`
with-matches = ✓ { $file } gives the same result
with-matches-sorted = ✓ { $file } gives the same items, in any order
with-matches-by-str = ✓ { $file } gives the same items; objects are compared by `str`, not by `repr`
with-no-output = { $file } ran it too
with-compared-sorted = both results list the items in sorted order
with-compared-by-str = both results show each object by its `str`, not by its `repr`
with-at-statement = at `{ $statement }`
with-skipped-unspecified = not compared: the exercises do not specify this result
with-skipped-unusable = not compared until { $file } is saved and loads without errors
with-skipped-missing-class = not compared until { $file } defines the class { $class }
with-skipped-failed = not compared until `{ $statement }` works in { $file }
with-skipped-output-limit = not compared because of `{ $statement }`: { $reason }
with-skipped-interrupted = not compared: `{ $statement }` was interrupted; type `:undo`, or fix { $file }
with-skipped-not-run = not compared: Python could not run `{ $statement }`; revert that statement with `:undo`
with-abandoned = { $file } terminated Python { $count } times; nothing is compared until the file changes
with-interrupted = stopped { $file }; your variables are unchanged
with-summary-matches = ✓ { $file } gives the same results in { $count } { $count ->
        [one] statement
       *[other] statements
    }
with-summary-differs = { $differences } { $differences ->
        [one] difference
       *[other] differences
    } in { $count } { $count ->
        [one] statement
       *[other] statements
    }
with-summary-omitted = { $count } not shown
with-summary-also-skipped = { $count } could not be compared
with-summary-skipped = { $skipped } of { $count } { $count ->
        [one] statement
       *[other] statements
    } could not be compared
with-state-matches = ✓ { $file } gives the same result for { $queries }
with-state-unknown = { $file } ran it, but { $name } was not compared; `:inspect { $name }` shows your object
with-main-variable-help = the main program of { $file } does not run here; create `{ $name }` at the prompt first
with-compared-state = found by running { $query } after this statement
with-unspecified-result = the exercises do not specify this result; { $file } gives: { $result }
with-unspecified-error = the exercises do not specify this result; with { $file }, the statement fails
with-inspect-reference = reference
with-inspect-no-attributes = (no attributes)
with-inspect-unusable = `:inspect` shows nothing until { $file } is saved and loads without errors
with-inspect-undefined = { $name } has no value with { $file }: its class is not written yet, or creating it failed
with-inspect-without-solution = `:inspect` shows an object of your own classes, but no Python file is loaded
with-inspect-help = at the prompt, first type `:with oplossing.py`; for a script, run `speeltuin --with oplossing.py A.speel`
