//! Name resolution within a module. It shares nothing with the bundler's, which it is to check.

use std::collections::BTreeSet;

use super::model::{Binding, Id, Kind, Namespace, Visibility, World};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lookup {
    Missing,
    Declared(Binding),
    Globbed(Binding),
    /// rustc might reject a use of the name.
    Doubtful,
}

impl Lookup {
    pub fn found(self) -> Option<Binding> {
        match self {
            Self::Declared(binding) | Self::Globbed(binding) => Some(binding),
            Self::Missing | Self::Doubtful => None,
        }
    }
}

impl World {
    pub fn sees(&self, module: Id, visibility: Visibility) -> bool {
        match visibility {
            Visibility::Public => true,
            Visibility::Within(scope) => self.lineage(module).any(|it| it == scope),
        }
    }

    /// The narrower of two visibilities that include the same module.
    pub fn narrower(&self, one: Visibility, other: Visibility) -> Visibility {
        match one {
            Visibility::Within(scope) if self.sees(scope, other) => one,
            _ => other,
        }
    }

    /// What `module` itself defines or imports by name.
    pub fn binding(&self, module: Id, name: &str, namespace: Namespace) -> Option<&Binding> {
        let mut bindings = self[module].scope.bindings.iter();
        bindings.find(|it| it.name == name && self[it.item].kind.namespace() == namespace)
    }

    pub fn lookup(&self, module: Id, name: &str, namespace: Namespace) -> Lookup {
        self.lookup_avoiding(module, name, namespace, &mut Vec::new())
    }

    fn lookup_avoiding(
        &self,
        module: Id,
        name: &str,
        namespace: Namespace,
        trail: &mut Vec<Id>,
    ) -> Lookup {
        if let Some(binding) = self.binding(module, name, namespace) {
            return Lookup::Declared(binding.clone());
        }
        if trail.contains(&module) {
            return Lookup::Missing;
        }
        trail.push(module);
        let mut result = Lookup::Missing;
        for &(source, visibility) in &self[module].scope.globs {
            match self.lookup_avoiding(source, name, namespace, trail) {
                Lookup::Declared(it) | Lookup::Globbed(it) if self.sees(module, it.visibility) => {
                    let visibility = self.narrower(visibility, it.visibility);
                    result = merge(result, Binding { visibility, ..it });
                }
                Lookup::Doubtful => result = Lookup::Doubtful,
                _ => {}
            }
        }
        trail.pop();
        // If the module also imports this name explicitly, rustc resolves that import in every
        // namespace before it looks at globs. Two imports can then wait for each other forever.
        let is_import = |it: &Binding| it.import.is_some() || self[it.item].kind == Kind::Macro;
        let may_wait =
            self[module].scope.bindings.iter().any(|it| it.name == name && is_import(it));
        if may_wait && result != Lookup::Missing { Lookup::Doubtful } else { result }
    }

    /// Every name that a lookup in `module` could find.
    pub fn names(&self, module: Id) -> BTreeSet<&str> {
        let (mut seen, mut pending) = (BTreeSet::from([module]), vec![module]);
        while let Some(id) = pending.pop() {
            pending
                .extend(self[id].scope.globs.iter().map(|it| it.0).filter(|&it| seen.insert(it)));
        }
        seen.iter().flat_map(|&id| &self[id].scope.bindings).map(|it| it.name.as_str()).collect()
    }
}

/// Adds what one more glob brings to what the earlier ones did.
fn merge(earlier: Lookup, next: Binding) -> Lookup {
    match earlier {
        Lookup::Missing => Lookup::Globbed(next),
        Lookup::Globbed(mut it) if (it.item, it.visibility) == (next.item, next.visibility) => {
            it.companions.extend(next.companions);
            Lookup::Globbed(it)
        }
        _ => Lookup::Doubtful,
    }
}
