//! The ways to say "I meant it", from the narrowest to the widest. Each title says how far it reaches.

use std::ops::Range;

use tower_lsp_server::ls_types::{CodeAction, CodeActionKind};

use super::commands::{self, AMEND, DISMISS, Decision, RESTORE, Spot, command};
use super::document::Checked;
use super::session::{Keeping, Session};
use crate::common::{Finding, Rule};
use crate::settings::Amendment;
use crate::{explanation, markup};

/// Allowing the flagged words would excuse them for every other woman, or put a victim's name in a shared file.
const NOT_BY_PHRASE: [&str; 3] = ["masculine-title", "victim-identity", "helpline"];

pub fn of(session: &Session, checked: &Checked, finding: &Finding) -> Vec<CodeAction> {
    if !commands::may_dismiss(finding.rule) {
        return Vec::new();
    }
    let Checked { draft, source, .. } = checked;
    let this_one = on_spot(checked, DISMISS, "action-dismiss", finding.rule, &finding.range);
    let comment =
        markup::ignore_comment(source, draft.format, finding.range.start, finding.rule.id());
    let paragraph = comment.map(|edit| CodeAction {
        edit: Some(session.editor.workspace_edit(draft, source, &[edit])),
        ..quick_fix(about_rule(checked, "action-ignore", finding.rule))
    });
    let amendments = amendments(checked, finding).filter_map(|(action, amendment)| {
        let reach = match session.keeping(&draft.uri, &amendment) {
            Keeping::Locked => return None,
            Keeping::File(_) => "action-for-everyone",
            Keeping::Session | Keeping::OverOwnSettings => "action-for-me",
        };
        let title = draft.language().say_with(reach, [("action", action.into())]);
        let decision = Decision { uri: draft.uri.clone(), amendment };
        Some(CodeAction { command: Some(command(&title, AMEND, decision)), ..quick_fix(title) })
    });
    [this_one].into_iter().chain(paragraph).chain(amendments).collect()
}

/// Takes back the dismissal of one finding.
pub fn undoing(checked: &Checked, rule: Rule, range: &Range<usize>) -> CodeAction {
    on_spot(checked, RESTORE, "action-restore", rule, range)
}

fn amendments(checked: &Checked, finding: &Finding) -> impl Iterator<Item = (String, Amendment)> {
    let language = checked.draft.language();
    let her_title = finding.subject.clone().and_then(|subject| {
        let (name, title) = (subject.name, subject.title?);
        let words = [("name", name.as_str().into()), ("title", title.as_str().into())];
        Some((
            language.say_with("action-prefers", words),
            Amendment::PrefersMasculine { name, title },
        ))
    });
    let phrase = checked.analysis.prose(&finding.range);
    let allow = phrase.filter(|_| !NOT_BY_PHRASE.contains(&finding.rule.id())).map(|phrase| {
        let title = language.say_with("action-allow", [("phrase", phrase.into())]);
        (title, Amendment::AllowPhrase(phrase.to_owned()))
    });
    let turn_off =
        (about_rule(checked, "action-turn-off", finding.rule), Amendment::TurnOff(finding.rule));
    her_title.into_iter().chain(allow).chain([turn_off])
}

fn on_spot(
    checked: &Checked,
    name: &str,
    id: &str,
    rule: Rule,
    range: &Range<usize>,
) -> CodeAction {
    let draft = &checked.draft;
    let title = about_rule(checked, id, rule);
    let range = draft.text.range(range);
    let spot = Spot { uri: draft.uri.clone(), version: draft.version, rule, range };
    CodeAction { command: Some(command(&title, name, spot)), ..quick_fix(title) }
}

fn about_rule(checked: &Checked, id: &str, rule: Rule) -> String {
    let language = checked.draft.language();
    language.say_with(id, [("rule", explanation::summary(rule, language).into())])
}

fn quick_fix(title: String) -> CodeAction {
    CodeAction { title, kind: Some(CodeActionKind::QUICKFIX), ..CodeAction::default() }
}
