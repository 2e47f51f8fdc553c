//! Bundles that fit a judge's limit only without the code that this machine never runs.

use crate::project::Project;

/// An expression of about 40,000 bytes that no minifying can shorten.
fn bulk(seed: u32) -> String {
    let numbers: String = (0..5_000).map(|n| format!("{},", 1_000_000 * seed + n)).collect();
    format!("[{numbers}][self.0]")
}

fn using(library: &str) -> Project {
    Project::new(&format!(
        r#"
        //- src/main.rs deps:library
        use library::Tables;
        fn main() {{ println!("{{}}", library::Index(7).first()); }}
        //- library/src/lib.rs
        pub struct Index(pub usize);
        {library}
        "#
    ))
}

#[test]
fn a_function_that_never_runs_is_emptied_and_could_not_be_linked() {
    let project = using(&format!(
        "pub trait Tables: Iterator {{ fn first(&self) -> u32; }}
        impl Tables for Index {{ fn first(&self) -> u32 {{ {} }} }}
        impl Iterator for Index {{ type Item = u32; fn next(&mut self) -> Option<u32> {{ Some({}) }} }}",
        bulk(1),
        bulk(2),
    ));
    let bundle = project.agrees_with(&["--judge codeforces"]);
    bundle.notes("were emptied").shows("1000007").lacks("2000007");
    let calling = bundle.stdout.replace("Index(7).first()", "Index(7).next().unwrap()");
    let folder = tempfile::tempdir().unwrap();
    let messages = sente_tests::compile(folder.path(), "main", &calling, &["--edition=2021"]);
    assert!(messages.unwrap_err().contains("removed_to_fit_the_limit"));
}

#[cfg(target_arch = "x86_64")]
#[test]
fn code_for_other_processors_goes_and_their_compilers_are_stopped() {
    let project = using(&format!(
        r#"pub trait Tables {{ fn first(&self) -> u32; }}
        impl Tables for Index {{
            #[cfg(target_pointer_width = "64")] fn first(&self) -> u32 {{ {} + SYSTEM }}
            #[cfg(not(target_arch = "x86_64"))] fn first(&self) -> u32 {{ {} }}
        }}
        #[cfg(windows)] const SYSTEM: u32 = 111;
        #[cfg(not(target_os = "windows"))] const SYSTEM: u32 = 222;"#,
        bulk(1),
        bulk(2),
    ));
    let bundle = project.agrees_with(&["--judge codeforces"]);
    bundle.notes("only for x86-64").shows("compile_error!").shows("= 111").lacks("2000007");
}

#[cfg(target_arch = "x86_64")]
#[test]
#[ignore = "takes minutes, and needs the registry"]
fn large_published_crates_fit_codeforces() {
    for (dependency, code) in [
        (
            r#"num-bigint = "0.4""#,
            r#""987654321987654321".parse::<num_bigint::BigInt>().unwrap().pow(3) + 1"#,
        ),
        (r#"rand = "0.8""#, "rand::rngs::StdRng::seed_from_u64(7).gen_range(0..1000)"),
        (r#"rand = "0.8""#, "rand::thread_rng().gen_range(0..1000) < 1000"),
    ] {
        let imports = if code.starts_with("rand") { "use rand::{Rng, SeedableRng};" } else { "" };
        let project = Project::new(&format!(
            r#"
            //- src/main.rs
            {imports}
            fn main() {{ println!("{{}}", {code}); }}
            //- Cargo.toml
            [dependencies]
            {dependency}
            "#
        ));
        project.agrees_with(&["--judge codeforces"]).notes("were emptied");
    }
}
