//! Small closed lists of words. `word-lists.txt` says what each is for.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use strum::{EnumCount, EnumString};

use super::{data, entries};

#[derive(Debug, Clone, Copy, EnumString, EnumCount)]
#[strum(serialize_all = "kebab-case")]
pub enum List {
    Italian,
    English,
    Foreign,
    Abbreviation,
    Truncated,
    SpeechVerb,
    Mention,
    Negation,
    Hedge,
    Authority,
    Defence,
    SourceCue,
    LetterOpening,
    LetterAddressee,
    NamedThing,
    SurnameParticle,
    CourtesyMan,
    CourtesyWoman,
    PublicOffice,
    Namesake,
    TitlePrefix,
    TitleModifier,
    OfficePreposition,
    FeminineArticle,
    MasculineArticle,
    Preposition,
    FusedPreposition,
    Essere,
    Avere,
    Invariable,
    Comparative,
    Possessive,
    Relative,
    LinkingVerb,
    WomanNoun,
    AgentPreposition,
    DeathVerb,
    DeathParticiple,
    EventNoun,
    Denial,
    BeforeWomansTitle,
    Company,
    OtherCause,
    Fiction,
    TimeNoun,
    Partner,
    Suspicion,
    FollowUp,
    Child,
    Workplace,
    Eponym,
    Spouse,
    Couple,
    AboutWomen,
    SexualAssault,
    Assault,
    Sexual,
    Attack,
    FemalePartner,
    Kinswoman,
    OpenCause,
    CauseOpening,
    ModalParticiple,
    Custody,
    Admission,
    Unsettled,
    Cleared,
    Focus,
    Together,
    Genitive,
}

/// The lists that a word is in.
#[derive(Debug, Clone, Copy, Default)]
pub struct Lists(u128);
const _: () = assert!(List::COUNT <= u128::BITS as usize);

static LISTS: LazyLock<FxHashMap<&str, Lists>> = LazyLock::new(|| {
    let mut all = FxHashMap::<_, Lists>::default();
    for line in entries(data!("word-lists.txt")) {
        let (name, words) = line.split_once(':').expect("a list has a name");
        let list: List = name.parse().expect("the list is known");
        for word in words.split_whitespace() {
            all.entry(word).or_default().0 |= 1 << list as u8;
        }
    }
    all
});

impl Lists {
    pub fn of(word: &str) -> Self {
        LISTS.get(word).copied().unwrap_or_default()
    }

    pub fn contains(self, list: List) -> bool {
        self.0 & (1 << list as u8) != 0
    }
}
