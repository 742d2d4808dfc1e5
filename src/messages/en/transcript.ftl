### record and replay.

## Malformed files. These follow a file and line.

transcript-no-statement = there is no statement; write one after `>>> `, or in an exercise sheet under `Voorbeeld` or `Example`
transcript-no-prompt = this line comes before the first `>>> `; start a statement with `>>> `, and a comment with `#`
transcript-mistyped-prompt = this looks like a statement with a missing or mistyped prompt; start the line with `>>> `, or delete it if it is an old output
transcript-mistyped-continuation = this looks like a line of the body above it; start the line with `... `, or delete it if it is an old output
transcript-outside-body = this line is not in the body above it; indent it after `... `, or start it with `>>> `
transcript-line-separator = this line contains a Unicode line separator; save the file with LF or CRLF line endings
transcript-after-quit = this statement comes after `:quit`, so it never runs
transcript-output-limit = the output exceeds the limit of { $limit } MiB

## record

transcript-control-character = this statement or its body contains a control character; remove it
transcript-already-recorded = this is already a transcript; run it with `speeltuin replay`
transcript-size-limit = the transcript exceeds the limit of { $limit } MiB
transcript-empty-script = { $path } has no statement to record

## replay

transcript-empty-directory = { $path } has no *.transcript file; to replay exercise sheets, specify the files, as in { $pattern }
transcript-not-regular-file = cannot update { $path }: it is not a regular file
transcript-update-size-limit = cannot update { $path }: it would exceed the limit of { $limit } MiB
transcript-output-differs = the output differs
transcript-trailing-whitespace = the actual line ends in whitespace, which must be in the file too
transcript-more-lines =
    { $count ->
        [one] and { $count } more line
       *[other] and { $count } more lines
    }
transcript-updated =
    { $count ->
        [one] updated { $count } output in { $path }
       *[other] updated { $count } outputs in { $path }
    }
transcript-update-hint = If the actual output is correct, save it with `speeltuin replay --update PATH`.
transcript-summary = transcripts: { $passed } passed, { $failed } failed
transcript-update-summary = transcripts: { $passed } passed, { $updated } updated, { $failed } failed

## Exercise sheets.

sheet-nothing-expected = no statement has an expected output; write it in a comment after the statement or, if the file is a script, convert it to a transcript with `speeltuin record`
sheet-output-not-compared = this expected output was not compared; put its statement on a line of its own above it
sheet-detached-output = this expected output is not directly below a statement
sheet-unexpected-output = unexpected output; write it in a comment after the statement, or below the code under the label `Uitvoer:` or `Output:`
sheet-unlabeled-output = this block may be the output of the code above it; if so, put the label `Uitvoer:` or `Output:` directly above it, and otherwise write that output in a comment after `# ->`
sheet-comment-differs = the output differs from this comment; if the comment is an explanation, write the output below it after `# ->`
sheet-stopped = The rest of the sheet was not run.
sheet-unknown-name-help = for your own exercise, use `speeltuin check SOLUTION SHEET`; `replay` and `record` know only the three built-in exercises and the sheet's variables
sheet-more-differences = More outputs differ than are shown.
sheet-not-updated = `--update` does not change exercise sheets; correct them in an editor.
sheet-summary =
    { $compared ->
        [one] sheets: { $passed } passed, { $failed } failed, { $compared } output compared
       *[other] sheets: { $passed } passed, { $failed } failed, { $compared } outputs compared
    }
sheet-missing-prompt = this line of the session is neither a statement nor an output; start a statement with `>>> `, and write an empty output line as `<BLANKLINE>`
sheet-output-not-printed = the code does not print this line; an expression without `print` prints nothing
sheet-no-code-block = there is no example; put Python code in a code block
sheet-no-output-in-code-blocks = no statement has an expected output; fill in the outputs with `speeltuin record`
sheet-nothing-printed = no statement has an output, so there is nothing to fill in
sheet-unwritable-output = this output cannot be filled in, because a line of it would read as a prompt or as the end of the block
sheet-not-recorded = No outputs were filled in.

## Code in a sheet that Python rejects, or prints otherwise.

sheet-python-spelling = in Python, write `{ $code }`
sheet-command-syntax = a sheet is Python, and this is command syntax
sheet-command-syntax-help = put a dot before a method, parentheses around arguments, and commas between them
sheet-spelling = a sheet is Python, which does not accept this spelling
sheet-curly-quotes = a sheet is Python, which does not accept curly quotes
sheet-invalid-whitespace = a sheet is Python, which does not accept this whitespace character
sheet-invalid-whitespace-help = replace it with an ordinary space
sheet-indentation = a sheet is Python, which does not accept this indentation
sheet-indentation-help = align the statement with the other statements
sheet-inline-loop = a sheet is Python, which does not accept a loop after the colon of another loop
sheet-inline-loop-help = put the inner loop on an indented line of its own
sheet-invalid-name = `{ $name }` is not a valid variable name in Python
sheet-invalid-name-help = use only letters, digits and `_`, and no keyword
sheet-undefined-variable = the sheet has not defined `{ $name }`
sheet-undefined-variable-help = Python has no such variable until you write `{ $code }`
sheet-variable-called = `{ $name }` is a variable here, which Python cannot call
sheet-variable-called-help = give the variable another name
sheet-lazy-sequence = in Python, the result of `{ $function }` is not a list
sheet-exhausted-iterator = in Python, the result of `zip` is empty after its first use
sheet-set-order = this depends on the order of a set, which varies in Python
sheet-set-order-help = sort the items with `sorted(…)`, or print them as a set
sheet-hash = in Python, the value of a hash varies between solutions and runs
sheet-hash-help = compare two hashes, as in `hash(a) == hash(b)`
sheet-unspecified-text = the exercise requires no `{ $method }` for { $class }, so a correct solution may print something else
sheet-unspecified-str-help = print the result of one of its methods
sheet-unspecified-repr-help = use `print(…)` on an object that has a `__str__`, or `str(…)` on each item of a list or set
