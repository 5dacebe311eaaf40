//! Which of an article's names are people's, now that all its sentences can be asked.

use rustc_hash::FxHashMap;

use super::Clues;
use super::names::Name;
use super::signs::Sign;

/// How an article uses a word as the last of a name.
#[derive(Default, Clone, Copy)]
struct Use {
    count: usize,
    as_thing: bool,
    as_person: bool,
    /// Alone, and where a subject could stand.
    as_subject: bool,
    /// With a capital that the opening of a sentence does not explain.
    as_proper_noun: bool,
}

pub fn people<'a>(sentences: &[&'a Clues]) -> Vec<&'a Name> {
    let mut uses = FxHashMap::<&str, Use>::default();
    for name in sentences.iter().flat_map(|clues| &clues.names) {
        let used = uses.entry(&name.last).or_default();
        used.count += 1;
        used.as_thing |= name.sign == Sign::Against;
        used.as_person |= name.sign == Sign::Sure;
        used.as_subject |= name.given.is_none() && name.is_free;
        used.as_proper_noun |= !name.opens_clause || name.words.len() > 1;
    }
    let mut people = Vec::new();
    for (index, clues) in sentences.iter().enumerate() {
        let is_person = |&(at, name): &(usize, &Name)| {
            let used = uses[&*name.last];
            let speaks = clues.speakers.iter().any(|one| one.beside_verb == Some(at));
            match name.sign {
                // What opens the article, runs on and never comes back is its writer's name.
                _ if index == 0 && name.runs_on && used.count == 1 => false,
                Sign::Sure => true,
                Sign::Against | Sign::None => false,
                Sign::Likely => !used.as_thing,
                Sign::Possible => {
                    // Its surname comes back alone, or is a relative's.
                    let comes_back = name.given.is_some() && (used.as_subject || used.as_person);
                    !used.as_thing && used.as_proper_noun && (speaks || comes_back)
                }
            }
        };
        people.extend(clues.names.iter().enumerate().filter(is_person).map(|(_, name)| name));
    }
    people
}
