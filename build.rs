//! Generates `func1.h` from the doc comments and signatures under `src/ffi/`.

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

    const COMMITTED: &str = "include/func1.h";

    pub fn generate() -> Result<(), Box<dyn Error>> {
        for input in ["cbindgen.toml", "src/board/figure.rs", "src/ffi"] {
            println!("cargo::rerun-if-changed={input}");
        }
        // `with_crate` would run `cargo metadata`, which fails offline.
        let bindings = cbindgen::Builder::new()
            .with_config(cbindgen::Config::from_file("cbindgen.toml")?)
            .with_src("src/board/figure.rs")
            .with_src("src/ffi/mod.rs")
            .generate()?;
        let mut generated = Vec::new();
        bindings.write(&mut generated);
        let header = as_c89(&String::from_utf8(generated)?);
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

    /// cbindgen closes its C++ guards with `//` comments, which C89 lacks.
    fn as_c89(header: &str) -> String {
        header
            .replace("// __cplusplus", "/* __cplusplus */")
            .replace("// extern \"C\"", "/* extern \"C\" */")
    }

    /// False for somebody's dependency, and for any copy that Cargo packaged, fetched or vendored:
    /// such a copy can be the primary package too, but has one of these files.
    fn is_own_checkout() -> bool {
        let marks_of_a_copy = ["Cargo.toml.orig", ".cargo-ok", ".cargo-checksum.json"];
        option_env!("CARGO_PRIMARY_PACKAGE").is_some()
            && !marks_of_a_copy.iter().any(|mark| Path::new(mark).exists())
    }
}
