"""The classes of every head. The product reads them from the exported manifest."""

RULES = [
    "masculine-title", "essa-suffix", "article-surname", "first-name-only", "identified-by-man",
    "identified-by-role", "physical-description", "generic-man", "asymmetric-noun", "asymmetric-adjective",
    "diminutive", "sexist-trope", "misgendering", "asymmetric-verb", "masculine-plural", "masculine-first",
    "women-apart", "masculine-agreement", "stereotyped-feminine", "gendered-term", "passive-violence",
    "hidden-agent", "excusing-cause", "victim-blaming", "offender-sympathy", "euphemism",
]  # fmt: skip
FLAGS = ["woman", "tie", "sexual", "minor", "other", "named", "held", "confessed", "convicted", "open"]
SCORES = [
    "B:suspect", "B:victim", "B:object", "B:concept", "B:none", "C:human", "C:object", "C:concept", "C:none",
    "F:murderer", "F:victim", "F:object", "F:concept",
]  # fmt: skip

WORD_HEADS = {
    "pos": [
        "X", "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "NOUN", "NUM", "PRON", "PROPN", "PUNCT", "SCONJ", "VERB",
    ],
    "gender": ["none", "Masc", "Fem"],
    "number": ["none", "Sing", "Plur"],
    "form": ["none", "Fin", "Part", "Inf", "Ger"],
    "relation": [
        "dep", "root", "nsubj", "nsubj:pass", "obj", "iobj", "obl", "obl:agent", "nmod", "amod", "appos", "det",
        "det:poss", "case", "flat", "compound", "conj", "cc", "aux", "cop", "mark", "advmod", "advcl",
        "acl", "acl:relcl", "xcomp", "ccomp", "parataxis", "nummod", "expl", "punct",
    ],
    "person": ["none", "F", "M", "U"],
    "marker": ["none", *RULES],
    "role": ["none", "trigger", "killer", "victim"],
}  # fmt: skip
# Each word points at another: its syntactic head, and the name of the person it denotes. Itself means none.
POINTER_HEADS = ["head", "referent"]
# For a noun that denotes a person, whether each word follows that person's gender.
AGREEMENT = "agreement"
SENTENCE_HEADS = {
    "frame": ["none", "Killing", "Death", "Dead_or_alive", "Event", "Catastrophe", "Assault"],
    "construction": ["active", "passive", "intransitive", "impersonal", "nonverbal"],
    "intent": ["none", "accusational", "validational", "sensational"],
}
# The filter's outputs: sexist wording, violence against a woman, and anything that a report of it may tell.
VERDICTS = ["wording", "violence", "telling"]
