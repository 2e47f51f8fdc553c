//! The source text of items.

use super::expressions::Site;
use super::model::{Kind, World};

/// How many values the solution prints.
const PRINTED: usize = 30;

impl World {
    /// The definition of `site.owner`, which must not be a module.
    pub fn define(&mut self, site: Site<'_>) -> String {
        let id = site.owner;
        let (name, tag) = (self[id].name.clone(), id.tag());
        let visibility = self.spell(self[id].visibility, site.module);
        let kind = self[id].kind;
        match kind {
            Kind::Function => self.define_function(site, &visibility),
            Kind::Expanded if self.chance(40) => self.define_function(site, &visibility),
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
        let definition = format!("{header} {{ {} }}", self.mix(site, site.owner.tag(), count));
        let twin = |tag| format!("{header} {{ {tag} }}");
        let kind = self[site.owner].kind;
        match kind {
            Kind::Expanded if self.chance(50) => self.with_twin_in_macro(site, &definition, twin),
            Kind::Expanded => self.magic_attribute(site) + &definition,
            _ => self.with_twin(site, &definition, twin),
        }
    }
}
