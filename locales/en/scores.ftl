question-blame = Whom readers will blame
question-cause = What they will see as the cause
question-focus = Where their attention will go

attribute-murderer = alleged attacker
attribute-victim = victim
attribute-human = a person
attribute-object = an object
attribute-concept = an emotion or idea
attribute-none = nobody

frame = frame
frame-Killing = a killing
frame-Death = a death
frame-Dead_or_alive = a body found
frame-Event = an event
frame-Catastrophe = a tragedy

construction = construction
construction-active = active
construction-passive = passive
construction-intransitive = intransitive
construction-impersonal = impersonal
construction-nonverbal = without a verb

intent = intent
intent-none = none
intent-accusational = doubts the accuser
intent-validational = supports the accuser
intent-sensational = sensational

scores-weak = weak prediction
scores-meaning = These scores predict how readers perceive the sentence. They say nothing of guilt.
scores-extrapolated = An extrapolation: the ratings behind these scores are by Italian readers, on Italian text.
scores-raises = Raises blame on the alleged attacker
scores-lowers = Lowers it

voices-title = Who is named and who is quoted
voices-named = Named
voices-quoted = Quoted
voices-women = women
voices-men = men
voices-unknown = unknown
