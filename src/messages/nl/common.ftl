### Labels and formats that all areas share.

label-error = fout:
label-warning = waarschuwing:
label-note = opmerking:
label-help = tip:
alternatives = { $others } of { $last }
digit-groups = { $high }.{ $low }
did-you-mean = bedoel je `{ $name }`?
interrupted = onderbroken
