//! The source text of items, and the conditions on them.

use super::expressions::Site;
use super::model::{Kind, World};
use super::plan::FEATURES;

/// How many values the solution prints.
const PRINTED: usize = 30;

impl World {
    /// The definition of `site.owner`, which must not be a module.
    pub fn define(&mut self, site: Site<'_>) -> String {
        let id = site.owner;
        let (name, tag) = (self[id].name.clone(), id.tag());
        let visibility = self.spell(self[id].visibility, site.module);
        match self[id].kind {
            Kind::Function => self.define_function(site, &visibility),
            Kind::Expanded => self
                .expand_function(site, &visibility)
                .unwrap_or_else(|| self.define_function(site, &visibility)),
            Kind::Constant => {
                let header = format!("{visibility}const {name}: u64 =");
                self.with_twin(site, &format!("{header} {tag};"), |tag| format!("{header} {tag};"))
            }
            Kind::Counter => {
                let atomic = "::std::sync::atomic::AtomicU64";
                format!("{visibility}static {name}: {atomic} = {atomic}::new({tag});")
            }
            Kind::Enum => format!("{visibility}enum {name} {{ Low = {tag}, High }}"),
            Kind::Struct => self.define_struct(site, &visibility),
            Kind::Trait | Kind::Blanket => self.define_trait(site, &visibility),
            Kind::Macro | Kind::ExportedMacro => self.define_macro(site),
            Kind::Module => unreachable!("modules are laid out with the files"),
        }
    }

    pub fn define_main(&mut self, site: Site<'_>) -> String {
        let lines = (0..PRINTED).map(|line| {
            let value = self.term(site);
            if self.chance(30) {
                format!("    println!(\"{line}: {{}}\", {value});\n")
            } else {
                format!("    show({line}, {value});\n")
            }
        });
        let body: String = lines.collect();
        let show = "fn show(line: u8, value: u64) { println!(\"{}: {}\", line, value) }";
        format!("{show}\nfn main() {{\n{body}}}")
    }

    fn define_function(&mut self, site: Site<'_>, visibility: &str) -> String {
        let header = format!("{visibility}fn {}() -> u64", self[site.owner].name);
        let count = self.rng.usize(1..=2);
        let mut value = self.mix(site, site.owner.tag(), count);
        if self.chance(15) {
            let feature = self.pick(&FEATURES);
            value += &format!(" ^ cfg!(feature = \"{feature}\") as u64");
        }
        self.with_twin(site, &format!("{header} {{ {value} }}"), |tag| {
            format!("{header} {{ {tag} }}")
        })
    }

    /// `definition`, sometimes beside a `twin` of the same name that a `cfg` removes.
    fn with_twin(
        &mut self,
        site: Site<'_>,
        definition: &str,
        twin: impl Fn(usize) -> String,
    ) -> String {
        if self.chance(75) {
            return definition.to_owned();
        }
        let off = if self.is_solution(self[site.owner].krate) {
            "test".to_owned()
        } else {
            self.false_condition(site)
        };
        let mut both = [
            format!("#[cfg({off})]\n{}", twin(self.dead_tag())),
            format!("#[cfg(not({off}))]\n{definition}"),
        ];
        self.rng.shuffle(&mut both);
        both.join("\n")
    }

    fn false_condition(&mut self, site: Site<'_>) -> String {
        let name = self.pick(&FEATURES);
        let mut feature = format!("feature = \"{name}\"");
        if self.crate_of(site.owner).features.contains(name) {
            feature = format!("not({feature})");
        }
        match self.rng.u8(..5) {
            0 => "test".to_owned(),
            1 => format!("any(test, {feature})"),
            2 => format!("all(not(test), {feature})"),
            _ => feature,
        }
    }
}
