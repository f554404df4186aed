//! Generates `func1.h` from its template and from the doc comments and signatures under `src/ffi/`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "capi")]
    header::generate()?;
    Ok(())
}

#[cfg(feature = "capi")]
mod header {
    use std::error::Error;
    use std::path::Path;
    use std::{env, fs};

    use cbindgen::ItemType::{Constants, Functions, OpaqueItems, Structs, Typedefs};
    use cbindgen::{Builder, Config, Style};

    const TEMPLATE: &str = "src/ffi/func1.h.in";
    const COMMITTED: &str = "include/func1.h";

    pub fn generate() -> Result<(), Box<dyn Error>> {
        for input in ["cbindgen.toml", "src/board/figure.rs", "src/ffi"] {
            println!("cargo::rerun-if-changed={input}");
        }
        let header = fill_in(&fs::read_to_string(TEMPLATE)?)?;
        fs::write(Path::new(&env::var("OUT_DIR")?).join("func1.h"), &header)?;

        if is_own_checkout() {
            println!("cargo::rerun-if-changed={COMMITTED}");
            if fs::read_to_string(COMMITTED).ok().as_ref() != Some(&header) {
                fs::create_dir_all("include")?;
                fs::write(COMMITTED, &header)?;
            }
        }
        Ok(())
    }

    /// Replaces each line `@declare FILE...` by the C declarations of those Rust files. cbindgen
    /// puts all constants first and all functions last, so each such line takes a pass of its own.
    fn fill_in(template: &str) -> Result<String, Box<dyn Error>> {
        let mut header = String::new();
        for line in template.lines() {
            match line.strip_prefix("@declare ") {
                Some(files) => header += with_short_comments(&declarations_of(files)?).trim(),
                None if line == "@version" => header += version_macros()?.trim(),
                None => header += line,
            }
            header.push('\n');
        }
        Ok(header)
    }

    fn version_macros() -> Result<String, env::VarError> {
        let define = |part| {
            let number = env::var(format!("CARGO_PKG_VERSION_{part}"))?;
            Ok(format!("#define CARDMATCH_VERSION_{part} {number}\n"))
        };
        ["MAJOR", "MINOR", "PATCH"]
            .map(define)
            .into_iter()
            .collect()
    }

    /// cbindgen gives three lines to a comment of one.
    fn with_short_comments(text: &str) -> String {
        let mut lines: Vec<String> = Vec::new();
        for line in text.lines() {
            match &mut lines[..] {
                [.., start, only] if start.trim() == "/**" && line.trim() == "*/" => {
                    *start = format!("{start}{} */", &only.trim_start()[1..]);
                    lines.pop();
                }
                _ => lines.push(line.to_owned()),
            }
        }
        lines.join("\n")
    }

    fn declarations_of(files: &str) -> Result<String, Box<dyn Error>> {
        let mut types = Config::from_file("cbindgen.toml")?;
        let mut functions = types.clone();
        types.export.item_types = vec![Constants, Structs, OpaqueItems, Typedefs];
        functions.export.item_types = vec![Functions];
        // The assignment's prototypes say `struct Figure`. All others use the shorter names.
        if !files.contains("figure.rs") {
            functions.style = Style::Type;
        }
        let mut text = Vec::new();
        for config in [types, functions] {
            // `with_crate` would run `cargo metadata`, which fails offline.
            let builder = Builder::new().with_config(config);
            let builder = files.split(' ').fold(builder, Builder::with_src);
            builder.generate()?.write(&mut text);
            text.push(b'\n');
        }
        Ok(String::from_utf8(text)?)
    }

    /// False for somebody's dependency, and for any copy that Cargo packaged, fetched or vendored:
    /// such a copy can be the primary package too, but has one of these files.
    fn is_own_checkout() -> bool {
        let marks_of_a_copy = ["Cargo.toml.orig", ".cargo-ok", ".cargo-checksum.json"];
        option_env!("CARGO_PRIMARY_PACKAGE").is_some()
            && !marks_of_a_copy.iter().any(|mark| Path::new(mark).exists())
    }
}
