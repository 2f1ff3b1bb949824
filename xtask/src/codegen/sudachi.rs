//! The nouns in SudachiDict's compiled dictionary.

use std::fs;

use anyhow::{Context, Result, ensure};

const INSTALL: &str = "pip install --no-deps --target target/sudachi sudachidict-core==20250825";
const FILE: &str = "target/sudachi/sudachidict_core/resources/system.dic";
/// What the file starts with, in the one layout that this reads.
const MAGIC: u64 = 0xce9f_011a_9239_4434;
const HEADER_BYTES: usize = 272;

/// The reading of each common noun, in katakana but for a few.
pub(super) fn common_nouns() -> Result<Vec<String>> {
    let bytes = fs::read(crate::root().join(FILE))
        .with_context(|| format!("cannot read {FILE}; run `{INSTALL}`"))?;
    ensure!(bytes.starts_with(&MAGIC.to_le_bytes()), "{FILE} is another version; run `{INSTALL}`");
    let mut file = Cursor(&bytes[HEADER_BYTES..]);
    // A part of speech has six levels.
    let is_wanted: Vec<bool> =
        (0..file.number(2)).map(|_| [(); 6].map(|()| file.text())[1] == "普通名詞").collect();
    let costs = file.number(2) * file.number(2);
    file.take(2 * costs);
    // The trie, and the table of word ids.
    for unit in [4, 1] {
        let length = file.number(4);
        file.take(unit * length);
    }
    let words = file.number(4);
    file.take(6 * words);
    let noun = |_| {
        let mut entry = Cursor(&bytes[file.number(4)..]);
        let (surface, _key_length, part) = (entry.text(), entry.length(), entry.number(2));
        is_wanted[part].then(|| {
            let (_normal_form, _plain_form, reading) = (entry.text(), entry.take(4), entry.text());
            if reading.is_empty() { surface } else { reading }
        })
    };
    Ok((0..words).filter_map(noun).collect())
}

struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    fn take(&mut self, count: usize) -> &'a [u8] {
        self.0.split_off(..count).expect("the dictionary is whole")
    }

    fn number(&mut self, bytes: usize) -> usize {
        self.take(bytes).iter().rfold(0, |number, &byte| number << 8 | usize::from(byte))
    }

    /// One byte, or two if its top bit is set.
    fn length(&mut self) -> usize {
        match self.number(1) {
            short @ ..0x80 => short,
            high => (high & 0x7f) << 8 | self.number(1),
        }
    }

    fn text(&mut self) -> String {
        let length = self.length();
        encoding_rs::UTF_16LE.decode_without_bom_handling(self.take(2 * length)).0.into_owned()
    }
}
