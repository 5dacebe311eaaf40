use std::collections::BTreeMap;

use crate::common::Language::Italian;
use crate::packs::testing::{actives, typed};
use crate::packs::{self, Titles};
use crate::syntax::written::Written;

/// The sentence with the noun at `noun` made feminine, and whether that is beyond doubt.
fn feminine(notation: &str, noun: usize) -> (String, bool) {
    let written = Written::new(Italian, notation);
    let plan =
        packs::of(Italian).feminine(&written.parse(), Titles(&BTreeMap::new()), noun).unwrap();
    (typed(&written, &plan).unwrap(), plan.is_certain)
}

#[test]
fn what_follows_her_changes_and_nothing_else() {
    let notation = "Il/det/det/1 sindaco/noun/nsubj/4 si/pron/expl/4 è/aux/aux/4/fin detto/verb/root/4/part/=1 \
        soddisfatto/adj/xcomp/4/=1 e/cconj/cc/7 rende/verb/conj/4/fin noto/adj/xcomp/7 il/det/det/10 piano/noun/obj/7";
    assert_eq!(feminine(notation, 1).0, "La sindaca si è detta soddisfatta e rende noto il piano");
    let plain = "Il/det/det/1 sindaco/noun/nsubj/3 è/aux/aux/3/fin partito/verb/root/3/part/=1";
    assert_eq!(feminine(plain, 1), ("La sindaca è partita".into(), true));
}

#[test]
fn articles_and_clitics_elide() {
    let notation = "Un/det/det/1 avvocato/noun/root/1 italo-americano/adj/amod/1/=1 , lo/pron/obj/6/=1 \
        hanno/aux/aux/6/fin invitato/verb/parataxis/1/part/=1";
    assert_eq!(feminine(notation, 1).0, "Un'avvocata italo-americana, l'hanno invitata");
}

#[test]
fn another_noun_for_her_takes_its_article_along() {
    let notation = "del/adp/case/1 difensore/noun/root/1/=4 , l'/det/det/4 avvocato/noun/appos/1";
    assert_eq!(feminine(notation, 4).0, "della difensora, l'avvocata");
}

#[test]
fn the_tree_overrules_the_encoder_where_a_word_is_anothers() {
    let apart = "Per/adp/case/2 il/det/det/2/=4 cuoco/noun/obl/5/=4 il/det/det/4 pm/noun/nsubj/5 chiede/verb/root/5/fin";
    assert_eq!(feminine(apart, 4).0, "Per il cuoco la pm chiede");
    let object = "Il/det/det/1 pm/noun/nsubj/4 lo/pron/obj/4 ha/aux/aux/4/fin letto/verb/root/4/part/~1 \
        come/sconj/mark/6 previsto/verb/advcl/4/part/=1";
    assert_eq!(feminine(object, 1).0, "La pm lo ha letto come previsto");
}

#[test]
fn an_aside_in_brackets_stays_unless_the_tree_has_it_said_of_her() {
    let notation = "Il/det/det/1 sindaco/noun/nsubj/7 ( chi/pron/nsubj/5 lo/pron/obj/5/=1 sapeva/verb/parataxis/7/fin ) \
        parte/verb/root/7/fin";
    assert!(feminine(notation, 1).0.contains("chi lo sapeva"));
}

#[test]
fn an_abbreviation_keeps_one_stop() {
    assert_eq!(
        feminine("dal/adp/det/1 dott/noun/root/1 . Neri/propn/flat/1/name", 1).0,
        "dalla dott.ssa Neri"
    );
}

#[test]
fn a_word_in_doubt_is_left_for_the_writer_and_one_with_no_known_feminine_leaves_the_plan_uncertain()
{
    let ending =
        |last| format!("Il/det/det/1 ministro/noun/nsubj/2 risponde/verb/root/2/fin {last}");
    assert_eq!(feminine(&ending("piccato/adj/xcomp/2/=1"), 1).0, "La ministra risponde piccata");
    assert!(!feminine(&ending("zorglubo/adj/xcomp/2/=1"), 1).1);
    let doubtful = ending("piccato/adj/xcomp/2/~1");
    let left = packs::of(Italian).disagreeing(&Written::new(Italian, &doubtful).parse(), 1);
    assert!(!feminine(&doubtful, 1).1 && left.iter().any(|&(at, _)| at == 3));
}

const KILLED: &str = "Marta/propn/nsubj:pass/4/name Neri/propn/flat/0/name è/aux/aux/4/fin stata/aux/aux/4/part \
    uccisa/verb/root/4/part/fem dal/adp/case/6 marito/noun/obl:agent/4/attacker";

#[test]
fn a_named_victim_gets_the_cleft_and_then_the_plain_active() {
    assert_eq!(
        actives(Italian, &format!("{KILLED} a/adp/case/8 Lodi/propn/obl/4 ."), 4),
        [
            "A uccidere Marta Neri a Lodi è stato il marito.",
            "Il marito ha ucciso Marta Neri a Lodi."
        ]
    );
}

#[test]
fn what_is_said_of_him_stays_with_him_wherever_the_tree_hangs_it() {
    for attachment in ["acl/6", "advcl/4"] {
        assert_eq!(
            actives(Italian, &format!("{KILLED} , arrestato/verb/{attachment}/part/masc ."), 4),
            ["A uccidere Marta Neri è stato il marito, arrestato."]
        );
    }
}

#[test]
fn nothing_is_offered_where_other_words_lean_on_her_being_the_subject() {
    for rest in [
        "perché/sconj/mark/8 beveva/verb/advcl/4/fin",
        ", davanti/adv/advmod/4 a/adp/case/11 suo/det/det/11 padre/noun/obl/4",
        "o/cconj/cc/9 dal/adp/case/9 cognato/noun/conj/6",
    ] {
        assert_eq!(actives(Italian, &format!("{KILLED} {rest}"), 4), [""; 0], "{rest}");
    }
}

#[test]
fn a_clause_that_she_was_the_subject_of_stays_hers() {
    assert_eq!(
        actives(Italian, &format!("{KILLED} mentre/sconj/mark/8 dormiva/verb/advcl/4/fin"), 4),
        [
            "A uccidere Marta Neri mentre dormiva è stato il marito",
            "Il marito ha ucciso Marta Neri mentre dormiva"
        ]
    );
    let owned = "davanti/adv/advmod/4 a/adp/case/10 suo/det/det/10 padre/noun/obl/4";
    assert_eq!(
        actives(Italian, &format!("{KILLED} {owned}"), 4),
        ["A uccidere Marta Neri davanti a suo padre è stato il marito"]
    );
    let buried = "e/cconj/cc/8 sepolta/verb/conj/4/part/fem";
    assert_eq!(
        actives(Italian, &format!("{KILLED} {buried}"), 4)[1],
        "Il marito ha ucciso Marta Neri e lei è stata sepolta"
    );
    let joined = "ed/cconj/cc/9 è/aux/aux/9/fin morta/verb/conj/4/part/fem";
    assert_eq!(
        actives(Italian, &format!("{} {joined}", KILLED.replace("uccisa", "ferita")), 4),
        [
            "A ferire Marta Neri è stato il marito e lei è morta",
            "Il marito ha ferito Marta Neri e lei è morta"
        ]
    );
}

#[test]
fn an_ex_is_given_no_gender() {
    let notation = "È/aux/aux/2/fin stata/aux/aux/2/part accoltellata/verb/root/2/part/fem dall'/adp/case/4 ex/noun/obl:agent/2";
    assert_eq!(actives(Italian, notation, 2), ["L'ex l'ha accoltellata"]);
}

#[test]
fn a_headline_names_her_by_what_she_was_to_him_or_gives_her_an_article() {
    let headline = |noun| {
        format!(
            "{noun}/noun/root/0 uccisa/verb/acl/0/part/fem dal/adp/case/3 marito/noun/obl:agent/1"
        )
    };
    assert_eq!(actives(Italian, &headline("Donna"), 1), ["Uccide la moglie"]);
    assert_eq!(
        actives(Italian, &headline("Infermiera"), 1),
        ["A uccidere un'infermiera è stato il marito"]
    );
    assert_eq!(actives(Italian, &headline("Sorella"), 1), [""; 0]);
}

#[test]
fn a_reported_infinitive_becomes_a_clause() {
    let notation = "Ha/aux/aux/1/fin riferito/verb/root/1/part di/adp/mark/5 essere/aux/aux/5/inf stata/aux/aux/5/part \
        picchiata/verb/ccomp/1/part/fem dal/adp/case/7 marito/noun/obl:agent/5";
    assert_eq!(actives(Italian, notation, 5), ["Ha riferito che il marito l'aveva picchiata"]);
}

#[test]
fn two_attackers_are_named_together_and_she_may_follow_them() {
    let both = format!("{KILLED} e/cconj/cc/9 dalla/adp/case/9 suocera/noun/conj/6");
    assert_eq!(
        actives(Italian, &both, 4),
        [
            "A uccidere Marta Neri sono stati il marito e la suocera",
            "Il marito e la suocera hanno ucciso Marta Neri"
        ]
    );
    let after = "È/aux/aux/2/fin stata/aux/aux/2/part uccisa/verb/root/2/part/fem dal/adp/case/4 \
        marito/noun/obl:agent/2 una/det/det/6 donna/noun/nsubj:pass/2/victim";
    assert_eq!(actives(Italian, after, 2), ["È stato il marito a uccidere una donna"]);
}

#[test]
fn a_date_before_her_stays_where_it_is_and_counted_attackers_are_several() {
    let notation = "Nel/adp/case/1 2019/num/obl/6 la/det/det/3 donna/noun/nsubj:pass/6/victim è/aux/aux/6/fin \
        stata/aux/aux/6/part ferita/verb/root/6/part/fem da/adp/case/9 due/num/nummod/9 giovani/noun/obl:agent/6/attacker";
    assert_eq!(actives(Italian, notation, 6), ["Nel 2019 due giovani hanno ferito la donna"]);
}
