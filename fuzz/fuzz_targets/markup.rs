//! Source maps and ignore comments, in every format.
#![no_main]

#[path = "../../tests/markup/invariants.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|source: &str| {
    for format in invariants::FORMATS {
        invariants::check(source, format);
    }
});
