//! The definitions of `macro_rules!` macros, and calls of them from each of their scopes.

use super::expressions::Site;
use super::model::{Id, Kind, Namespace, World};
use super::resolve::Lookup;
use super::routes::Route;

impl World {
    /// A macro with three rules: one gives a value, one calls a function that is in scope where the
    /// macro is called, and one defines a function.
    pub fn define_macro(&mut self, site: Site<'_>) -> String {
        let id = site.owner;
        let inner = self.through_dollar_crate(site).unwrap_or_else(|| "1".to_owned());
        let (name, member, tag) = (&self[id].name, &self[id].member, id.tag());
        let export = if self[id].kind == Kind::ExportedMacro { "#[macro_export]\n" } else { "" };
        let mut text = format!(
            "{export}macro_rules! {name} {{
    () => {{ {tag}u64.wrapping_add({inner}) }};
    (@caller) => {{ {tag}u64 ^ {member}() }};
    ($v:vis fn $name:ident = $value:expr) => {{ $v fn $name() -> u64 {{ {tag}u64 ^ $value }} }};
}}"
        );
        let mut bindings = self[site.module].scope.bindings.iter();
        if let Some(it) =
            bindings.find(|it| it.item == id && it.import.is_none() && export.is_empty())
        {
            text += &format!("\npub(crate) use {name} as {};", it.name);
        }
        text
    }

    fn through_dollar_crate(&mut self, site: Site<'_>) -> Option<String> {
        let routes = self.public_routes(self[site.module].krate);
        let is_anywhere_the_same =
            |kind| !matches!(kind, Kind::Module | Kind::Trait | Kind::Struct);
        let route =
            self.choose(Site { routes: &routes, ..site }, |kind, _| is_anywhere_the_same(kind))?;
        self.record(site.owner, route);
        let value = self.evaluate(route.item, &route.path);
        Some(value.unwrap_or_else(|| format!("{}!()", route.path)))
    }

    /// A macro call that defines the function `site.owner`. `None` unless rustc is sure to find the
    /// macro without waiting for an import, which might itself wait for this function.
    pub fn expand_function(&mut self, site: Site<'_>, visibility: &str) -> Option<String> {
        let id = site.owner;
        let is_modern = self.crate_of(id).edition > 2015;
        let foreign = self.choose(site, |kind, it| {
            is_modern && kind == Kind::ExportedMacro && it.path.starts_with("::")
        });
        let path = match foreign.filter(|_| self.chance(50)) {
            Some(route) => {
                self.record(id, route);
                route.path.clone()
            }
            None => {
                let name = self.rng.choice(site.macros).map(|&it| self[it].name.clone())?;
                self.bare_macro(site, &name)?;
                name
            }
        };
        let value = self.mix(site, id.tag(), 1);
        Some(format!("{path}! {{ {visibility}fn {} = {value} }}", self[id].name))
    }

    pub fn bare_macro_call(&mut self, site: Site<'_>) -> Option<String> {
        let name = self.random_name(Kind::Macro);
        let id = self.bare_macro(site, &name)?;
        Some(self.call(site, id, &name))
    }

    pub fn macro_call_by_path(&mut self, site: Site<'_>, route: &Route) -> String {
        if self.chance(25)
            && let Some(path) = self.block_import(site, route)
        {
            let name = format!("local{}", self.fresh());
            return format!(
                "{{ use {path} as {name}; let it = {}; it }}",
                self.call(site, route.item, &name)
            );
        }
        self.call(site, route.item, &route.strict)
    }

    fn call(&mut self, site: Site<'_>, id: Id, path: &str) -> String {
        let name = self[id].member.clone();
        let function =
            self.choose(site, |kind, it| kind.namespace() == Namespace::Value && it.path == name);
        // The function counts as used even if the rule that calls it is not chosen, because the
        // bundler need not work out which rule matches.
        let named = self.lookup(site.module, &name, Namespace::Value).found();
        self[site.owner]
            .uses
            .extend(named.iter().flat_map(|it| it.companions.iter().chain([&it.item])));
        let is_passed_on = function.is_some() && self.chance(50);
        format!("{path}!({})", if is_passed_on { "@caller" } else { "" })
    }

    /// The macro that `name!` calls at `site`, if that is beyond doubt. Records the use.
    fn bare_macro(&mut self, site: Site<'_>, name: &str) -> Option<Id> {
        let textual = site.macros.iter().copied().rfind(|&it| self[it].name == name);
        let roots = self.crate_of(site.module).macro_use.iter();
        let prelude = roots.map(|&root| self.lookup(root, name, Namespace::Macro));
        let prelude: Vec<_> = prelude.filter(|it| *it != Lookup::Missing).collect();
        let (id, companions) = match (textual, self.lookup(site.module, name, Namespace::Macro)) {
            (Some(id), Lookup::Missing) => (id, Vec::new()),
            (Some(id), Lookup::Declared(it))
                if it.item == id || self[id].parent == Some(site.module) =>
            {
                (id, it.companions)
            }
            (None, Lookup::Declared(it)) => (it.item, it.companions),
            (None, Lookup::Globbed(it)) if prelude.is_empty() => (it.item, it.companions),
            (None, Lookup::Missing) => {
                let [only] = <[Lookup; 1]>::try_from(prelude).ok()?;
                let it = only.found().filter(|it| self.sees(site.module, it.visibility))?;
                (it.item, it.companions)
            }
            _ => return None,
        };
        (id < site.limit).then(|| {
            self[site.owner].uses.extend(companions.into_iter().chain([id]));
            id
        })
    }
}
