### The command line, and errors about files.

## --help: headings and placeholders.

cli-heading-usage = Usage:
cli-heading-commands = Commands:
cli-heading-arguments = Arguments:
cli-heading-options = Options:
cli-default-value = default: { $value }
cli-possible-values = possible values: { $values }
cli-placeholder-options = OPTIONS
cli-placeholder-command = COMMAND
cli-placeholder-file = FILE
cli-placeholder-directory = DIRECTORY
cli-placeholder-number = NUMBER
cli-placeholder-path = PATH
cli-placeholder-script = SCRIPT
cli-placeholder-statement = STATEMENT
cli-placeholder-solution = SOLUTION.py
cli-placeholder-program = PROGRAM
cli-placeholder-name = NAME
cli-placeholder-format = FORMAT
cli-placeholder-shell = SHELL
cli-placeholder-when = WHEN
cli-placeholder-language = LANGUAGE

## --help: commands.

cli-about = A playground for three exercises: a board game, arcade machines and figures
cli-after-help = Without arguments, speeltuin opens the prompt, or runs redirected standard input as a script. At the prompt, `:help all` lists all built-ins and commands.
cli-exit-statuses = Exit status: 0 success; 1 a statement failed, a transcript differs or a solution is wrong; 2 a usage error, or a file that cannot be read or written.
cli-about-record = Write the transcript of a script, or fill in the outputs of a sheet
cli-about-replay = Run transcripts or exercise sheets and compare their outputs
cli-about-export = Export sheets, scripts or rules files as tests for doctest, unittest, pytest or Dodona
cli-about-check = Check a Python solution and show its mistakes, or grade a directory of solutions
cli-about-completions = Print the tab completion script for a shell
cli-about-help = Print this help, or the help of a command

## --help: arguments and options.

cli-argument-files = Scripts (*.speel) to run in one world; - is standard input
cli-argument-record-script = The script to record; - is standard input
cli-argument-replay-paths = Transcripts, exercise sheets, or directories to search for *.transcript
cli-argument-export-scripts = Sheets, scripts or *.rules files [default without --exercise: standard input]
cli-argument-check-paths = A solution (.py or .ipynb), or a directory or zip of submissions; then any sheets (*.md, *.html), scripts or *.rules files. Those replace the built-in tests, or with --exercise are added to them
cli-argument-shell = The shell that you use
cli-option-statement = Run this statement, after any scripts; can be repeated
cli-option-interactive = Open the prompt after the scripts
cli-option-keep-going = Continue after a failed statement; the exit status is still 1
cli-option-with = Also run every statement on your own Python classes, and show the differences
cli-option-python = The Python interpreter (3.8 or later) that runs the solution [default: that of the active environment, the one that installed speeltuin, or the one on the path]
cli-option-color = When to use color
cli-option-language = The language of messages [default: SPEELTUIN_LANG, else the system's language]
cli-option-help = Print help
cli-option-version = Print version
cli-option-output = Write to this file instead of standard output
cli-option-force = Overwrite the file of -o without asking; an input file is never overwritten
cli-option-update = Write the actual outputs and error codes into the transcripts
cli-option-export-format = The test runner to export for. The default is unittest for `-o FILE.py`, tested for `-o FILE.yaml`, and otherwise doctest
cli-option-export-exercise = Include all built-in tests of this exercise; can be repeated
cli-option-module = The module that contains the solution
cli-option-check-exercise = Require this exercise, even if the file has none of its classes; can be repeated
cli-option-all = List every test, and show every finding in full
cli-option-check-format = The format of the results; by default the extension of -o, or else text
cli-option-feedback = Write a feedback file for each student to this directory
cli-option-max-score = The mark of a student who has everything right
cli-format-doctest = a text file for `python -m doctest`
cli-format-unittest = a test_*.py for unittest and pytest
cli-format-tested = a suite.yaml for Dodona's TESTed judge
cli-format-text = a report, or a table for a class
cli-format-csv = a row per student and exercise
cli-format-json = the same rows, with all findings
cli-format-xlsx = an Excel workbook with marks

## Usage errors.

cli-unexpected-argument = unexpected argument `{ $argument }`
cli-unknown-command = unknown command `{ $command }`
cli-mistyped-command = `{ $word }` is not a command or a file; did you mean { $suggestions }?
cli-missing-argument = missing required argument `{ $argument }`
cli-missing-value = `{ $argument }` requires a value
cli-invalid-value = invalid value `{ $value }` for `{ $argument }`
cli-invalid-value-with-reason = invalid value `{ $value }` for `{ $argument }`: { $reason }
cli-unexpected-value = `{ $argument }` takes no value, but got `{ $value }`
cli-repeated-argument = `{ $argument }` can be used only once
cli-invalid-unicode = an argument is not valid Unicode
cli-invalid-arguments = invalid arguments
cli-more-information = For more information, add `--help`.
cli-script-options-with-command = scripts, -c, -i, --keep-going and --with cannot be used with a command; put --python after the command
cli-unknown-exercise = unknown exercise `{ $name }`
cli-missing-solution = no solution to check; add a .py file or a directory of solutions

## Notes.

cli-solution-as-script = { $path } was read as a script. If it has your own classes, use `{ $command } { $path }`
cli-sheet-as-script = { $path } was read as a script. If it is an exercise sheet, use `speeltuin replay { $path }`

## Reading and writing files.

file-cannot-read = cannot read { $path }: { $reason }
file-cannot-write = cannot write { $path }: { $reason }
file-cannot-write-output = cannot write the output: { $reason }
file-not-found-with-suggestions = cannot read { $path }: no such file or directory; did you mean { $suggestions }?
file-too-large = { $path } is larger than the limit of { $limit } MiB
file-input-is-stdout = cannot read { $path }: it is also standard output; redirect standard output to another file
file-input-is-stderr = cannot read { $path }: it is also standard error; redirect standard error to another file
file-output-is-input = cannot write { $path }: it is also the input; choose another output file
file-output-exists = cannot write { $path }: it exists with other content; choose another file, or add --force to replace it
file-confirm-overwrite = { $path } exists with other content. Replace it? [y/N]
file-ambiguous-pattern = { $pattern } matches { $count } files; specify one of them

## Encodings. These follow a file, line and column.

file-not-utf8 = this is not UTF-8, but probably Windows-1252 (ANSI); save the file as UTF-8
file-invalid-utf16 = this UTF-16 is invalid or truncated; save the file as UTF-8
file-binary = this is a binary file, or UTF-16 without a byte-order mark; save it as plain UTF-8 text
file-bare-carriage-return = the line ends in a bare CR (carriage return); save the file with LF or CRLF line endings
file-line-too-long = the line is longer than the limit of { $limit } MiB

## Reasons. These follow a colon.

file-not-found = no such file or directory
file-is-directory = it is a directory
file-not-directory = a part of the path is not a directory
file-missing-directory = its directory does not exist
file-not-regular = it is not a regular file
file-read-only = it is read-only
file-changed = it was changed in the meantime; run the command again
file-permission-denied = permission denied
file-already-exists = the file already exists
file-invalid-name = the file name is invalid or too long
file-read-only-file-system = the file system is read-only
file-storage-full = no space left on device
file-quota-exceeded = disk quota exceeded
file-system-size-limit = file too large
file-busy = the file is in use
file-broken-pipe = broken pipe
file-timeout = the operation timed out
file-out-of-memory = out of memory
file-symlink-loop = a symbolic link refers to its own parent directory
