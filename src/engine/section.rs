//! One section, which is one story: what is read of it, what the rules propose, and what the judge accepts.

use super::layout::Paragraph;
use super::sentence::Sentence;
use super::{Passage, Proposal};
use crate::common::{Rule, Severity, cores};
use crate::judge::{Judge, Outcome, Verdict};
use crate::lexicon::{List, THRESHOLDS};
use crate::markup::BlockKind;
use crate::model::{Fact, Reading};
use crate::packs::Titles;
use crate::policy::house_style::Place;
use crate::policy::{Profile, Settings};
use crate::rules::{self, Candidate, Context, Position};
use crate::story::{Story, Told};
use crate::syntax::{Parse, overlap};

/// A dateline or a byline this short is not yet the opening.
const LONGEST_DATELINE: usize = 4;
/// Listed framing needs its story, which a short text may tell in one sentence within this many of it.
const AROUND_FRAMING: usize = 2;

pub struct Section<'a> {
    pub members: Vec<Member<'a>>,
    pub story: Story<'a>,
    settings: &'a Settings,
}

/// A sentence in its section.
pub struct Member<'a> {
    pub paragraph: &'a Paragraph,
    pub sentence: &'a Sentence,
    position: Position,
    /// Whether either pass is to read it.
    is_admitted: bool,
}

/// A candidate that is to be shown.
pub struct Accepted<'a> {
    pub section: &'a Section<'a>,
    pub member: &'a Member<'a>,
    pub candidate: Candidate,
    pub severity: Severity,
}

/// The sentences that are in a language that equa reads.
pub fn readable(paragraphs: &[Paragraph]) -> impl Iterator<Item = (&Paragraph, &Sentence)> {
    let paragraphs = paragraphs.iter().filter(|paragraph| paragraph.is_readable);
    let all = paragraphs.flat_map(|paragraph| {
        paragraph.prose.sentences.iter().map(move |sentence| (paragraph, sentence))
    });
    all.filter(|(_, sentence)| !sentence.is_foreign)
}

fn members(paragraphs: &[Paragraph]) -> Vec<Member<'_>> {
    let mut members = Vec::new();
    for paragraph in paragraphs.chunks(1) {
        let block = members.len()..members.len() + readable(paragraph).count();
        members.extend(readable(paragraph).zip(block.clone()).map(
            |((paragraph, sentence), index)| {
                let position = Position {
                    index,
                    block: block.clone(),
                    is_headline: paragraph.block.kind == BlockKind::Headline,
                    is_opening: false,
                    is_speech: paragraph.is_speech,
                    may_be_speech: paragraph.may_be_speech,
                };
                Member {
                    paragraph,
                    sentence,
                    position,
                    is_admitted: sentence.verdicts().first_pass,
                }
            },
        ));
    }
    let is_body = |member: &&mut Member| {
        !member.position.is_headline && member.sentence.words.len() > LONGEST_DATELINE
    };
    if let Some(opening) = members.iter_mut().find(is_body) {
        opening.position.is_opening = true;
    }
    members
}

impl<'a> Member<'a> {
    fn reading(&self) -> Option<&'a Reading> {
        self.sentence.reading_if(self.is_admitted)
    }

    fn told(&self) -> Told<'a> {
        let Sentence { words, mentions, cue, .. } = self.sentence;
        Told { words, mentions, reading: self.reading(), cue: *cue }
    }
}

impl<'a> Section<'a> {
    /// Builds the story from the first pass alone, and lets it admit further sentences.
    pub fn new(paragraphs: &'a [Paragraph], settings: &'a Settings, cores: usize) -> Self {
        let mut members = members(paragraphs);
        let story = Story::new(members.iter().map(Member::told).collect(), settings);
        // The filter knows nothing of the strict rules, whose wording is everywhere.
        let reads_all = settings.profile == Profile::Strict
            || settings
                .levels
                .keys()
                .any(|&rule| rule.is_strict() && settings.severity(rule).is_some());
        let admits = |Member { sentence, position, is_admitted, .. }: &Member| {
            let may_frame =
                sentence.verdicts().second_pass || position.is_headline || position.is_opening;
            let start = position.index.saturating_sub(AROUND_FRAMING);
            let mut near =
                members[start..].iter().take(position.index - start + 1 + AROUND_FRAMING);
            *is_admitted
                || may_frame && near.any(|member| rules::has_framing(&member.sentence.phrases))
                || reads_all
                || rules::is_admitted_by_story(
                    &story,
                    position.index,
                    &sentence.phrases,
                    Titles(&settings.titles),
                    may_frame,
                )
        };
        let admitted =
            cores::share(cores, &members, |some| Vec::from_iter(some.iter().map(admits)));
        for (member, is_admitted) in members.iter_mut().zip(admitted.concat()) {
            member.is_admitted = is_admitted;
        }
        Self { members, story, settings }
    }

    pub fn sentences(&self) -> impl Iterator<Item = &'a Sentence> {
        self.members.iter().map(|member| member.sentence)
    }

    pub fn admitted(&self) -> impl Iterator<Item = &'a Sentence> {
        self.members.iter().filter(|member| member.is_admitted).map(|member| member.sentence)
    }

    /// Takes in the second pass.
    pub fn complete(&mut self) {
        self.story.complete(self.members.iter().map(Member::reading));
        // Under a headline that names the attacker, or is of a follow-up, the opening breaks no news.
        if let Some(opening) = self.members.iter().position(|member| member.position.is_opening) {
            let is_follow_up =
                self.members[..opening].iter().any(|above| above.told().has(List::FollowUp));
            self.members[opening].position.is_opening =
                !is_follow_up && !self.story.names_attacker(0..opening);
        }
    }

    /// What the rules propose for a sentence, with the judge's verdict on each.
    fn weighed(&self, member: &Member, judge: &Judge) -> Vec<(Candidate, Verdict)> {
        let Member { paragraph, sentence, position, .. } = member;
        let Some(reading) = member.reading() else { return Vec::new() };
        let context = Context {
            sentence: Parse::new(&paragraph.block.text, &sentence.words, reading),
            mentions: &sentence.mentions,
            phrases: &sentence.phrases,
            story: &self.story,
            violence: self.story.violence_near(position.index),
            position,
            settings: self.settings,
        };
        let weighed = |mut candidate: Candidate| {
            let is_strict = self.settings.profile == Profile::Strict || candidate.rule.is_strict();
            let verdict =
                judge.weigh(candidate.rule, sentence.language(), &candidate.evidence, is_strict)?;
            rules::respect_quotation(&sentence.words, position, &mut candidate);
            candidate.is_proven &= verdict.probability >= THRESHOLDS.safe;
            Some((candidate, verdict))
        };
        rules::propose(&context).into_iter().filter_map(weighed).collect()
    }

    /// The candidates that the words alone settle.
    fn literal(&self, member: &Member) -> Vec<Candidate> {
        let (words, position) = (&member.sentence.words, &member.position);
        let is_in = |place| match place {
            Place::Anywhere => true,
            Place::Headline => position.is_headline,
            Place::Violence => self.story.violence_near(position.index).may_be_gender_based(),
        };
        let mut found = rules::house_style(words, self.settings, is_in);
        found.retain(|candidate| !rules::is_allowed(words, &candidate.words, self.settings));
        found.iter_mut().for_each(|candidate| rules::respect_quotation(words, position, candidate));
        found
    }

    pub fn accepted<'s>(&'s self, member: &'s Member<'s>, judge: &Judge) -> Vec<Accepted<'s>> {
        let mut weighed = self.weighed(member, judge);
        weighed.retain(|(candidate, verdict)| {
            verdict.outcome != Outcome::Nothing
                && (!candidate.is_strict_only || self.settings.profile == Profile::Strict)
        });
        // A hint never hides a finding.
        weighed.sort_by_key(|(candidate, verdict)| {
            verdict.outcome == Outcome::Hint || candidate.ceiling == Severity::Hint
        });
        let judged = weighed.into_iter().map(|(candidate, verdict)| match verdict.outcome {
            Outcome::Hint => Candidate { ceiling: Severity::Hint, is_proven: false, ..candidate },
            _ => candidate,
        });
        let accept = |candidate: Candidate| {
            let level = self.settings.severity(candidate.rule)?;
            let severity = candidate.level.unwrap_or(level).min(candidate.ceiling);
            Some(Accepted { section: self, member, candidate, severity })
        };
        let mut all = Vec::new();
        for one in self.literal(member).into_iter().chain(judged).filter_map(accept) {
            if !all.iter().any(|other| one.repeats(other)) {
                all.push(one);
            }
        }
        if member.sentence.has_placeholder {
            let unfilled = rules::unfilled_placeholders(&member.sentence.words);
            all.extend(unfilled.into_iter().filter_map(accept));
        }
        all
    }

    pub fn proposals(&self, judge: &Judge) -> Vec<Proposal> {
        let of_member = |member: &'_ Member<'a>| {
            let (block, sentence) = (&member.paragraph.block, member.sentence);
            self.weighed(member, judge).into_iter().map(move |(candidate, verdict)| Proposal {
                rule: candidate.rule,
                language: sentence.language(),
                range: block.source_range(crate::text::bytes(&sentence.words[candidate.words])),
                could_count: candidate.ceiling > Severity::Hint && !candidate.is_strict_only,
                evidence: candidate.evidence,
                probability: verdict.probability,
            })
        };
        self.members.iter().flat_map(of_member).collect()
    }

    pub fn passages(&self) -> impl Iterator<Item = Passage> {
        self.members.iter().filter_map(|member| {
            let (reading, block) = (member.reading()?, &member.paragraph.block);
            let is_scored =
                reading.tells_of_violence() && !reading.facts.says(Fact::OtherCause) && {
                    let violence = self.story.violence_near(member.position.index);
                    let is_her_story = violence.is_gender_based() && reading.frame.is_some();
                    let is_her_harm = reading.facts.says(Fact::Woman);
                    is_her_harm && reading.facts.says(Fact::Tie)
                        || violence.harms_woman() && (is_her_harm || is_her_story)
                };
            let is_sexual = reading.facts.says(Fact::Sexual);
            (is_scored || is_sexual).then(|| Passage {
                range: block.source_range(member.sentence.bytes()),
                text: block.text[member.sentence.bytes()].to_owned(),
                language: member.sentence.language(),
                is_headline: member.position.is_headline,
                frame: reading.frame.filter(|_| is_scored),
                construction: is_scored.then_some(reading.construction),
                intent: is_sexual.then_some(reading.intent),
                scores: is_scored.then_some(reading.scores),
            })
        })
    }
}

impl Accepted<'_> {
    /// One span gets one finding, and a hint adds nothing to what a sentence's framing has under its rule.
    fn repeats(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.candidate, &other.candidate);
        match ours.rule {
            // It is about what the text lacks, and not about these words.
            _ if [ours.rule, theirs.rule].contains(&Rule::Helpline) => false,
            Rule::VictimIdentity => overlap(&ours.words, &theirs.words),
            rule => {
                overlap(&ours.words, &theirs.words)
                    || rule == theirs.rule
                        && rule.is_about_violence()
                        && self.severity == Severity::Hint
            }
        }
    }
}
