//! equa's own words, in each language of its interface.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::common::Language;

macro_rules! messages {
    ($code:literal) => {
        [
            include_str!(concat!("../locales/", $code, "/cli.ftl")),
            include_str!(concat!("../locales/", $code, "/files.ftl")),
            include_str!(concat!("../locales/", $code, "/report.ftl")),
            include_str!(concat!("../locales/", $code, "/rewrites.ftl")),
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
