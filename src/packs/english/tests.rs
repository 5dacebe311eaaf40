use crate::common::Language::English;
use crate::packs::testing::actives;

#[test]
fn she_stays_before_her_relation_and_he_is_given_no_sex() {
    let notation = "A/det/det/2 28-year-old/adj/amod/2 woman/noun/nsubj:pass/4 was/aux/aux/4/fin killed/verb/root/4/part \
        by/adp/case/7 her/pron/det:poss/7 partner/noun/obl:agent/4 in/adp/case/9 Leeds/propn/obl/4 .";
    assert_eq!(
        actives(English, notation, 4),
        ["A 28-year-old woman's partner killed her in Leeds."]
    );
}

#[test]
fn a_pronoun_and_a_hedge_keep_their_places() {
    let notation = "She/pron/nsubj:pass/3 was/aux/aux/3/fin allegedly/adv/advmod/3 beaten/verb/root/3/part \
        by/adp/case/6 Tom/propn/compound/6/name Harlow/propn/obl:agent/3/name";
    assert_eq!(actives(English, notation, 3), ["Tom Harlow allegedly beat her"]);
}

#[test]
fn a_denial_or_a_phrase_that_leans_on_her_gets_no_rewrite() {
    let denied = "She/pron/nsubj:pass/3 was/aux/aux/3/fin not/adv/advmod/3 killed/verb/root/3/part by/adp/case/5 Tom/propn/obl:agent/3/name";
    let leaning = "She/pron/nsubj:pass/2 was/aux/aux/2/fin killed/verb/root/2/part by/adp/case/4 Tom/propn/obl:agent/2/name \
        after/sconj/mark/6 leaving/verb/advcl/2/ger";
    assert_eq!([actives(English, denied, 3), actives(English, leaning, 2)], [[""; 0]; 2]);
}

#[test]
fn he_stays_in_his_place_where_his_description_speaks_of_her() {
    let notation = "Ann/propn/nsubj:pass/2/name was/aux/aux/2/fin attacked/verb/root/2/part by/adp/case/5 a/det/det/5 \
        man/noun/obl:agent/2 she/pron/nsubj/7 knew/verb/acl:relcl/5/fin";
    assert_eq!(actives(English, notation, 2), ["The person who attacked Ann was a man she knew"]);
}

#[test]
fn a_number_makes_the_verb_plural_unless_it_is_one() {
    let by = |count, noun| {
        let notation = format!(
            "Ann/propn/nsubj:pass/3/name has/aux/aux/3/fin been/aux/aux/3/part attacked/verb/root/3/part \
            by/adp/case/6 {count}/num/nummod/6 {noun}/noun/obl:agent/3/attacker"
        );
        actives(English, &notation, 3)
    };
    assert_eq!(by("one", "man"), ["One man has attacked Ann"]);
    assert_eq!(by("two", "men"), ["Two men have attacked Ann"]);
}
