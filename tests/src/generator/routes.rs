//! The paths that are valid in a module.

use std::collections::BTreeMap;

use super::model::{Id, Kind, Namespace, Visibility, World};
use super::resolve::Lookup;

/// How many different paths to one module are followed further.
const VISITS: usize = 2;

/// A name that is looked up in a module.
pub type Step = (Id, String, Namespace);

/// A path, and the item that it leads to.
#[derive(Clone)]
pub struct Route {
    pub item: Id,
    /// The path in an expression or a type.
    pub path: String,
    /// The path in a `use` or a macro call, where rustc is stricter about the first segment.
    pub strict: String,
    /// The lookups that it relies on.
    pub steps: Vec<Step>,
    /// The [companions](super::model::Binding::companions) of every segment.
    pub companions: Vec<Id>,
}

impl Route {
    fn start(item: Id, path: &str) -> Self {
        let (path, strict) = (path.to_owned(), path.to_owned());
        Self { item, path, strict, steps: Vec::new(), companions: Vec::new() }
    }

    /// Whether it is a single name.
    pub fn is_bare(&self) -> bool {
        !self.path.contains("::")
    }

    pub fn first_segment(&self) -> &str {
        self.strict.split("::").next().unwrap_or_default()
    }
}

impl World {
    /// Paths to everything that `module` can name.
    pub fn routes(&mut self, module: Id) -> Vec<Route> {
        let krate = self.crate_of(module);
        let mut starts = vec![Route::start(krate.root, "crate"), Route::start(module, "self")];
        for (depth, outer) in self.lineage(module).enumerate().skip(1) {
            starts.push(Route::start(outer, &vec!["super"; depth].join("::")));
        }
        let mut names = self.onward(&Route::start(module, "self"), Some(module));
        for route in &mut names {
            let (_, name, _) = &route.steps[0];
            route.path = name.clone();
        }
        if krate.edition == 2015 {
            starts.extend(self.onward(&Route::start(krate.root, ""), Some(module)));
        }
        for &(name, root) in krate.prelude.iter().filter(|_| krate.edition > 2015) {
            starts.push(Route::start(root, &format!("::{name}")));
            if self.lookup(module, name, Namespace::Type) == Lookup::Missing {
                let steps = vec![(module, name.to_owned(), Namespace::Type)];
                starts.push(Route { steps, ..Route::start(root, name) });
            }
        }
        for route in names.iter_mut().filter(|_| krate.edition > 2015) {
            let declared = self.binding(module, &route.path, Namespace::Type);
            if self[route.item].kind == Kind::Module && declared.is_some() {
                route.strict = route.path.clone();
            }
        }
        starts.extend(names);
        self.explore(starts, Some(module))
    }

    /// The paths from `$crate` that are valid wherever a macro of `krate` is called.
    pub fn public_routes(&mut self, krate: usize) -> Vec<Route> {
        self.explore(vec![Route::start(self.crates[krate].root, "$crate")], None)
    }

    fn explore(&mut self, mut pending: Vec<Route>, viewer: Option<Id>) -> Vec<Route> {
        let mut routes = Vec::new();
        let mut visits = BTreeMap::new();
        while !pending.is_empty() {
            let route = pending.swap_remove(self.rng.usize(..pending.len()));
            let count = visits.entry(route.item).or_insert(0);
            if *count < VISITS {
                *count += 1;
                pending.extend(self.onward(&route, viewer));
            }
            routes.push(route);
        }
        routes
    }

    /// Every extension of `route` by one segment that is visible in the module `viewer`. With no
    /// viewer, only the public ones.
    pub fn onward(&self, route: &Route, viewer: Option<Id>) -> Vec<Route> {
        let mut routes = Vec::new();
        for name in self.names(route.item) {
            for namespace in Namespace::ALL {
                let found = self.lookup(route.item, name, namespace).found();
                let Some(binding) = found.filter(|it| match viewer {
                    Some(viewer) => self.sees(viewer, it.visibility),
                    None => it.visibility == Visibility::Public,
                }) else {
                    continue;
                };
                let mut next = route.clone();
                next.item = binding.item;
                next.path += &format!("::{name}");
                next.strict += &format!("::{name}");
                next.steps.push((route.item, name.to_owned(), namespace));
                next.companions.extend(binding.companions);
                routes.push(next);
            }
        }
        routes
    }
}
