//! What site generators, note apps and templates add to Markdown and HTML.

use equa::markup::Format::{self, Html, Markdown, Mdx, Pasted, Plain};
use equa::markup::parse;

use crate::{blocks, reads};

#[test]
fn a_name_in_a_wikilink_a_span_or_a_highlight_stays_in_its_sentence() {
    for name in ["[[Ada Neri]]", "[[Chi è|Ada Neri]]", "[Ada Neri]{.smallcaps}", "==Ada Neri=="] {
        reads(Markdown, &format!("Il sindaco {name} parla."), &["Il sindaco Ada Neri parla."]);
    }
    reads(Mdx, "Il sindaco <Link to={a}>Ada Neri</Link> parla.", &["Il sindaco Ada Neri parla."]);
}

#[test]
fn a_construct_that_is_named_as_a_quotation_is_one() {
    for (format, open, close) in [
        (Markdown, "{{< quote author=\"Riva\" >}}\n", "\n{{< /quote >}}\n"),
        (Markdown, "{% blockquote Riva %}", "{% endblockquote %} "),
        (Markdown, "::: {.pullquote}\n", "\n:::\n"),
        (Markdown, "!!! quote\n\n    ", "\n\n"),
        (Markdown, "> [!quote]\n> ", "\n\n"),
        (Markdown, "<Quote>\n\n", "\n\n</Quote>\n\n"),
        (Mdx, "<Quote author=\"Riva\">\n  ", "\n</Quote>\n"),
        (Html, "[quote=Riva]", "[/quote] "),
        (Html, "<figure class='wp-block-pullquote'><p>", "</figure>"),
    ] {
        reads(format, &format!("Uno.\n\n{open}Due.{close}Tre."), &["Uno.", "> Due.", "Tre."]);
    }
}

#[test]
fn struck_out_text_and_a_template_s_comments_and_code_are_not_prose() {
    for (format, left_out) in [
        (Markdown, "~~il *ministro*~~"),
        (Markdown, "<del>il ministro</del>"),
        (Markdown, "{--il ministro--}"),
        (Markdown, "{% comment %}il ministro{% endcomment %}"),
        (Html, "<s>il <b>ministro</b></s>"),
        (Html, "<span style='text-decoration: line-through'>il ministro</span>"),
    ] {
        reads(format, &format!("Firma {left_out} la ministra."), &["Firma la ministra."]);
    }
    for (open, close) in [("{% highlight text %}", "{% endhighlight %}"), ("%%", "%%")] {
        reads(Markdown, &format!("{open}\nUno.\n\nDue.\n{close}\nTre."), &["Tre."]);
    }
    reads(Mdx, "<Highlight>Uno.</Highlight>", &["Uno."]);
    reads(Markdown, "`{% comment %}` Uno. `{% endcomment %}`.", &["□ Uno. □."]);
}

#[test]
fn indented_prose_is_not_taken_for_code() {
    reads(
        Markdown,
        "!!! note \"Uno\"\n\n    Due\n    tre.\n\nVia.\n\n    codice",
        &["Uno", "Due tre.", "Via."],
    );
    reads(Markdown, "Uno.[^1]\n\n[^1]: Due.\n\n    Tre.", &["Uno.", "Due.", "Tre."]);
    reads(Mdx, "<Card>\n    ## Uno\n    Due.\n    - Tre\n</Card>", &["# Uno", "Due.", "Tre"]);
    reads(Pasted, "\tUno.\n\n\tDue\n\ttre.\n\n```\n\tcodice\n```", &["Uno.", "Due tre."]);
}

#[test]
fn a_callout_is_the_writer_s_own_prose() {
    reads(
        Markdown,
        "> [!NOTE]\n> Uno.\n>\n> > Due.\n\n> [!info] Tre.",
        &["Uno.", "> Due.", "Tre."],
    );
}

#[test]
fn the_captions_of_shortcodes_and_components_are_read() {
    reads(Markdown, "{{< figure src=\"a.jpg\" caption=\"L'ha detto.\" >}}", &["L'ha detto."]);
    reads(Mdx, "<Figure\n  id='title=\"no\"'\n  title='Uno.'\n/>\n\nDue.", &["Uno.", "Due."]);
}

#[test]
fn an_omitted_end_tag_hides_nothing() {
    reads(Html, "<p><ruby>漢<rt>kan</ruby> Uno.</p>", &["漢 Uno."]);
    reads(Html, "<svg><title/></svg><script src=a /><p>Uno <s>due<p>Tre.", &["Uno", "Tre."]);
}

#[test]
fn sites_and_files_are_masked_and_hashtags_silenced() {
    reads(Plain, "Su avvocatessa.it, in foto_sindaco.jpg. Fine.Poi.", &["Su □, in □. Fine.Poi."]);
    let source = "Segui #avvocatessa e @vigilessa, poetessa.";
    let suppressions = parse(source, Markdown).unwrap().suppressions;
    let silenced = source.match_indices("essa").map(|(at, _)| suppressions.silences("a", at));
    assert_eq!(silenced.collect::<Vec<_>>(), [true, true, false]);
}

#[test]
fn a_block_has_the_language_that_is_declared_nearest_to_it() {
    let languages = |format: Format, source: &str| -> Vec<String> {
        blocks(source, format).into_iter().map(|b| b.language.unwrap_or_default()).collect()
    };
    let page = "<html lang=en><p>A<div lang=it><p>B<p lang=es>C<div>D</div></div>\
                <ul><li lang=fr>E<li>F</ul><p><i lang=de>G g g</i> g";
    assert_eq!(languages(Html, page), ["en", "it", "es", "it", "fr", "en", "de"]);
    let post = "---\ntitle: A\nlang: it\n---\n<div lang=en>\n\nB <i lang=es>b\n\nC\n\n</div>\n\nD";
    assert_eq!(languages(Markdown, post), ["it", "en", "en", "it"]);
    assert_eq!(languages(Html, "<html lang='{{ site.lang }}'>A"), [""]);
}
