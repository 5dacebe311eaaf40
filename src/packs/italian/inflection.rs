//! The forms of single Italian words.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::common::Language::Italian;
use crate::lexicon::{List, Lists, NounForm, Nouns, Verbs, data, entries, filled, rows};

const VOWELS: &str = "aeiouàèéìòù";
const CLITICS: [&str; 7] = ["lo", "la", "li", "le", "gli", "si", "sela"];
/// The third persons, the gerund and the participle of each conjugation.
const CONJUGATIONS: [(&str, &str); 3] = [
    ("are", "a ano ava avano ò arono erà erebbe erebbero i asse ando ato"),
    ("ere", "e ono eva evano erà erebbe erebbero a esse endo uto"),
    ("ire", "e ono isce iscono iva ivano ì irono irà irebbe irebbero isse endo ito"),
];

/// A determiner or a fused preposition, in the forms that the next word asks for.
#[derive(Clone, Copy)]
pub struct Article {
    pub preposition: &'static str,
    /// Before a consonant, before a cluster such as "st", and before a vowel.
    masculine: [&'static str; 3],
    /// Before a consonant, and before a vowel.
    feminine: [&'static str; 2],
    plurals: &'static str,
}

static ARTICLES: LazyLock<Vec<Article>> = LazyLock::new(|| {
    let article = |[preposition, plain, cluster, vowel, feminine, elided, plurals]: [&'static str;
                       7]| Article {
        preposition: preposition.trim_matches('-'),
        masculine: [plain, cluster, vowel],
        feminine: [feminine, elided],
        plurals,
    };
    rows(data!("it/articles.tsv")).map(article).collect()
});

/// Pronouns and clipped words, whose feminine no ending tells.
static IRREGULAR: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    rows(data!("it/agreement.tsv")).map(|[masculine, feminine]| (masculine, feminine)).collect()
});

/// The adjectives and participles in -o that have a feminine in -a.
static INFLECTING: LazyLock<FxHashSet<&str>> =
    LazyLock::new(|| entries(data!("it/inflecting.txt")).flat_map(str::split_whitespace).collect());

static FIXED: LazyLock<FxHashSet<[&str; 2]>> =
    LazyLock::new(|| rows(data!("it/invariable.tsv")).collect());

/// Whether a word has one form after another, whoever is spoken of.
pub fn is_fixed(before: &str, word: &str) -> bool {
    FIXED.contains(&[before, word])
}

impl Article {
    pub fn of(word: &str) -> Option<Self> {
        static BY_FORM: LazyLock<FxHashMap<&str, Article>> = LazyLock::new(|| {
            // Backwards, so that a form which two articles share is the first one's.
            ARTICLES.iter().rev().flat_map(|&one| one.all().map(move |form| (form, one))).collect()
        });
        BY_FORM.get(word).copied()
    }

    fn all(self) -> impl Iterator<Item = &'static str> {
        self.masculine.into_iter().chain(self.feminine).chain(self.plurals.split_whitespace())
    }

    /// The bare article that matches a form of this one. `None` for "l'", which shows no gender.
    pub fn bare(self, word: &str) -> Option<&'static str> {
        let plain = ARTICLES[0];
        let place = self.all().position(|form| form == word).filter(|_| !word.ends_with('\''))?;
        plain.all().nth(place)
    }
}

pub fn begins_with_vowel(word: &str) -> bool {
    let mut letters = word.chars().skip_while(|&letter| letter == 'h');
    let is_vowel = |letter: Option<char>| letter.is_some_and(|letter| VOWELS.contains(letter));
    let (first, second) = (letters.next(), letters.next());
    // The i of "iena" sounds as a consonant. Of numbers, eight and eleven begin with a vowel.
    is_vowel(first) && !(first == Some('i') && is_vowel(second))
        || word.starts_with('8')
        || word.starts_with("11")
}

fn begins_with_cluster(word: &str) -> bool {
    ["z", "x", "gn", "ps"].iter().any(|start| word.starts_with(start))
        || word
            .strip_prefix('s')
            .is_some_and(|rest| !begins_with_vowel(rest) || rest.starts_with('h'))
}

/// An elided article is taken for a feminine one, since it is women whom rewrites are about.
pub fn before(word: &str, next: &str) -> Option<&'static str> {
    if matches!(word, "a" | "ad") {
        let is_euphonic = next.starts_with('a') && !next.starts_with("ad");
        return Some(if is_euphonic { "ad" } else { "a" });
    }
    if word == "ed" && !begins_with_vowel(next) {
        return Some("e");
    }
    // As a pronoun it elides before "ha", and no longer before "uccide".
    let is_pronoun = word == "la" && Verbs::of(Italian).has_form(next);
    let (article, is_vowel) = (Article::of(word)?, begins_with_vowel(next) && !is_pronoun);
    if article.feminine.contains(&word) {
        return Some(article.feminine[usize::from(is_vowel)]);
    }
    let place = if is_vowel { 2 } else { usize::from(begins_with_cluster(next)) };
    article.masculine.contains(&word).then_some(article.masculine[place])
}

/// The feminine of a masculine singular, where the lexicons have one. Any participle is regular.
pub fn feminine(word: &str, is_participle: bool) -> Option<String> {
    if let Some((first, last)) = word.rsplit_once('-') {
        return Some(format!("{first}-{}", feminine(last, is_participle)?));
    }
    if let Some(form) = IRREGULAR.get(word) {
        return Some((*form).to_owned());
    }
    if let Some(article) = Article::of(word).filter(|article| article.masculine.contains(&word)) {
        return (!word.ends_with('\'')).then(|| article.feminine[0].to_owned());
    }
    if let Some(noun) = Nouns::of(Italian).get(word) {
        return (noun.form == NounForm::Masculine).then(|| noun.feminine.to_owned());
    }
    let with_clitic = [
        ("rlo", "rla"),
        ("rgli", "rle"),
        ("ndolo", "ndola"),
        ("ndogli", "ndole"),
        ("tosi", "tasi"),
        ("ssosi", "ssasi"),
    ];
    let ending = with_clitic.into_iter().find(|(masculine, _)| word.ends_with(masculine));
    let is_listed = INFLECTING.contains(word)
        || is_participle && has_regular_ending(word)
        || word.ends_with("issimo");
    let (masculine, feminine) = ending.or(is_listed.then_some(("o", "a")))?;
    Some(format!("{}{feminine}", word.strip_suffix(masculine)?))
}

fn has_regular_ending(participle: &str) -> bool {
    CONJUGATIONS
        .iter()
        .filter_map(|(_, endings)| endings.rsplit(' ').next())
        .any(|end| participle.ends_with(end))
}

pub fn plural(feminine: &str) -> String {
    match feminine.strip_suffix('a') {
        Some(stem) if stem.ends_with(['c', 'g']) => format!("{stem}he"),
        Some(stem) => format!("{stem}e"),
        None => format!("{}i", feminine.trim_end_matches('e')),
    }
}

pub fn is_known(word: &str) -> bool {
    let word = word.rsplit('-').next().unwrap_or(word);
    let is_feminine_of = |(feminine, masculine): (&str, &str)| {
        let his = word.strip_suffix(feminine).map(|stem| format!("{stem}{masculine}"));
        his.is_some_and(|his| {
            self::feminine(&his, true).as_deref() == Some(word) || Verbs::of(Italian).has_form(&his)
        })
    };
    let endings = [("a", "o"), ("le", "gli"), ("asi", "osi"), ("e", "o")];
    let singulars = [("he", "a"), ("e", "a"), ("i", "e")].into_iter();
    let mut singulars =
        singulars.filter_map(|(plural, one)| Some(format!("{}{one}", word.strip_suffix(plural)?)));
    let without_clitic = word.strip_suffix("la").map(|stem| format!("{stem}e"));
    Lists::of(word, Italian).contains(List::Connective)
        || Article::of(word).is_some()
        || IRREGULAR.values().any(|form| *form == word)
        || Nouns::of(Italian).get(word).is_some()
        || singulars.any(|singular| Nouns::of(Italian).get(&singular).is_some())
        || Verbs::of(Italian).has_form(without_clitic.as_deref().unwrap_or(word))
        || Verbs::of(Italian).has_form(word)
        || endings.into_iter().any(is_feminine_of)
}

pub fn with_genders_and_numbers(word: &str) -> Vec<String> {
    let endings: &[&str] = match word.chars().last() {
        Some('o') => &["o", "a", "i", "e", "hi", "he", ""],
        Some('a') => &["a", "e", "he"],
        Some('e') => &["e", "i"],
        _ => return vec![word.to_owned()],
    };
    let stem = &word[..word.len() - 1];
    let is_possible = |ending: &&&str| match **ending {
        "" => stem.ends_with('i'),
        "hi" | "he" => stem.ends_with(['c', 'g']),
        _ => true,
    };
    endings.iter().filter(is_possible).map(|ending| format!("{stem}{ending}")).collect()
}

pub fn forms(lemma: &str) -> Vec<String> {
    let is_its =
        |article: &&Article| filled(article.preposition).unwrap_or(article.masculine[0]) == lemma;
    if let Some(article) = ARTICLES.iter().find(is_its) {
        let bare = [lemma.to_owned(), format!("{lemma}d"), format!("{}'", &lemma[..1])];
        return article.all().map(str::to_owned).chain(bare).collect();
    }
    let mut forms = with_genders_and_numbers(lemma);
    for (stem, endings) in
        CONJUGATIONS.iter().filter_map(|(end, all)| Some((lemma.strip_suffix(end)?, all)))
    {
        let mut regular = endings.split(' ').map(|ending| format!("{stem}{ending}")).rev();
        forms.extend(regular.next().as_deref().map(with_genders_and_numbers).unwrap_or_default());
        let (infinitive, gerund) =
            (&lemma[..lemma.len() - 1], regular.clone().next().unwrap_or_default());
        forms.extend(
            CLITICS
                .iter()
                .flat_map(|clitic| [format!("{infinitive}{clitic}"), format!("{gerund}{clitic}")]),
        );
        forms.extend(regular.chain([infinitive.to_owned()]));
    }
    forms
}
