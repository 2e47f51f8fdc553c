//! `cfg` on features and on what a build script sets, written out or passed through macros.

use super::expressions::Site;
use super::model::World;
use super::plan::FEATURES;

/// Passes each feature on as a name, and their number as a variable.
pub const SCRIPT: &str = r#"fn main() {
    let features = ::std::env::vars().filter(|it| it.0.starts_with("CARGO_FEATURE_"));
    let names: Vec<_> = features.map(|it| it.0["CARGO_FEATURE_".len()..].to_lowercase()).collect();
    for name in &names {
        println!("cargo:rustc-cfg=has_{}", name);
    }
    println!("cargo:rustc-env=FEATURES={}", names.len());
}
"#;

/// The rule of a macro, and the arguments that put the `ITEM` under the `CONDITION` with it.
const GATES: [(&str, &str); 4] = [
    ("(#[$meta:meta] $item:item) => { #[$meta] $item }", "#[cfg(CONDITION)] ITEM"),
    ("($meta:meta, $item:item) => { #[$meta] $item }", "cfg(CONDITION), ITEM"),
    ("($when:meta => $($item:tt)*) => { #[cfg($when)] $($item)* }", "CONDITION => ITEM"),
    (
        "($name:ident [$($when:tt)*] $item:item) => { #[$name($($when)*)] $item }",
        "cfg [CONDITION] ITEM",
    ),
];

impl World {
    /// `definition`, sometimes beside a `twin` of the same name that a `cfg` removes.
    pub fn with_twin(
        &mut self,
        site: Site<'_>,
        definition: &str,
        twin: impl Fn(usize) -> String,
    ) -> String {
        if self.chance(75) {
            return definition.to_owned();
        }
        let both = self.alternatives(site, definition, twin);
        both.map(|(condition, item)| format!("#[cfg({condition})]\n{item}")).join("\n")
    }

    /// `definition` and its `twin`, each with a `cfg` that a macro puts together.
    pub fn with_twin_in_macro(
        &mut self,
        site: Site<'_>,
        definition: &str,
        twin: impl Fn(usize) -> String,
    ) -> String {
        let (name, (rule, arguments)) = (format!("gate{}", self.fresh()), self.pick(&GATES));
        let calls = self.alternatives(site, definition, twin).map(|(condition, item)| {
            format!(
                "{name}! {{ {} }}",
                arguments.replace("CONDITION", &condition).replace("ITEM", &item)
            )
        });
        format!("macro_rules! {name} {{ {rule} }}\n{}", calls.join("\n"))
    }

    /// A value that depends on a feature, or on the build script.
    pub fn conditional_value(&mut self, site: Site<'_>) -> String {
        let (name, condition) = (format!("gated{}", self.fresh()), self.on_feature(site).0);
        match self.rng.u8(..4) {
            0 if self.crate_of(site.module).has_script => {
                "env!(\"FEATURES\").parse::<u64>().unwrap()".to_owned()
            }
            0 | 1 => format!(
                "{{ macro_rules! {name} {{ ($when:meta) => {{ cfg!($when) }} }} {name}!({condition}) as u64 }}"
            ),
            2 => format!("(cfg!({condition}) as u64)"),
            _ => {
                let function = |tag| format!("fn {name}() -> u64 {{ {tag} }}");
                let own = function(self.fresh());
                format!("{{ {} {name}() }}", self.with_twin_in_macro(site, &own, function))
            }
        }
    }

    /// `definition` with a condition that holds, and its `twin` with the opposite, in either order.
    fn alternatives(
        &mut self,
        site: Site<'_>,
        definition: &str,
        twin: impl Fn(usize) -> String,
    ) -> [(String, String); 2] {
        let is_solution = self.is_solution(self[site.owner].krate);
        let off = if is_solution { "test".to_owned() } else { self.false_condition(site) };
        let mut both =
            [(format!("not({off})"), definition.to_owned()), (off, twin(self.dead_tag()))];
        self.rng.shuffle(&mut both);
        both
    }

    fn false_condition(&mut self, site: Site<'_>) -> String {
        let (condition, holds) = self.on_feature(site);
        let condition = if holds { format!("not({condition})") } else { condition };
        match self.rng.u8(..5) {
            0 => "test".to_owned(),
            1 => format!("any(test, {condition})"),
            2 => format!("all(not(test), {condition})"),
            _ => condition,
        }
    }

    /// A condition that some feature of a library is on, and whether it holds.
    fn on_feature(&mut self, site: Site<'_>) -> (String, bool) {
        let name = self.pick(&FEATURES);
        let is_scripted = self.crate_of(site.owner).has_script && self.chance(60);
        let condition =
            if is_scripted { format!("has_{name}") } else { format!("feature = \"{name}\"") };
        (condition, self.crate_of(site.owner).features.contains(name))
    }
}
