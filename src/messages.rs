//! equa's own words, in each language of its interface.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::common::{Finding, Fix, Language, Note, Wording};

/// A message names a fix that is no longer than this, in characters.
const LONGEST_FIX_IN_MESSAGE: usize = 48;

macro_rules! messages {
    ($code:literal) => {
        [
            include_str!(concat!("../locales/", $code, "/cli.ftl")),
            include_str!(concat!("../locales/", $code, "/files.ftl")),
            include_str!(concat!("../locales/", $code, "/report.ftl")),
            include_str!(concat!("../locales/", $code, "/rules.ftl")),
            include_str!(concat!("../locales/", $code, "/scores.ftl")),
            include_str!(concat!("../locales/", $code, "/server.ftl")),
        ]
    };
}

impl Language {
    pub fn of_system() -> Self {
        sys_locale::get_locale().and_then(|tag| Self::from_tag(&tag)).unwrap_or_default()
    }

    /// The message `id`, or the attribute `id.attribute`, from `locales/`.
    pub fn say(self, id: &str) -> String {
        self.say_with(id, [])
    }

    pub fn say_with<const N: usize>(self, id: &str, args: [(&str, FluentValue); N]) -> String {
        let bundle = self.bundle();
        let pattern = match id.split_once('.') {
            Some((id, part)) => {
                bundle.get_message(id).and_then(|m| m.get_attribute(part)).map(|a| a.value())
            }
            None => bundle.get_message(id).and_then(|message| message.value()),
        };
        debug_assert!(pattern.is_some(), "locales/{} lacks {id}", self.code());
        let args = FluentArgs::from_iter(args);
        pattern.map_or_else(
            || id.to_owned(),
            |pattern| bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned(),
        )
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] =
            [const { OnceLock::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| {
            let locale = self.code().parse().expect("a language code is a locale");
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            bundle.set_use_isolating(false);
            let files = match self {
                Self::Italian => messages!("it"),
                Self::English => messages!("en"),
            };
            for file in files {
                let messages = FluentResource::try_new(file.to_owned()).expect("locales parse");
                bundle.add_resource(messages).expect("message ids are unique");
            }
            bundle
        })
    }
}

impl Finding {
    /// Plain text that may quote the draft: escape it for wherever it is shown.
    pub fn message(&self, language: Language) -> String {
        let own = language
            .say_with(&format!("{}.message", self.rule), [("found", self.found.as_str().into())]);
        let fix =
            self.fixes.first().filter(|_| !self.rule.is_about_violence()).and_then(
                |fix| match &fix.wording {
                    Wording::New(new) if new.chars().count() <= LONGEST_FIX_IN_MESSAGE => {
                        Some(language.say_with("note-fix", [("fix", new.as_str().into())]))
                    }
                    _ => None,
                },
            );
        let name = self.subject.as_ref().map_or("", |subject| &subject.name);
        let note = self.note.as_ref().map(|note| match note {
            Note::Quoted => language.say("note-quoted"),
            Note::AsksForMasculine => {
                language.say_with("note-asks-for-masculine", [("name", name.into())])
            }
            Note::MayAgree => {
                language.say_with("may-agree", [("found", self.found.as_str().into())])
            }
            Note::RapeMyth => language.say(&format!("myth-{}", self.rule)),
            Note::Desk(words) => words.clone(),
        });
        let parts = match &self.note {
            // These say it all.
            Some(Note::MayAgree | Note::Desk(_)) => [note, fix, None],
            _ => [Some(own), fix, note],
        };
        Vec::from_iter(parts.into_iter().flatten()).join(" ")
    }
}

impl Fix {
    pub fn title(&self, language: Language) -> String {
        match &self.wording {
            Wording::New(new) => new.clone(),
            Wording::Without(gone) => {
                language.say_with("fix-delete", [("found", gone.as_str().into())])
            }
        }
    }
}
