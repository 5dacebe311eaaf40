# Words that a rewrite puts into an English text.
placeholder = ⟦who?⟧
    .who = who
    .victim = a woman
placeholder-Established = { placeholder } { $verbs }
    .kill = killed
placeholder-Alleged = { placeholder } is accused of having { $verbs }
    .kill = killed
