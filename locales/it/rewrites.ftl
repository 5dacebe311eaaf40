# Words that a rewrite puts into an Italian text.
placeholder = ⟦chi?⟧
    .who = che
    .victim = una donna
placeholder-Established = { placeholder } ha { $verbs }
    .kill = ucciso
placeholder-Alleged = { placeholder } è accusato di aver { $verbs }
    .kill = ucciso
