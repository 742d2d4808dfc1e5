### Class results, rules files, the worker and exported tests.

## Rules files and scripts as tests

rules-empty-file = the file has no tests; start each test with `## ` and a title
rules-missing-title = this test has no title; write one after `## `
rules-duplicate-title = an earlier test has the same title
rules-malformed-title = a title starts with `##` and a space, and a comment with one `#`
rules-title-in-loop = the body of this loop contains a title; a title cannot be in a loop
rules-outside-test = this line is not in a test; put `## ` and a title above it
rules-quit = a test cannot quit; it ends at the next title, so remove this line
rules-unsupported-statement = this statement cannot run in a test
rules-test-checks-nothing = this test checks nothing in a solution; add a line that shows an object or the result of a method
rules-script-checks-nothing = { $file } checks nothing in a solution; add a line that shows an object or the result of a method
rules-python-syntax = write this as `#python SOURCE -> EXPECTED`
rules-python-arrow = this is not valid Python; write it as `#python SOURCE -> EXPECTED`, with a space on each side of `->`
rules-python-in-loop = the body of this loop contains a `#python` line, which cannot be in a loop
rules-invalid-python = `{ $source }` is not valid Python: { $reason }
rules-output-limit = the output exceeds the limit of { $size } MiB
rules-cannot-compile = Python cannot compile `{ $source }`: { $reason }; split that statement
rules-too-many-loops = it has more than { $count } nested loops
rules-nested-too-deeply = it is nested too deeply

## Finding and running Python

python-not-found-windows = cannot find a working Python 3.8 or later as { $commands }; install it from python.org, so that `py --version` works, or give its path with --python
python-not-found-macos = cannot find a working Python 3.8 or later as { $commands }; install it from python.org, so that `python3 --version` works, or give its path with --python
python-not-found-linux = cannot find a working Python 3.8 or later as { $commands }; install your system's package python3, so that `python3 --version` works, or give its path with --python
python-option-unusable = { $program } is not a working Python 3.8 or later; omit --python to use `{ $default }`
python-option-not-found = cannot find Python as `{ $program }`; omit --python to use `{ $default }`
python-option-cannot-run = cannot run { $program }: { $reason }; omit --python to use `{ $default }`
python-option-timeout = { $program } did not respond within { $seconds } seconds; omit --python to use `{ $default }`
python-early-exit = the Python process exited before it had read the solution
python-helper-failed = the Python process exited with an error
python-cannot-validate = cannot compile the tests: { $reason }
python-invalid-response = the Python process sent an invalid response: { $reason }
python-unexpected-response = the Python process sent a response of the wrong type

## Exported tests. Exports are ASCII, so a header should have no accents.

export-invalid-module = a module name consists of ASCII letters, digits and `_`, and starts with a letter
export-own-tests = Own tests
export-header = Tests for { $file }. They load the solution without running its main program.
export-doctest-usage = Save this file next to the solution, and run: { $python } -m doctest THIS_FILE
export-unittest-usage = Save this file as test_*.py next to the solution, and run `{ $python } -m unittest` or `pytest` there.
export-tested-header = Tests for TESTed, the judge of Dodona. They load the solution without running its main program.
export-tested-stand-in = The judge imports `submission` for each context. This empty package takes its place.
export-case = case { $number } of { $count }
export-unspecified = Not specified by the exercises: { $statement }
export-input = input() cannot be used during a test
export-exit = the code calls exit()
export-timeout = the code exceeds the time limit; look for an infinite loop
export-expected = expected:
export-actual = actual:
export-no-line = (nothing)
export-missing-newline = the output does not end with a newline
export-unexpected-output = a method prints { $text }, but should print nothing
export-no-classes = { $module }.py defines no classes
export-no-solution = there is no { $stem }.py next to the tests, in { $directory }
export-no-doctest-path = the doctest has no file name, so the solution next to it cannot be found

## Tests in plain Python

example-wrong-output = an example gives the wrong output ({ $origin })
example-wrong-output-advice = Trace these lines by hand, and compare each step with the exercise. The cause may be in code that an earlier line calls.
example-exception = an example raises { $exception } ({ $origin })
example-exception-advice = Compare the names, parameters and return values that the last line uses with your code.
example-undefined = `{ $name }` is not defined yet
example-undefined-advice = The examples use `{ $name }`. Define it in your file without indentation; names are case-sensitive.
example-forward-annotation = this annotation uses a name that is not defined yet, which is a NameError in Python 3.13 and earlier; put the annotation in quotes.
export-earlier-examples = The earlier examples of the exercise run first.

## Sheets as tests

rules-sheet-checks-nothing = { $file } has no Python example that uses a class, function or constant of a solution; add a `>>>` session, or code with its output in comments or under the label `Uitvoer:` or `Output:`
rules-sheet-too-long = { $file } has too many examples to use as tests; split it before line { $line }
rules-sheet-detached-output = `{ $text }` looks like an output, but belongs to no statement
rules-sheet-ambiguous = the comment is compared as the output of this `print`, but may be an explanation; write the output after `# ->`
rules-sheet-unstated-output = the output of this `print` is not tested; write it in a comment, or below the code under the label `Uitvoer:` or `Output:`
