### Labels and formats that all areas share.

label-error = error:
label-warning = warning:
label-note = note:
label-help = help:
alternatives = { $others } or { $last }
digit-groups = { $high },{ $low }
did-you-mean = did you mean `{ $name }`?
interrupted = interrupted
