//! The manual as plain pages. Each file keeps its place in the checkout, so links stay relative.

use std::collections::HashMap;
use std::fs;

use anyhow::{Context, Result};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

use super::{Files, POLICY, add_folder};
use crate::workspace::{crates, root};

/// The pages, and the pictures and data that they link to.
pub(super) fn files() -> Result<Files> {
    let read = |name: &str| fs::read(root().join(name)).with_context(|| name.to_owned());
    let mut sources = Files::new();
    add_folder(&root().join("docs"), "docs", &mut sources)?;
    sources.retain(|name, _| [".md", ".png", ".svg", ".json"].iter().any(|it| name.ends_with(it)));
    let readmes = crates()?.into_iter().map(|name| format!("crates/{name}/README.md"));
    for name in readmes.chain(["README.md", "README.ja.md", "CHANGELOG.md"].map(String::from)) {
        let text = read(&name)?;
        sources.insert(name, text);
    }

    let mut style = read("crates/mathgames-web/page/style/base.css")?;
    style.extend(include_bytes!("manual.css"));
    let logo = read("crates/mathgames-web/page/logo.svg")?;
    let mut files = Files::from([("style.css".into(), style), ("logo.svg".into(), logo)]);
    for (name, bytes) in &sources {
        let is_page = name.ends_with(".md");
        let bytes = if is_page {
            page(name, str::from_utf8(bytes)?, &sources).into()
        } else {
            bytes.clone()
        };
        files.insert(published(name), bytes);
    }
    Ok(files)
}

fn published(name: &str) -> String {
    name.strip_suffix(".md").map_or_else(|| name.to_owned(), |stem| format!("{stem}.html"))
}

fn page(name: &str, markdown: &str, sources: &Files) -> String {
    let mut events = Vec::from_iter(Parser::new_ext(markdown, Options::ENABLE_TABLES));
    let title = anchor_headings(&mut events).into_iter().next().unwrap_or_default();
    let mut is_link = false;
    events.retain_mut(|event| match event {
        Event::Start(Tag::Link { dest_url, .. }) => {
            let address = address(name, dest_url, sources);
            is_link = address.is_some();
            *dest_url = address.unwrap_or_default().into();
            is_link
        }
        Event::End(TagEnd::Link) => is_link,
        _ => true,
    });
    let title = markup([Event::Text(title.into())]);
    // The content policy allows no `style` attribute.
    let body = markup(events)
        .replace("<th style=\"text-align: ", "<th class=\"")
        .replace("<td style=\"text-align: ", "<td class=\"");
    let language = if name.ends_with(".ja.md") { "ja" } else { "en" };
    let top = "../".repeat(name.matches('/').count());
    format!(
        r#"<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{title}</title>
<link rel="icon" href="{top}logo.svg">
<link rel="stylesheet" href="{top}style.css">
<header><a href="{top}../"><img src="{top}logo.svg" alt="" width="32">mathgames</a></header>
<main>
{body}</main>
</html>
"#
    )
}

fn markup<'a>(events: impl IntoIterator<Item = Event<'a>>) -> String {
    let mut markup = String::new();
    html::push_html(&mut markup, events.into_iter());
    markup
}

/// Gives each heading the id that GitHub would, and returns their words.
fn anchor_headings(events: &mut [Event<'_>]) -> Vec<String> {
    let (mut headings, mut uses) = (Vec::new(), HashMap::new());
    let mut rest = events;
    while let [first, later @ ..] = rest {
        if let Event::Start(Tag::Heading { id, .. }) = first {
            let within =
                later.iter().take_while(|it| !matches!(it, Event::End(TagEnd::Heading(_))));
            let words = String::from_iter(within.filter_map(|event| match event {
                Event::Text(text) | Event::Code(text) => Some(&**text),
                _ => None,
            }));
            let mut anchor = words.to_lowercase().replace(' ', "-");
            anchor.retain(|c| c.is_alphanumeric() || c == '-' || c == '_');
            let earlier = *uses.entry(anchor.clone()).and_modify(|count| *count += 1).or_insert(0);
            *id = Some(if earlier == 0 { anchor } else { format!("{anchor}-{earlier}") }.into());
            headings.push(words);
        }
        rest = later;
    }
    headings
}

/// Where a link in the page `from` leads on the site, unless it is to a file that is not there.
fn address(from: &str, link: &str, sources: &Files) -> Option<String> {
    let (file, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
    if file.is_empty() || file.contains(':') {
        return Some(link.to_owned());
    }
    let mut steps = Vec::from_iter(from.split('/'));
    steps.pop();
    for step in file.split('/') {
        match step {
            ".." => _ = steps.pop()?,
            "." => {}
            _ => steps.push(step),
        }
    }
    sources.contains_key(&steps.join("/")).then(|| published(file) + fragment)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_has_anchors_and_only_links_that_work() {
        let sources = Files::from([("docs/web.md".into(), Vec::new())]);
        let text = "# `A` & b\n## C, d\n## C, d\n\
                    [web](../web.md#e) [source](../../src/lib.rs) [out](https://example.org/f.md)\n\n\
                    | g |\n|--:|\n| 1 |\n";
        let page = page("docs/guides/class.ja.md", text, &sources);
        for part in [
            r#"<html lang="ja">"#,
            "<title>A &amp; b</title>",
            r#"<h2 id="c-d">"#,
            r#"<h2 id="c-d-1">"#,
            r#"<a href="../web.html#e">web</a> source <a href="https://example.org/f.md">"#,
            r#"<td class="right">"#,
        ] {
            assert!(page.contains(part), "{part} is not in {page}");
        }
    }
}
