### The prompt: notes, drawings and colon commands.

## Notes after a statement

note-not-stored = the object is not stored in a variable; to keep it, write `NAME = …`
note-replaced = this replaces the previous value of { $name }
note-stored = stored in the variable { $name }
note-assigned = { $name } is { $value }
note-change-lost = the object is not stored in a variable, so the change is lost
note-changed = { $name } is now { $value }
note-added-not-stored = added { $item } to { $container }, without storing it in a variable
note-added = added { $item } to { $container }
note-loop-empty = the loop had no items to iterate over
note-loop-ran = { $iterations ->
    [one] the loop ran 1 iteration
   *[other] the loop ran { $iterations } iterations
}
note-loop-changed = the loop made { $changes } { $changes ->
    [one] change
   *[other] changes
} in { $iterations } { $iterations ->
    [one] iteration
   *[other] iterations
}
note-negative-coordinate = a negative coordinate became 0
note-container-value = a { $class }: { $value }
note-no-credits = no credits, so { $name } did not change
note-zero-credits-added = 0 credits added, so { $name } did not change
note-coordinate-is-zero = { $axis } is already 0, so { $name } did not change
note-duplicate = { $container } already has an item with that name, so nothing was added
note-duplicate-name = { $container } already has { $item } named { $name }, so nothing was added
note-python-names = in Python, write { $python_names } instead of { $names }
note-shadowed-function = in Python, the variable `{ $name }` hides the function `{ $name }()`, so give the variable another name
note-still-on-board = the replaced player { $player } is still on the board { $board }

## Help for errors about the objects of an exercise

note-create-player = create the player first: `{ $name } = Speler({ $literal }, 0, 0)`
note-expected-filter = expected a filter, such as `FilterNaam({ $literal })`
note-filters = the filters are `GeefAlles()`, `FilterNaam('Co')` and `FilterX(7)`
note-add-credits = to add credits, write `{ $machine }.voeg_credits_toe(3)`

## Drawings. Transcripts store the English text, so a change to it fails them.

draw-empty-board = (an empty board)
draw-column-origin = In column n, x starts at { $origin } + n * { $step }.
draw-column-step = Each column spans { $step } values of x.
draw-row-origin = In row n, y starts at { $origin } + n * { $step }.
draw-row-step = Each row spans { $step } values of y.
draw-legend-omitted = Not in the legend: { $players } { $players ->
    [one] player
   *[other] players
} in { $cells } { $cells ->
    [one] cell
   *[other] cells
}.
draw-shared-cell = { $count } share it: { $players }
draw-no-machines = (no machines)
draw-omitted-machines = { $count ->
    [one] 1 more machine
   *[other] { $count } more machines
}
draw-not-shown = Not shown: { $items }.
draw-omitted-column = the { $title } column
draw-column-highscore = highscore
draw-column-machine = machine
draw-column-credits = credits
draw-column-game = game
draw-empty-figure = (an empty figure)
draw-shape-total = { $count ->
    [one] 1 shape, area { $area }.
   *[other] { $count } shapes, area { $area }.
}
draw-shape-scale = ██ is { $scale } by { $scale }.
draw-not-to-scale = A shorter side is drawn too long.
draw-omitted-shapes = { $count ->
    [one] Not drawn: 1 smaller shape, area { $area }.
   *[other] Not drawn: { $count } smaller shapes, area { $area }.
}
draw-shape-area = area { $area }

## Colon commands

command-scripts-help = to run several scripts in one world: `speeltuin A.speel B.speel`
command-with-help = to run a script on your own classes too: `speeltuin --with oplossing.py A.speel`
command-check-help = in your shell, run `speeltuin check oplossing.py`
command-usage-topic = { $command } [TOPIC]
command-usage-variable = { $command } NAME
command-usage-file = { $command } FILE
command-default-help = `:help all` lists all built-ins and commands
command-unknown = unknown command `{ $name }`
command-missing-variable = `{ $command }` requires a variable name
command-missing-file = `{ $command }` requires a file name
command-unexpected-argument = `{ $command }` takes no argument
command-unknown-language = unknown language `{ $code }`: expected { $expected }
command-unknown-topic = unknown help topic `{ $topic }`
command-current-language = The language is English (en). Typ `:lang nl` voor Nederlands.
command-prompt-only = `{ $command }` only works at the prompt
command-not-drawable = `:draw` cannot draw { $actual }
command-drawable-help = you can draw { $expected }

## The prompt

prompt-banner =
    Try `An = Speler('An', 5, 10)`, then `spel += An` and `:draw spel`.
    Tab completes, `:help` shows an overview, Ctrl-D exits.
    To compare your own classes, start with `speeltuin --with oplossing.py`.
    Liever Nederlands? Start met `speeltuin --lang nl` of typ `:lang nl`.
prompt-loop-resumed = the pasted loop continues, so its first part was undone to run it as a whole
prompt-loop-rolled-back = the changes of the loop were undone
prompt-paste-interrupted = the paste was interrupted, so its remaining statements did not run
prompt-save-over-solution = { $path } is Python code, and `:save` would replace it with the statements of this session. Save your classes in your editor, or use a name such as `les.speel`
prompt-reset = started a new world
prompt-language-set = messages are now in English
prompt-comparison-stopped = stopped comparing with your classes
prompt-comparison-inactive = no comparison was active
prompt-undone = { $count ->
    [one] undid `{ $statement }`; 1 step left
   *[other] undid `{ $statement }`; { $count } steps left
}
prompt-nothing-to-undo = there is nothing to undo
prompt-undo-limit = cannot undo further: the undo history is limited to { $limit } MiB, so it dropped { $count } older { $count ->
    [one] step
   *[other] steps
}; `:save` still writes every change
prompt-check-without-solution = `:check` needs your classes; first type `:with oplossing.py`
prompt-loaded-new-world = { $count ->
    [one] loaded { $path }: 1 change in a new world; `:undo` restores the previous world
   *[other] loaded { $path }: { $count } changes in a new world; `:undo` restores the previous world
}
prompt-loaded = { $count ->
    [one] loaded { $path }: 1 change
   *[other] loaded { $path }: { $count } changes
}
prompt-nothing-loaded = nothing was loaded
prompt-nothing-saved = nothing was saved
prompt-saved = { $count ->
    [one] saved 1 change to { $path }
   *[other] saved { $count } changes to { $path }
}
prompt-saved-header = A saved speeltuin world.
prompt-confirm-overwrite = { $path } exists. Replace it? [y/N]
prompt-history-disabled = history is not saved: { $path }: { $cause }. Set { $variable } to use another file.
prompt-history-not-a-file = not a regular file
prompt-terminal-unusable = cannot use the terminal: { $cause }
prompt-terminal-encoding = the terminal sent bytes that are not UTF-8; set its encoding to UTF-8
prompt-line-unreadable = cannot read the line, so type it again: { $cause }
