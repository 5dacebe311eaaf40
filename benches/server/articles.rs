//! The documents that are measured, and the keystrokes made in them.

use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::client::{Client, Draft};

/// A sentence with a finding, which must reach the encoder whenever the number after it changes.
pub const FLAGGED: &str =
    "Ieri mattina l'avvocatessa Marta Neri ha depositato in tribunale il ricorso numero ";
/// A sentence that the filter should pass over.
pub const PLAIN: &str = "Il prezzo del gas è salito ancora, secondo il bollettino numero ";

const DIGITS: usize = 6;
const PEOPLE: [&str; 4] =
    ["Il sindaco Paolo Bardi", "La ministra Elena Orsini", "L'assessore Anna Fabbri", "Luca Conti"];
const THINGS: [&str; 4] =
    ["Il consiglio comunale", "La società", "Il nuovo piano dei trasporti", "La Regione"];
const DEEDS: [&str; 4] = [
    "ha previsto per il prossimo anno una spesa di # milioni di euro",
    "ha ottenuto # voti dopo una lunga discussione sul bilancio",
    "ha fissato a # giorni il termine per le domande, che restano aperte",
    "ha annunciato lavori su # chilometri di strade della provincia",
];

pub struct Articles {
    paragraphs: Box<dyn Iterator<Item = String>>,
}

impl Articles {
    /// Cuts articles from a text, which is repeated if it runs out, or else makes them up.
    pub fn new(text: Option<&str>) -> Self {
        let lines = text.unwrap_or_default().lines().filter(|line| !line.trim().is_empty());
        let given: Vec<_> = lines.map(str::to_owned).collect();
        let mut rng = Rng::with_seed(0);
        let made_up =
            std::iter::repeat_with(move || [(); 4].map(|()| sentence(&mut rng)).join(" "));
        Self { paragraphs: Box::new(given.into_iter().cycle().chain(made_up)) }
    }

    /// About so many words, with [`FLAGGED`] and [`PLAIN`] in the middle.
    pub fn next(&mut self, words: usize) -> String {
        let (before, after) = (self.prose(words / 2), self.prose(words / 2));
        format!(
            "{before}{FLAGGED}{0:DIGITS$}. {PLAIN}{0:DIGITS$}.\n\n{after}",
            10_usize.pow(DIGITS as u32 - 1)
        )
    }

    fn prose(&mut self, words: usize) -> String {
        let (mut text, mut count) = (String::new(), 0);
        while count < words {
            let paragraph = self.paragraphs.next().expect("there is no last paragraph");
            count += paragraph.split_whitespace().count();
            text += &(paragraph + "\n\n");
        }
        text
    }
}

/// Paragraphs with one finding each, no two alike.
pub fn flagged(findings: usize) -> String {
    (0..findings)
        .map(|n| format!("Il ministro Marta Neri è stato ricevuto {n} volte.\n\n"))
        .collect()
}

/// Gives a sentence a number that it never had, and times the arrival of the diagnostics.
pub fn renumber(client: &mut Client, draft: &mut Draft, sentence: &str, serial: usize) -> Duration {
    let at = draft.text.find(sentence).expect("every article has the sentence") + sentence.len();
    let change = draft.replace(at..at + DIGITS, &format!("2{serial:0width$}", width = DIGITS - 1));
    let start = Instant::now();
    client.change(draft, vec![change]);
    client.published(draft, |_| true);
    client.heard_at - start
}

fn sentence(rng: &mut Rng) -> String {
    let subjects = if rng.usize(..4) == 0 { PEOPLE } else { THINGS };
    let deed = DEEDS[rng.usize(..DEEDS.len())].replace('#', &rng.u32(2..100_000).to_string());
    format!("{} {deed}.", subjects[rng.usize(..subjects.len())])
}
