//! Fuzzes the loader, with each text as it is and behind a mended checksum.
#![no_main]

#[path = "../support/forged.rs"]
mod forged;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    forged::plays_out_if_it_loads(text);
    let last_line = text.iter().rposition(|&byte| byte == b'\n');
    let body = &text[..last_line.unwrap_or(text.len())];
    forged::plays_out_if_it_loads(&forged::with_checksum(body));
});
