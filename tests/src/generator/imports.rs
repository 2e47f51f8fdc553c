//! Random `use` declarations. One is taken back if it changes what an earlier one means.

use super::model::{Binding, Id, Kind, Namespace, Visibility, World};
use super::resolve::Lookup;
use super::routes::{Route, Step};

const TRIES_PER_MODULE: usize = 6;

/// A lookup that an import relies on, and its result.
type Premise = (Step, Lookup);

impl World {
    pub fn add_imports(&mut self, krate: usize) {
        let modules = self.modules(krate);
        let mut premises = Vec::new();
        for number in 0..modules.len() * TRIES_PER_MODULE {
            let module = self.pick(&modules);
            let routes = self.routes(module);
            let scope = &self[module].scope;
            let before = (scope.bindings.len(), scope.globs.len(), premises.len());
            let declaration = if self.chance(35) {
                self.import_glob(module, &routes, &mut premises)
            } else {
                self.import_name(module, &routes, number, &mut premises)
            };
            let holds = |((module, name, namespace), result): &Premise| {
                self.lookup(*module, name, *namespace) == *result
            };
            let declaration = declaration.filter(|_| premises.iter().all(holds));
            let scope = &mut self[module].scope;
            if let Some(declaration) = declaration {
                scope.declarations.push(declaration);
            } else {
                scope.bindings.truncate(before.0);
                scope.globs.truncate(before.1);
                premises.truncate(before.2);
            }
        }
        // The bundler keeps every import of a solution, so whatever an import names counts as used.
        for module in modules {
            let bindings = self[module].scope.bindings.clone();
            self[module].uses.extend(bindings.into_iter().flat_map(|it| it.companions));
        }
    }

    fn premise(&self, step: &Step) -> Premise {
        (step.clone(), self.lookup(step.0, &step.1, step.2))
    }

    fn import_glob(
        &mut self,
        module: Id,
        routes: &[Route],
        premises: &mut Vec<Premise>,
    ) -> Option<String> {
        let sources =
            routes.iter().filter(|it| self[it.item].kind == Kind::Module && it.item != module);
        let sources: Vec<_> = sources.collect();
        let route = self.rng.choice(sources)?;
        premises.extend(route.steps.iter().map(|it| self.premise(it)));
        let visibility = self.random_visibility(module);
        self[module].scope.globs.push((route.item, visibility));
        let path = self.use_path(module, route);
        Some(format!("{}use {path}::*;", self.spell(visibility, module)))
    }

    fn import_name(
        &mut self,
        module: Id,
        routes: &[Route],
        number: usize,
        premises: &mut Vec<Premise>,
    ) -> Option<String> {
        let route = self.rng.choice(routes).filter(|it| !it.is_bare())?;
        let (source, original, _) = route.steps.last()?;
        let kind = self[route.item].kind;
        let name = if self.chance(40) { self.random_name(kind) } else { original.clone() };
        let mut visibility = self.random_visibility(module);
        premises.extend(route.steps.iter().map(|it| self.premise(it)));
        let mut found = Vec::new();
        for namespace in Namespace::ALL {
            let (step, result) = self.premise(&(*source, original.clone(), namespace));
            if result == Lookup::Doubtful {
                return None;
            }
            if let Some(it) = result.clone().found().filter(|it| self.sees(module, it.visibility)) {
                if self.binding(module, &name, namespace).is_some() {
                    return None;
                }
                visibility = self.narrower(visibility, it.visibility);
                found.push(it);
            }
            premises.push((step, result));
        }
        let mut companions = route.companions.clone();
        companions.extend(found.iter().flat_map(|it| it.companions.iter().chain([&it.item])));
        self[module].scope.bindings.extend(found.iter().map(|it| Binding {
            name: name.clone(),
            item: it.item,
            visibility,
            import: Some(number),
            companions: companions.clone(),
        }));
        let is_one_module = kind == Kind::Module && found.len() == 1;
        Some(self.declaration(module, route, visibility, &name, is_one_module))
    }

    /// A `use` of `route` as `name`, in one of the shapes that mean the same.
    fn declaration(
        &mut self,
        module: Id,
        route: &Route,
        visibility: Visibility,
        name: &str,
        is_one_module: bool,
    ) -> String {
        let path = self.use_path(module, route);
        let (stem, last) = path.rsplit_once("::").unwrap_or(("", &path));
        let rename = if last == name { String::new() } else { format!(" as {name}") };
        let tree = match self.rng.u8(..5) {
            0 if is_one_module => format!("{path}::{{self{rename}}}"),
            1 if !stem.is_empty() => format!("{stem}::{{{last}{rename}}}"),
            2 => format!("{{{path}{rename}}}"),
            _ => format!("{path}{rename}"),
        };
        format!("{}use {tree};", self.spell(visibility, module))
    }

    /// The path of `route` for a `use` in `module`. In edition 2015 such a path starts at the
    /// crate's root, so its leading `::` may be left out.
    pub fn use_path(&mut self, module: Id, route: &Route) -> String {
        match route.strict.strip_prefix("::") {
            Some(rest) if self.crate_of(module).edition == 2015 && self.chance(70) => {
                rest.to_owned()
            }
            _ => route.strict.clone(),
        }
    }
}
