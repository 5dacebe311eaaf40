//! Evidence in, the probability that an editor would agree out. Its numbers are in `judge.tsv`.

mod evidence;

use rustc_hash::FxHashMap;
use strum::EnumCount;

use crate::common::{Language, Rule};
use crate::lexicon::rows;
use crate::model::sigmoid;
pub use evidence::{Evidence, Sign};

pub struct Judge(FxHashMap<(Rule, Language), Scale>);

/// How one rule is weighed in one language.
struct Scale {
    /// The probabilities from which it is a finding, a hint, and a finding under the strict profile.
    finding: f32,
    hint: f32,
    strict: f32,
    bias: f32,
    weights: [f32; Sign::COUNT],
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Verdict {
    pub probability: f32,
    pub outcome: Outcome,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Nothing,
    Hint,
    Finding,
}

impl Judge {
    /// Gives the line that it cannot read as its error.
    pub fn parse(table: &str) -> Result<Self, String> {
        let row = |[rule, language, finding, hint, strict, bias, signs]: [&str; 7]| {
            let mut weights = [0.0; Sign::COUNT];
            for (sign, weight) in
                signs.split_whitespace().map(|pair| pair.split_once('=').unwrap_or((pair, "")))
            {
                weights[sign.parse::<Sign>().ok()? as usize] = weight.parse().ok()?;
            }
            let [finding, hint, strict, bias] =
                [finding, hint, strict, bias].map(|number| number.parse().ok());
            let scale =
                Scale { finding: finding?, hint: hint?, strict: strict?, bias: bias?, weights };
            Some(((rule.parse().ok()?, Language::from_tag(language)?), scale))
        };
        rows(table)
            .map(|cells| row(cells).ok_or_else(|| cells.join(" ")))
            .collect::<Result<_, _>>()
            .map(Self)
    }

    /// `None` for a rule that the language does not have.
    pub fn weigh(
        &self,
        rule: Rule,
        language: Language,
        evidence: &Evidence,
        is_strict: bool,
    ) -> Option<Verdict> {
        let scale = self.0.get(&(rule, language))?;
        if evidence.has(Sign::Settled) {
            return Some(Verdict {
                probability: evidence.get(Sign::Settled),
                outcome: Outcome::Finding,
            });
        }
        let weighed =
            evidence.features().map(|(sign, feature)| scale.weights[sign as usize] * feature);
        let probability = sigmoid(scale.bias + weighed.sum::<f32>());
        let outcome = match probability {
            _ if probability >= if is_strict { scale.strict } else { scale.finding } => {
                Outcome::Finding
            }
            _ if probability >= scale.hint => Outcome::Hint,
            _ => Outcome::Nothing,
        };
        Some(Verdict { probability, outcome })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: &str = "euphemism\tit\t0.85\t0.5\t0.3\t-1\ttagger=1 sure=3\n";

    fn outcome(tagger: f32, is_sure: bool, is_strict: bool) -> Outcome {
        let mut evidence = Evidence::default();
        evidence.set(Sign::Tagger, tagger);
        evidence.set(Sign::Sure, is_sure.into());
        Judge::parse(TABLE)
            .unwrap()
            .weigh(Rule::Euphemism, Language::Italian, &evidence, is_strict)
            .unwrap()
            .outcome
    }

    #[test]
    fn a_finding_needs_its_signs_to_agree_and_the_strict_profile_needs_less() {
        assert_eq!(outcome(0.6, false, false), Outcome::Nothing);
        assert_eq!(outcome(0.9, false, false), Outcome::Hint);
        assert_eq!(outcome(0.6, true, false), Outcome::Finding);
        assert_eq!(outcome(0.6, false, true), Outcome::Finding);
    }

    #[test]
    fn a_rule_with_no_row_is_not_the_languages_and_an_unknown_sign_is_refused() {
        let judge = Judge::parse(TABLE).unwrap();
        assert_eq!(
            judge.weigh(Rule::Euphemism, Language::English, &Evidence::default(), true),
            None
        );
        assert!(
            Judge::parse(&TABLE.replace("sure", "surely"))
                .is_err_and(|line| line.contains("surely"))
        );
    }
}
