### Grading a class: the table, the workbook and the feedback files.

batch-no-solution = there is no solution in { $paths }: no file there ends in .py, .ipynb or .zip
batch-cannot-precompile = cannot compile the tests: { $reason }
batch-cannot-stage = cannot write to the temporary directory: { $reason }
batch-workbook-needs-file = a workbook cannot be shown in a terminal; add -o with a file name, such as -o marks.xlsx
batch-unsupported-spreadsheet = cannot write a .{ $extension } file; use -o { $path }, which Excel and LibreOffice both open
batch-invalid-max-score = expected a number from 0.1 to 1000000
batch-cell-location = { $file }, cell { $cell }, line { $line }
batch-progress = checking { $position }/{ $length } [{ $bar }] { $time } left

## Why a file cannot be checked

batch-cannot-check = cannot check { $file }: { $reason }
batch-empty = nothing was handed in
batch-empty-exercise = { $exercise }: nothing was handed in
batch-unattempted-exercise = { $exercise }: not attempted; the code is for another exercise
batch-no-code = { $file } was handed in instead of a .py file or a notebook
batch-too-large = it is larger than { $limit } MiB
batch-invalid-archive = the zip archive is damaged, has a password, or uses an unsupported compression method
batch-archive-limit = the zip archive has more than { $count } entries, or more than { $limit } MiB of code
batch-archive-too-deep = zip archives are nested more than { $depth } levels deep
batch-unsupported-archive = it is not a zip archive; unpack it, or hand in a .zip or .py file
batch-invalid-notebook = it is not a valid notebook; save it again in Jupyter, or copy the classes to a .py file
batch-external-link = it is a link to a file elsewhere; hand in the file itself
batch-unsafe-path = its path in the zip archive contains `..` or is too deep

## What the download holds

batch-found = { $count ->
    [one] Found 1 student. Layout: { $layouts }.
   *[other] Found { $count } students. Layout: { $layouts }.
}
batch-layout-dodona-by-student = Dodona, by student
batch-layout-dodona-by-exercise = Dodona, by exercise
batch-layout-repositories = a repository for each student
batch-layout-directories = a directory or zip for each student
batch-layout-files = a file for each student
batch-required = Required exercises: { $exercises }.
batch-none-required = No exercise is required; choose them with --exercise.
batch-custom-tests-only = Only your own tests count.
batch-shared-module = Shared module: { $path }
batch-ignored = Ignored: { $path }

## The table and the workbook

batch-verdict-right = right
batch-verdict-wrong = wrong
batch-verdict-empty = empty
batch-verdict-unusable = unusable
batch-decimal = { $whole }.{ $fraction }
batch-needs-review = Needs review:
batch-review-versions = graded { $file }, but the same classes or functions are also in { $others }
batch-review-module = another file imports { $file }; it may be a module of that file, or a student's own solution
batch-review-omitted = { $file } was checked without { $others }: too large or unreadable
batch-review-unassessed = some methods in { $file } could not be assessed
batch-common-mistakes = Most common mistakes, and how many students made each:
batch-totals = { $count ->
    [one] 1 student: { $verdicts }
   *[other] { $count } students: { $verdicts }
}
batch-sheet-marks = Marks
batch-sheet-findings = Findings
batch-sheet-mistakes = Common mistakes
batch-sheet-download = Download
batch-column-student = student
batch-column-optional = { $exercise } (extra)
batch-column-mark = mark /{ $maximum }
batch-column-verdict = verdict
batch-column-review = needs review
batch-column-first-mistake = first mistake
batch-column-exercise = exercise
batch-column-kind = kind
batch-column-finding = description
batch-column-location = location
batch-column-source = code
batch-column-advice = advice
batch-column-student-count = students
batch-kind-mistake = mistake
batch-kind-to-do = to do
batch-kind-remark = note

## Feedback files

batch-feedback-result = Result for { $student }: { $mark } out of { $maximum }
batch-feedback-score = { $exercise }: { $score }%
batch-feedback-provisional = { $exercise }: { $score }% (provisional: { $reason })
batch-feedback-provisional-mark = The mark is provisional: { $reason }
batch-feedback-repaired-copy = The score is that of a copy of your code in which the mistakes below are repaired, so each mistake counts only once. The number of tests passed is that of your own file.
batch-feedback-marker = The next line is a checksum, which tells speeltuin whether this report was edited.
batch-feedback-edited = not overwriting { $path }: it was edited, or is not a report of speeltuin; move or delete the file to get a new report
batch-cannot-create-directory = cannot create the directory { $path }: { $reason }
batch-review-missing-module = { $file } imports `{ $module }`, which is not installed on this computer
