//! One `equa.toml`, and how an editor's settings are laid over it.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use super::phrases::Phrase;
use super::{ConfigError, Fault, Level, Person, Profile, Settings};
use crate::common::{Language, Rule};
use crate::policy::house_style::HouseStyle;

pub const FILE_NAME: &str = "equa.toml";

/// Settings for equa, shared by the editors and the command line.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(title = "equa.toml")]
pub struct Config {
    /// `strict` adds the rules on which newsrooms differ.
    profile: Profile,
    /// The language of equa's messages. Unset, it is the editor's or the system's.
    language: Option<Language>,
    /// The language of the texts. Unset, it is detected.
    text_language: Option<Language>,
    /// Files that are never checked, written as in `.gitignore`.
    #[schemars(with = "Vec<String>")]
    exclude: Vec<Spanned<String>>,
    /// Phrases in which nothing is flagged.
    allow: Vec<String>,
    /// Settings that a writer's editor may not override.
    locked: Vec<Lockable>,
    /// A level for a rule, whatever the profile.
    rules: BTreeMap<Rule, Level>,
    /// The newsroom's own titles, from masculine to feminine.
    #[schemars(with = "BTreeMap<String, String>")]
    titles: BTreeMap<Title, Title>,
    /// People whose gender the text may not show, or who ask for a title.
    people: Vec<Person>,
    /// The house style: wording that the desk does not use.
    #[schemars(with = "Vec<Phrase>")]
    phrases: HouseStyle,
    #[serde(skip)]
    excluded: Option<Gitignore>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Lockable {
    Profile,
    Rules,
    Language,
    TextLanguage,
    Allow,
    People,
    Titles,
    Phrases,
}

/// A title as words are looked up: in lower case, and never empty, which a fix would turn into a deletion.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Title(String);

impl<'de> Deserialize<'de> for Title {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match String::deserialize(deserializer)?.trim() {
            "" => Err(Fault::empty()),
            title => Ok(Self(title.to_lowercase())),
        }
    }
}

/// What an editor or the command line sets on top of a [`Config`].
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Overrides {
    pub profile: Option<Profile>,
    pub rules: Option<BTreeMap<Rule, Level>>,
    pub language: Option<Language>,
    pub text_language: Option<Language>,
    pub allow: Option<Vec<String>>,
    pub people: Option<Vec<Person>>,
    pub titles: Option<BTreeMap<Title, Title>>,
    pub phrases: Option<HouseStyle>,
}

impl Config {
    /// The nearest `equa.toml` at or above a file or folder, which need not exist.
    pub fn find(start: &Path) -> Option<PathBuf> {
        absolute(start).ancestors().map(|folder| folder.join(FILE_NAME)).find(|file| file.is_file())
    }

    pub fn load(path: &Path) -> Result<Self, ConfigError> {
        Self::parse(&Self::read(path)?, path)
    }

    pub fn read(path: &Path) -> Result<String, ConfigError> {
        std::fs::read_to_string(path).map_err(|error| ConfigError::of_file(path, &error))
    }

    /// Reads the text of the file at `path`, to whose folder the excludes are relative.
    pub fn parse(text: &str, path: &Path) -> Result<Self, ConfigError> {
        Self::finish(toml::from_str(text), text, path)
    }

    pub(super) fn finish(
        parsed: Result<Self, toml::de::Error>,
        text: &str,
        path: &Path,
    ) -> Result<Self, ConfigError> {
        let mut config = parsed.map_err(|error| ConfigError::of_toml(path, text, &error))?;
        let mistake = |span| ConfigError::new(path, text, span, Fault::Pattern);
        let mut patterns = GitignoreBuilder::new(absolute(&path.join("..")));
        for pattern in &config.exclude {
            patterns
                .add_line(None, pattern.get_ref())
                .map_err(|_| mistake(Some(pattern.span())))?;
        }
        config.excluded = Some(patterns.build().map_err(|_| mistake(None))?);
        Ok(config)
    }

    /// Whether a file or folder, or a folder above it, is excluded.
    pub fn excludes(&self, path: &Path) -> bool {
        self.excluded.as_ref().is_some_and(|patterns| {
            absolute(path).strip_prefix(patterns.path()).is_ok_and(|inside| {
                patterns.matched_path_or_any_parents(inside, path.is_dir()).is_ignore()
            })
        })
    }

    pub fn locks(&self, setting: Lockable) -> bool {
        self.locked.contains(&setting)
    }

    /// The settings in force: single values are replaced, lists and tables added to.
    pub fn settings(&self, overrides: &Overrides, fallback: Language) -> Settings {
        let people = joined(&self.people, self.unlocked(Lockable::People, &overrides.people));
        let mut by_name: BTreeMap<String, Person> = BTreeMap::new();
        for person in people {
            let known = by_name.entry(person.name.clone()).or_insert_with(|| person.clone());
            known.learn(person);
        }
        let phrases = self.unlocked(Lockable::Phrases, &overrides.phrases);
        let titles = joined(&self.titles, self.unlocked(Lockable::Titles, &overrides.titles));
        let language = self.unlocked(Lockable::Language, &overrides.language);
        let text_language = self.unlocked(Lockable::TextLanguage, &overrides.text_language);
        Settings {
            profile: self.unlocked(Lockable::Profile, &overrides.profile).unwrap_or(self.profile),
            levels: joined(&self.rules, self.unlocked(Lockable::Rules, &overrides.rules)),
            message_language: language.or(self.language).unwrap_or(fallback),
            text_language: text_language.or(self.text_language),
            allowed: joined(&self.allow, self.unlocked(Lockable::Allow, &overrides.allow)),
            people: by_name.into_values().collect(),
            titles: titles
                .into_iter()
                .map(|(masculine, feminine)| (masculine.0, feminine.0))
                .collect(),
            house_style: self.phrases.and(&phrases.unwrap_or_default()),
        }
    }

    fn unlocked<T: Clone>(&self, setting: Lockable, value: &Option<T>) -> Option<T> {
        value.clone().filter(|_| !self.locks(setting))
    }
}

/// The JSON Schema of `equa.toml`, in the draft that TOML editors read.
pub fn schema() -> String {
    let schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<Config>();
    format!("{:#}\n", schema.as_value())
}

fn joined<C: Clone + IntoIterator + Extend<C::Item>>(base: &C, more: Option<C>) -> C {
    let mut all = base.clone();
    all.extend(more.into_iter().flatten());
    all
}

/// Resolves `..` without the disk, so that a link or an unsaved file belongs where it is named.
fn absolute(path: &Path) -> PathBuf {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    whole.components().fold(PathBuf::new(), |mut resolved, part| {
        if part == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(part);
        }
        resolved
    })
}
