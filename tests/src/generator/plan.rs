//! Which crates, modules and items there are, and what they are called.

use std::collections::BTreeSet;

use super::Editions;
use super::model::{Binding, Crate, Dependency, Id, Kind, Namespace, Visibility, World};

const PACKAGES: [&str; 4] = ["algo", "graph", "math", "util"];
/// The names of modules and dependencies.
const MODULES: [&str; 7] = ["algo", "graph", "math", "util", "inner", "prelude", "solve"];
/// The names of functions and macros.
const FUNCTIONS: [&str; 5] = ["solve", "calc", "get", "math", "r#loop"];
const CONSTANTS: [&str; 3] = ["MOD", "INF", "LIMIT"];
const TYPES: [&str; 4] = ["Node", "Edge", "Monoid", "Tree"];
const METHODS: [&str; 3] = ["get", "calc", "weight"];

pub const DEFAULT_FEATURE: &str = "wide";
pub const FEATURES: [&str; 3] = [DEFAULT_FEATURE, "fast", "extra"];

/// Each kind of item, and how often it occurs.
const KINDS: [(Kind, usize); 10] = [
    (Kind::Function, 8),
    (Kind::Expanded, 2),
    (Kind::Constant, 3),
    (Kind::Counter, 1),
    (Kind::Enum, 1),
    (Kind::Struct, 3),
    (Kind::Trait, 2),
    (Kind::Blanket, 1),
    (Kind::Macro, 3),
    (Kind::ExportedMacro, 2),
];

impl World {
    pub fn plan_crates(&mut self, editions: Editions) {
        let of_solution = self.pick(&[2018, 2021, 2021, 2024, 2024]);
        let with_magic = self.chance(25);
        let mut packages = PACKAGES.to_vec();
        self.rng.shuffle(&mut packages);
        packages.truncate(self.rng.usize(2..=3));
        packages.push("solution");
        for (krate, &package) in packages.iter().enumerate() {
            let is_free = editions == Editions::Mixed && krate + 1 < packages.len();
            let edition = if is_free { self.pick(&[2015, 2018, 2021, 2024]) } else { of_solution };
            let may_lack_std =
                is_free && edition > 2015 && self.crates.iter().all(|it| !it.has_std);
            let has_std = !may_lack_std || self.chance(60);
            let (has_script, has_magic) = (self.chance(10), with_magic && self.chance(60));
            let root = self.add(Kind::Module, package.to_owned(), krate, None);
            let dependencies = self.plan_dependencies(krate);
            let prelude = dependencies.iter().map(|it| (it.name, self.crates[it.krate].root));
            self.crates.push(Crate {
                package,
                edition,
                has_std,
                has_script,
                has_magic,
                root,
                prelude: prelude.collect(),
                dependencies,
                features: BTreeSet::new(),
                macro_use: Vec::new(),
            });
        }
    }

    /// Each crate depends on the one before it, so all are built.
    fn plan_dependencies(&mut self, dependent: usize) -> Vec<Dependency> {
        let mut dependencies: Vec<Dependency> = Vec::new();
        for krate in 0..dependent {
            if krate + 1 < dependent && self.chance(25) {
                continue;
            }
            let mut name = self.crates[krate].package;
            while dependencies.iter().any(|it| it.name == name) || self.chance(30) {
                name = self.pick(&MODULES);
            }
            let default_features = self.chance(50);
            let features: Vec<_> = FEATURES.into_iter().filter(|_| self.chance(25)).collect();
            let enabled = &mut self.crates[krate].features;
            enabled.extend(
                features.iter().copied().chain(default_features.then_some(DEFAULT_FEATURE)),
            );
            dependencies.push(Dependency { krate, name, default_features, features });
        }
        dependencies
    }

    pub fn plan_items(&mut self, krate: usize) {
        self.plan_extern_crates(krate);
        let size = if self.is_solution(krate) { 2 } else { 5 };
        for _ in 0..size + 2 {
            self.plan_item(krate, Kind::Module);
        }
        let kinds: Vec<_> = KINDS.iter().flat_map(|&(kind, count)| vec![kind; count]).collect();
        for _ in 0..size * 9 {
            let kind = self.pick(&kinds);
            self.plan_item(krate, kind);
        }
    }

    fn plan_extern_crates(&mut self, krate: usize) {
        let Crate { root, edition, .. } = self.crates[krate];
        for (name, target) in self.crates[krate].prelude.clone() {
            if edition > 2015 && self.chance(60) {
                continue;
            }
            let mut alias = self.pick(&MODULES);
            if self.crates[krate].prelude.iter().any(|it| it.0 == alias) {
                alias = name;
            } else {
                self.crates[krate].prelude.push((alias, target));
            }
            let visibility = self.random_visibility(root);
            self.bind(root, alias, target, visibility);
            let mut line = String::new();
            if self.chance(60) {
                self.crates[krate].macro_use.push(target);
                line += "#[macro_use]\n";
            }
            let rename = if alias == name { String::new() } else { format!(" as {alias}") };
            line += &format!("{}extern crate {name}{rename};", self.spell(visibility, root));
            self[root].scope.declarations.push(line);
        }
    }

    /// Adds an item to a random module, unless the name that it draws is taken there.
    fn plan_item(&mut self, krate: usize, kind: Kind) {
        let module = self.pick(&self.modules(krate));
        let home = if kind == Kind::ExportedMacro { self.crates[krate].root } else { module };
        let name = match kind {
            Kind::Expanded => format!("made{}", self.fresh()),
            _ => self.random_name(kind),
        };
        if self.binding(home, &name, kind.namespace()).is_some() {
            return;
        }
        let id = self.add(kind, name.clone(), krate, Some(module));
        self[id].member = match kind {
            Kind::Blanket => format!("any{}", self.fresh()),
            Kind::Macro | Kind::ExportedMacro => self.random_name(Kind::Function),
            _ => self.pick(&METHODS).to_owned(),
        };
        match kind {
            // In edition 2015, a `use` cannot name a macro in textual scope.
            Kind::Macro if self.crates[krate].edition == 2015 || self.chance(60) => return,
            // The macro gets a `use`, which imports its name in every namespace. So the name has to
            // be unique.
            Kind::Macro => {
                self[id].name = format!("rules{}", self.fresh());
                self[id].visibility = Visibility::Within(self.crates[krate].root);
            }
            Kind::ExportedMacro => {}
            _ => self[id].visibility = self.random_visibility(module),
        }
        self.bind(home, &name, id, self[id].visibility);
    }

    fn bind(&mut self, module: Id, name: &str, item: Id, visibility: Visibility) {
        let name = name.to_owned();
        let binding = Binding { name, item, visibility, import: None, companions: Vec::new() };
        self[module].scope.bindings.push(binding);
    }

    pub fn random_name(&mut self, kind: Kind) -> String {
        let pool: &[&str] = match (kind, kind.namespace()) {
            (Kind::Module, _) => &MODULES,
            (Kind::Constant | Kind::Counter, _) => &CONSTANTS,
            (_, Namespace::Type) => &TYPES,
            _ => &FUNCTIONS,
        };
        self.pick(pool).to_owned()
    }

    pub fn random_visibility(&mut self, module: Id) -> Visibility {
        if self.chance(70) {
            return Visibility::Public;
        }
        Visibility::Within(self.pick(&self.lineage(module).collect::<Vec<_>>()))
    }

    /// How to write `visibility` in `module`, with a space after it.
    pub fn spell(&self, visibility: Visibility, module: Id) -> String {
        match visibility {
            Visibility::Public => "pub ".to_owned(),
            Visibility::Within(scope) if self[scope].parent.is_none() => "pub(crate) ".to_owned(),
            Visibility::Within(scope) if scope == module => String::new(),
            Visibility::Within(scope) if Some(scope) == self[module].parent => {
                "pub(super) ".to_owned()
            }
            Visibility::Within(scope) => {
                let inner = self.lineage(scope).filter(|&id| self[id].parent.is_some());
                let path =
                    inner.fold(String::new(), |path, id| format!("::{}{path}", self[id].name));
                format!("pub(in crate{path}) ")
            }
        }
    }
}
