//! Converts between HTML and the text that it shows.

use html5gum::{DefaultEmitter, Token, Tokenizer};

pub(super) fn tokenize_html(html: &str) -> impl Iterator<Item = Token<usize>> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

/// Returns the text of `html` as it is copied from a browser, where a no-break space becomes a space.
pub(super) fn decode_html(html: &str) -> String {
    if !html.contains(['&', '<', '\u{a0}']) {
        return html.to_owned();
    }
    let strings = tokenize_html(html).filter_map(|token| match token {
        Token::String(string) => Some(String::from_utf8_lossy(&string).replace(['\u{a0}', '\n'], " ")),
        _ => None,
    });
    strings.collect()
}

pub(in crate::sheet) fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Returns `html` with its text from byte `index` on replaced by `content`. All tags are preserved.
pub(in crate::sheet) fn replace_html_text(html: &str, index: usize, content: &str) -> String {
    let (mut edited_html, mut offset, mut text_length) = (String::new(), 0, 0);
    let mut content = Some(escape_html(content));
    for token in tokenize_html(html) {
        let Token::String(string) = token else { continue };
        edited_html.push_str(&html[offset..string.span.start]);
        offset = string.span.end;
        let mut rest = &html[string.span.start..offset];
        while text_length < index && !rest.is_empty() {
            let (unit, remainder) = rest.split_at(measure_first_unit(rest));
            edited_html.push_str(unit);
            (text_length, rest) = (text_length + decode_html(unit).len(), remainder);
        }
        if !rest.is_empty() {
            edited_html.extend(content.take());
        }
    }
    edited_html + &html[offset..] + &content.unwrap_or_default()
}

/// Returns the byte length of the character reference or the character with which `html` starts.
fn measure_first_unit(html: &str) -> usize {
    match html.strip_prefix('&') {
        Some(name) => {
            let rest = name.trim_prefix('#').trim_start_matches(|c: char| c.is_ascii_alphanumeric());
            html.len() - rest.trim_prefix(';').len()
        }
        None => html.ceil_char_boundary(1),
    }
}
