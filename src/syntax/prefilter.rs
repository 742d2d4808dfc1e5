//! Byte-level tests that let most lines skip tokenization and UTF-8 decoding.

/// Returns `false` only if `line` does not start with a block or clause keyword.
#[inline(always)]
pub(super) fn may_start_block(line: &str) -> bool {
    match line.as_bytes() {
        [a @ b'!'..=b'~', b, c, ..] => {
            matches!(
                &[*a, *b, *c],
                b"for"
                    | b"For"
                    | b"FOR"
                    | b"whi"
                    | [b'i', b'f', _]
                    | b"cla"
                    | b"def"
                    | b"try"
                    | b"wit"
                    | b"mat"
                    | b"eli"
                    | b"els"
                    | b"exc"
                    | b"fin"
            )
        }
        _ => true,
    }
}

/// Returns `false` only if `line` starts with neither a colon nor a command alias, such as `help`.
#[inline(always)]
pub(crate) fn may_start_command(line: &str) -> bool {
    // Setting bit 0x20 converts an ASCII letter to lowercase.
    line.bytes()
        .next()
        .is_some_and(|byte| matches!(byte | 0x20, b':' | b'h' | b'q' | b'e' | ..=b'/' | 0x80..))
}

/// Returns the number of leading ASCII letters, digits and underscores in `input`.
#[inline(always)]
pub(super) fn count_ascii_word_bytes(input: &str) -> usize {
    input.bytes().position(|byte| !ASCII_WORD_BYTE_TABLE[usize::from(byte)]).unwrap_or(input.len())
}

const ASCII_WORD_BYTE_TABLE: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0u8);
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
        byte += 1;
    }
    table
};

/// Returns `true` only if `line` leaves no bracket open. A string or a comment may hide a bracket.
pub(super) fn has_only_closed_brackets(line: &str) -> bool {
    let depth = line.bytes().try_fold(0_usize, |depth, byte| match byte {
        b'(' | b'[' => Some(depth + 1),
        b')' | b']' => Some(depth.saturating_sub(1)),
        b'"' | b'\'' | b'#' | 0x80.. => None,
        _ => Some(depth),
    });
    depth.map_or_else(|| !line.contains(['(', '[']), |depth| depth == 0)
}
