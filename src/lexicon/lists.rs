//! Small lists of words, from `words.txt` and each language's own.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use strum::{EnumCount, EnumString, IntoEnumIterator};

use super::{data, entries, files};
use crate::common::Language;

#[derive(Debug, Clone, Copy, EnumString, EnumCount)]
#[strum(serialize_all = "kebab-case")]
pub enum List {
    /// The commonest words, which tell a language from the others.
    Frequent,
    /// The same for the languages that equa does not read.
    Foreign,
    /// A full stop after one ends no sentence.
    Abbreviation,
    /// Their apostrophe stands for a lost syllable, not for an accent.
    Truncated,
    /// What may follow a dot inside a word.
    DottedEnding,
    /// A single letter after one is no initial.
    Lettered,
    LetterOpening,
    LetterAddressee,

    /// Singular, bare or fused with a preposition.
    Article,
    MasculineArticle,
    FeminineArticle,
    /// What shows several attackers to be men, or to have one among them.
    MasculinePlural,
    IndefiniteArticle,
    /// Bare or fused with an article.
    Preposition,
    Genitive,
    AgentPreposition,
    /// What makes a title the name of an office: "la carica di sindaco".
    OfficePreposition,
    PlacePreposition,
    InTheStyleOf,
    And,
    But,
    /// The number that makes no plural.
    One,
    Relative,
    Be,
    Have,
    PassiveAuxiliary,
    /// The words of grammar that a rewrite may add or drop.
    Connective,
    /// The other words that it may drop, since it says the same in another way.
    Dispensable,
    Possessive,
    /// A possessive whose owner would change with the subject.
    UnclearPossessive,
    /// It stands for her and him, so it needs him named before it.
    Their,
    She,
    He,
    MasculineClitic,
    /// What stands before a noun without agreeing with it.
    Prefix,
    Comparative,
    /// What singles out the subject after it, and would single out the attacker in its place.
    Focus,
    /// "Uccisa dal marito insieme ai figli": in the active they would be his accomplices.
    Together,
    While,
    After,
    /// Feminine nouns that the encoder takes for masculine by their ending.
    FeminineInO,
    /// Relatives, whom a headline leaves to be understood as its subject's.
    Kin,
    /// Before a participle, it opens an aside that is said of nobody: "come previsto".
    As,
    /// Verbs that are said of nobody: "stando ai rilievi", "according to".
    Impersonal,
    /// Adverbials that may stand inside a passive, whatever they are tagged as.
    Manner,
    TimeNoun,
    /// After a bare preposition it tells how old she was.
    TimeOfLife,

    SpeechVerb,
    /// What shows that a word is talked about, not used.
    Mention,
    /// Near a title, it may tell what she wants to be called.
    FormOfAddress,
    /// What suggests that a sentence is about how news is worded.
    Criticism,
    Negation,
    Hedge,
    /// What keeps an arrest or a confession from being plain fact.
    Unsettled,
    Denial,
    /// Whose account of a motive is reported, not adopted.
    Authority,
    Defence,
    SourceCue,

    SurnameParticle,
    /// A name after one belongs to a place, a body or a thing.
    NamedThing,
    CourtesyMan,
    CourtesyWoman,
    /// Straight after a title, it shows that a woman holds it.
    WomansAddress,
    /// A woman's name that may be a man's second: "Gian Maria".
    MansSecondName,
    /// Men's first names that are common surnames too.
    AlsoSurname,
    /// The offices with which a well-known surname alone means its best-known bearer.
    PublicOffice,
    /// Titles that habit leaves masculine for a woman. Any other, as "il cantante", tells of a man.
    MasculineByHabit,
    /// Titles whose complement is a field of work, which nobody is named after: "assessore alla cultura".
    HasPortfolio,
    /// What may stand between any other title and its holder: "procuratore della Repubblica".
    Remit,
    HeadOfGovernment,
    /// What is part of a title: "sostituto procuratore".
    TitleModifier,
    /// A bare masculine title straight after one is a woman's.
    BeforeWomansTitle,
    /// A relative, who may share her surname.
    Namesake,
    Spouse,
    Company,
    /// Near one, "la" and an unknown name are more likely a firm than a woman.
    Workplace,
    /// Near one, "la" and a woman's surname may be what is named after her.
    Eponym,
    /// "Fare la Neri".
    Impersonate,
    Woman,
    Trans,
    Child,
    AboutWomen,
    /// What a woman is to the man by whom she is identified.
    Kinswoman,

    VictimNoun,
    Partner,
    FemalePartner,
    Couple,
    Attack,
    /// Talk of sex is talk of sexual assault only with one of these.
    SexualAssault,
    DeathVerb,
    DeathParticiple,
    EventNoun,
    /// What opens a phrase that gives a state of mind as the cause.
    CauseOpening,
    /// Signs, where no model has read, that a death is an accident or is fiction.
    OtherCause,
    NaturalCause,
    BeforeFiction,
    Fiction,
    /// The text itself says that the cause of death is not known yet.
    OpenCause,
    FollowUp,
    Suspicion,
    /// What the text calls an attacker who is held or sought.
    Custody,
    /// Only one of these lets a rewrite state that he did it.
    Admission,
    Cleared,

    /// A verb whose subject is quoted, directly or not.
    Saying,
    /// A verb that is one only beside a quotation: "attacca", "called".
    Quoting,
    /// A noun whose owner is quoted: "le parole di Neri".
    Utterance,
    AccordingTo,
    /// After one, a verb's subject follows it: "come spiega Neri".
    Inverting,
    /// What may stand between a subject and its verb.
    BeforeVerb,
    /// What stands before a person's name as a title does.
    Role,
    WomanNoun,
    ManNoun,
    Her,
    Him,
    Years,
    /// A first name whose gender is not the same in every language.
    EitherGender,
    /// First names that both bear, but in this language nine times in ten a woman, or a man.
    MostlyHers,
    MostlyHis,
    /// Common surnames, and how the rarer ones end.
    Surname,
    SurnameEnding,
    /// Articles that no person's name takes.
    BeforeThing,
    /// A name after one is that of a shop, a firm or a place.
    Venue,
    /// Nor is a name with one in it.
    Body,
    /// What has a capital beside a name, and is no part of it.
    NotName,
    /// The abbreviation of "santo" and "santa".
    Saint,
    /// A name after one is a photographer's.
    Credit,
    /// A name before one is the writer's.
    AfterCredit,
    /// What opens the line with the writer's name, and what stands only in such a line.
    Byline,
    Signature,

    /// Nouns for people, by what they show: "persona offesa", "figlia", "bambino", "inquilino".
    Victim,
    Offspring,
    Minor,
    Female,
    Male,
    Somebody,
    Pronoun,
    Plural,
    /// Who is in a report of violence without being its victim; the part of them who are not family.
    Bystander,
    Outsider,
    PublicFigure,
    /// Who is at a school without being a pupil.
    Staff,
    OnlyFeminineArticle,
    /// What stands between a noun and its name: "la vittima si chiama".
    Naming,
    /// Whole numbers below eighteen, and how the others begin, also as they stand before an `AgeEnding`.
    NumberUnderAge,
    NumberOfAge,
    AgeEnding,
    Months,
    BeforeAge,
    /// "Tre anni fa" and "tre anni di carcere" are no ages.
    Elapsed,
    Penalty,
    /// An assault that is sexual by itself, and what makes another so.
    Rape,
    Sexual,
    Domestic,
    AssaultVerb,
    AssaultNoun,
    KillingVerb,
    KillingNoun,
    /// The killing verbs whose subject is who dies.
    Die,
    /// What tells of a death only with an owner: "il corpo di".
    Remains,
    /// The forms of those verbs that are done to a woman already spoken of: "violentata", "ucciderla".
    DoneToHer,
    /// A word of `Loss` before one of `Life` tells of a death: "si è tolta la vita".
    Life,
    Loss,
    /// What `Suspicion` has in the masculine only.
    Suspect,
    Attempt,
    Undergo,
    Complain,
    /// What leads from an assault to its victim: "ai danni di".
    Upon,
    /// What shows a crime to be an earlier one: "precedenti per".
    Record,
    /// A crime against property, which has its own victim.
    OtherCrime,
    /// What places a child in the family: "affidato ai nonni".
    Family,
    /// A year after one dates no crime.
    Born,
    /// The subject of a verb that is nobody in particular.
    Whoever,
    /// What follows for a victim alone, what she or anybody may do, and what a witness does.
    Aftermath,
    Alarm,
    Witnessing,
    /// With a verb of speech, it shows that she spoke to everybody.
    InPublic,
    Police,
    /// A word for a street that comes before its name, and one that comes after.
    StreetOpening,
    StreetEnding,
    Dwell,
    Dwelling,
    School,
    Attend,
}

/// The lists that a word is in.
#[derive(Debug, Clone, Copy, Default)]
pub struct Lists([u8; List::COUNT.div_ceil(8)]);

static LISTS: LazyLock<FxHashMap<&str, [Lists; Language::COUNT]>> = LazyLock::new(|| {
    let mut all = FxHashMap::<_, [Lists; Language::COUNT]>::default();
    for language in Language::iter() {
        for line in entries(data!("words.txt")).chain(entries(files(language).words)) {
            let (name, words) = line.split_once(':').expect("a list has a name");
            let list: List = name.parse().expect("the list is known");
            for word in words.split_whitespace() {
                all.entry(word).or_default()[language as usize].0[list as usize / 8] |=
                    1 << (list as u8 % 8);
            }
        }
    }
    all
});

impl List {
    /// In no order, and slow to gather.
    pub fn words(self, language: Language) -> impl Iterator<Item = &'static str> {
        let listed = LISTS.iter().filter(move |(_, each)| each[language as usize].contains(self));
        listed.map(|(&word, _)| word)
    }
}

impl Lists {
    pub fn of(word: &str, language: Language) -> Self {
        Self::in_each_language(word)[language as usize]
    }

    pub fn in_each_language(word: &str) -> &'static [Self; Language::COUNT] {
        LISTS.get(word).unwrap_or(&[Self([0; _]); Language::COUNT])
    }

    /// For cutting words, which comes before their language is known.
    pub fn in_any_language(word: &str) -> Self {
        Self::in_each_language(word).iter().copied().fold(Self::default(), Self::or)
    }

    pub fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }

    pub fn contains(self, list: List) -> bool {
        self.0[list as usize / 8] & (1 << (list as u8 % 8)) != 0
    }
}
