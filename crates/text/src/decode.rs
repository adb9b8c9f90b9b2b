//! Reads the encodings that editors and spreadsheets write.

/// A file's text, and how the file spelt it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded {
    /// The text, without a byte-order mark. Line ends are as they were.
    pub text: String,
    /// The encoding that was found.
    pub encoding: Encoding,
    /// Whether the file began with a byte-order mark.
    pub byte_order_mark: bool,
}

/// The encodings that [`decode`] tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// What Rust needs, and most programs write.
    Utf8,
    /// What Notepad calls "Unicode", and PowerShell's `>` writes.
    Utf16Le,
    /// What Notepad calls "Unicode big endian".
    Utf16Be,
    /// What Windows calls "ANSI" in western countries. Any bytes can be read as this.
    Windows1252,
}

/// Reads `bytes` as UTF-8, UTF-16 or, failing those, Windows-1252.
pub fn decode(bytes: &[u8]) -> Decoded {
    let (encoding, body) = match bytes {
        [0xEF, 0xBB, 0xBF, body @ ..] => (Encoding::Utf8, body),
        [0xFF, 0xFE, body @ ..] => (Encoding::Utf16Le, body),
        [0xFE, 0xFF, body @ ..] => (Encoding::Utf16Be, body),
        _ => (guess(bytes), bytes),
    };
    let decoder = match encoding {
        Encoding::Utf8 => encoding_rs::UTF_8,
        Encoding::Utf16Le => encoding_rs::UTF_16LE,
        Encoding::Utf16Be => encoding_rs::UTF_16BE,
        Encoding::Windows1252 => encoding_rs::WINDOWS_1252,
    };
    Decoded {
        text: decoder.decode_without_bom_handling(body).0.into_owned(),
        encoding,
        byte_order_mark: body.len() < bytes.len(),
    }
}

/// Code and tables are mostly ASCII, so in UTF-16 every other byte is mostly zero.
fn guess(bytes: &[u8]) -> Encoding {
    let mostly_zero_from = |start: usize| {
        let halves = bytes.iter().skip(start).step_by(2);
        halves.filter(|&&byte| byte == 0).count() > bytes.len() / 4
    };
    if mostly_zero_from(1) {
        Encoding::Utf16Le
    } else if mostly_zero_from(0) {
        Encoding::Utf16Be
    } else if str::from_utf8(bytes).is_ok() {
        Encoding::Utf8
    } else {
        Encoding::Windows1252
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let check = |bytes: &[u8], encoding, byte_order_mark| {
            let expected = Decoded {
                text: "é€ ok".to_string(),
                encoding,
                byte_order_mark,
            };
            assert_eq!(decode(bytes), expected);
        };
        check("é€ ok".as_bytes(), Encoding::Utf8, false);
        check("\u{feff}é€ ok".as_bytes(), Encoding::Utf8, true);
        check(b"\xe9\x80 ok", Encoding::Windows1252, false);
        check(b"\xff\xfe\xe9\0\xac\x20 \0o\0k\0", Encoding::Utf16Le, true);
        check(b"\xe9\0\xac\x20 \0o\0k\0", Encoding::Utf16Le, false);
        check(b"\xfe\xff\0\xe9\x20\xac\0 \0o\0k", Encoding::Utf16Be, true);
        check(b"\0\xe9\x20\xac\0 \0o\0k", Encoding::Utf16Be, false);
    }
}
