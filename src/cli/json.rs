//! Results as JSON, written straight from their structs as a stream.

use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter, PrettyFormatter};
use std::io::{self, BufWriter, Write};

/// What lies deeper than this goes on one line, which halves a large result.
const DEEPEST_INDENT: usize = 4;

pub fn write(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    let layout = Layout {
        pretty: PrettyFormatter::new(),
        depth: 0,
    };
    value.serialize(&mut serde_json::Serializer::with_formatter(
        &mut out, layout,
    ))?;
    out.write_all(b"\n")?;
    out.flush()
}

struct Layout {
    pretty: PrettyFormatter<'static>,
    depth: usize,
}

/// Hands a piece of punctuation to the formatter for its depth, which it may open or close.
macro_rules! by_depth {
    ($($method:ident($($first:ident)?) opens $opens:literal closes $closes:literal;)*) => {$(
        fn $method<W: ?Sized + Write>(&mut self, out: &mut W $(, $first: bool)?) -> io::Result<()> {
            let depth = self.depth + $opens;
            self.depth = depth - $closes;
            if depth > DEEPEST_INDENT {
                CompactFormatter.$method(out $(, $first)?)
            } else {
                self.pretty.$method(out $(, $first)?)
            }
        }
    )*};
}

impl Formatter for Layout {
    by_depth! {
        begin_array() opens 1 closes 0;
        begin_array_value(first) opens 0 closes 0;
        end_array_value() opens 0 closes 0;
        end_array() opens 0 closes 1;
        begin_object() opens 1 closes 0;
        begin_object_key(first) opens 0 closes 0;
        begin_object_value() opens 0 closes 0;
        end_object_value() opens 0 closes 0;
        end_object() opens 0 closes 1;
    }

    /// JSON escapes only the first 32 control characters; the rest can steer a terminal too.
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut written = 0;
        for (at, control) in text
            .char_indices()
            .filter(|(_, letter)| letter.is_control())
        {
            write!(out, "{}\\u{:04x}", &text[written..at], u32::from(control))?;
            written = at + control.len_utf8();
        }
        out.write_all(&text.as_bytes()[written..])
    }
}
