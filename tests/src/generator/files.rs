//! Manifests, and the files that hold the modules.

use std::path::Path;

use super::conditions::SCRIPT;
use super::editions::without_std;
use super::expressions::Site;
use super::model::{Id, Kind, Namespace, World};
use super::plan::{DEFAULT_FEATURE, FEATURES};
use super::procedural::PACKAGE;

/// Builds as quickly as Cargo can.
const WORKSPACE: &str =
    "\n[workspace]\n\n[profile.dev]\ndebug = false\nincremental = false\ncodegen-units = 1\n";

impl World {
    pub fn write_crate(&mut self, krate: usize) {
        let is_solution = self.is_solution(krate);
        let folder = Path::new(if is_solution { "" } else { self.crates[krate].package });
        self.files.insert(folder.join("Cargo.toml"), self.manifest(krate));
        if self.crates[krate].has_script {
            self.files.insert(folder.join("build.rs"), SCRIPT.to_owned());
        }
        if self.crates[krate].has_magic {
            self.write_magic();
        }
        let folder = folder.join("src");
        let mut text = self.module_text(self.crates[krate].root, &folder, &mut Vec::new());
        let has_std = self.crates[krate].has_std;
        if !has_std {
            text = format!("#![no_std]\nextern crate alloc;\n{text}");
        }
        self.files.insert(folder.join(if is_solution { "main.rs" } else { "lib.rs" }), text);
        let own = self.files.iter_mut().filter(|(path, _)| !has_std && path.starts_with(&folder));
        own.for_each(|(_, text)| *text = without_std(text));
    }

    fn manifest(&self, krate: usize) -> String {
        let this = &self.crates[krate];
        let (package, edition) = (this.package, this.edition);
        let mut text = format!(
            "[package]\nname = \"{package}\"\nversion = \"0.1.0\"\nedition = \"{edition}\"\n\n[features]\n"
        );
        if !self.is_solution(krate) {
            text += &format!("default = [\"{DEFAULT_FEATURE}\"]\n");
        }
        text.extend(FEATURES.map(|feature| format!("{feature} = []\n")));
        text += "\n[dependencies]\n";
        let up = if self.is_solution(krate) { "" } else { "../" };
        for it in &this.dependencies {
            let package = self.crates[it.krate].package;
            text += &format!(
                "{} = {{ package = \"{package}\", path = \"{up}{package}\", default-features = {}, features = {:?} }}\n",
                it.name, it.default_features, it.features
            );
        }
        if this.has_magic {
            text += &format!("{PACKAGE} = {{ path = \"{up}{PACKAGE}\" }}\n");
        }
        if self.is_solution(krate) {
            text += WORKSPACE;
        }
        text
    }

    /// The contents of `module`, whose children's files go in `folder`. Extends `macros` by those
    /// that it leaves in textual scope.
    fn module_text(&mut self, module: Id, folder: &Path, macros: &mut Vec<Id>) -> String {
        let routes = self.routes(module);
        let mut children = self[module].scope.children.clone();
        if self.chance(50) {
            self.rng.shuffle(&mut children);
        }
        let mut parts = Vec::new();
        for id in children {
            if self[id].kind == Kind::Module {
                parts.push(self.declare_module(id, module, folder, macros));
                continue;
            }
            parts.push(self.define(Site { module, routes: &routes, macros, owner: id, limit: id }));
            if self[id].kind.namespace() == Namespace::Macro {
                macros.push(id);
            }
        }
        let krate = self[module].krate;
        if self.is_solution(krate) && self[module].parent.is_none() {
            let main = self.add(Kind::Function, "main".to_owned(), krate, Some(module));
            parts.push(self.define_main(Site {
                module,
                routes: &routes,
                macros,
                owner: main,
                limit: main,
            }));
        }
        for declaration in self[module].scope.declarations.clone() {
            parts.insert(self.rng.usize(..=parts.len()), declaration);
        }
        parts.join("\n") + "\n"
    }

    fn declare_module(
        &mut self,
        id: Id,
        parent: Id,
        folder: &Path,
        macros: &mut Vec<Id>,
    ) -> String {
        let name = self[id].name.clone();
        let mut header = format!("{}mod {name}", self.spell(self[id].visibility, parent));
        let (own_folder, outer_macros) = (folder.join(&name), macros.len());
        let text = self.module_text(id, &own_folder, macros);
        if self.chance(50) {
            header = format!("#[macro_use]\n{header}");
        } else {
            macros.truncate(outer_macros);
        }
        let file = match self.rng.u8(..4) {
            0 => own_folder.join("mod.rs"),
            1 => own_folder.with_extension("rs"),
            _ => return format!("{header} {{\n{text}}}"),
        };
        self.files.insert(file, format!("//! The module `{name}`.\n{text}"));
        format!("{header};")
    }
}
