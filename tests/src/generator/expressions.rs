//! Expressions of type `u64` that use other items.
//!
//! Blocks end in `let it = VALUE; it`, because editions differ in when they drop the temporaries of
//! a block's last expression.

use super::model::{Id, Kind, Namespace, World};
use super::resolve::Lookup;
use super::routes::Route;

/// Where code is being written.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub module: Id,
    pub routes: &'a [Route],
    /// The macros in textual scope, the latest last.
    pub macros: &'a [Id],
    /// The item that the code is a part of.
    pub owner: Id,
    /// Only items before this one may be used.
    pub limit: Id,
}

impl World {
    /// `tag`, mixed with the values of `count` items.
    pub fn mix(&mut self, site: Site<'_>, tag: usize, count: usize) -> String {
        (0..count).fold(format!("{tag}u64"), |text, _| {
            format!("{text}.wrapping_mul(31).wrapping_add({})", self.term(site))
        })
    }

    /// The value of a random item, or a literal if none is in reach.
    pub fn term(&mut self, site: Site<'_>) -> String {
        let term = (0..8).find_map(|_| match self.rng.u8(..22) {
            0..3 => self.bare_macro_call(site),
            3..6 => self.method_call(site),
            6 => Some(self.idiom(site.module)),
            7 => Some(self.conditional_value(site)),
            8 => self.through_magic(site),
            9..14 => {
                let route = self.choose(site, |_, it| it.is_bare())?;
                self.value_of(site, route)
            }
            _ => {
                let route = self.choose(site, |_, _| true)?;
                self.value_of(site, route)
            }
        });
        term.unwrap_or_else(|| "1u64".to_owned())
    }

    /// A route that is `wanted`, to an item that may be used at `site`.
    pub fn choose<'a>(
        &mut self,
        site: Site<'a>,
        wanted: impl Fn(Kind, &Route) -> bool,
    ) -> Option<&'a Route> {
        let routes = site.routes.iter().filter(|it| it.item < site.limit);
        let routes: Vec<_> = routes.filter(|it| wanted(self[it.item].kind, it)).collect();
        self.rng.choice(routes)
    }

    pub fn record(&mut self, owner: Id, route: &Route) {
        self[owner].uses.extend(route.companions.iter().chain([&route.item]));
    }

    fn value_of(&mut self, site: Site<'_>, route: &Route) -> Option<String> {
        let kind = self[route.item].kind;
        if kind == Kind::Module {
            return self.through_glob(site, route);
        }
        let text = if kind.namespace() == Namespace::Macro {
            self.macro_call_by_path(site, route)
        } else if self.chance(15) {
            let name = self.random_name(kind);
            if name == route.first_segment() {
                return None;
            }
            let value = self.evaluate(route.item, &name)?;
            format!("{{ use {} as {name}; let it = {value}; it }}", self.block_import(site, route)?)
        } else {
            let value = self.evaluate(route.item, &route.path)?;
            match self.decoy(site, route) {
                Some(decoy) => format!("{{ use {decoy}::*; let it = {value}; it }}"),
                None => value,
            }
        };
        self.record(site.owner, route);
        Some(text)
    }

    /// The path with which a block can import `route`. A `use` imports its name in every namespace,
    /// so all the items of that name are recorded as used.
    pub fn block_import(&mut self, site: Site<'_>, route: &Route) -> Option<String> {
        let (source, name, _) = route.steps.last()?;
        for namespace in Namespace::ALL {
            let result = self.lookup(*source, name, namespace);
            if result == Lookup::Doubtful {
                return None;
            }
            if let Some(it) = result.found().filter(|it| self.sees(site.module, it.visibility)) {
                self[site.owner].uses.extend(it.companions.iter().chain([&it.item]));
            }
        }
        Some(self.use_path(site.module, route))
    }

    /// Whether a block may say `use ROUTE::*`. The glob must not import a name that is also the
    /// first segment of its own path, which would be ambiguous.
    fn may_glob(&self, site: Site<'_>, route: &Route) -> bool {
        self[route.item].kind == Kind::Module
            && !self.names(route.item).contains(route.first_segment())
            && route.item != site.module
            && (self.crate_of(site.module).edition > 2015 || !route.strict.starts_with("::"))
    }

    /// A block that imports the module `route` with a glob and uses one of its items. The glob
    /// shadows any outer item of the same name.
    fn through_glob(&mut self, site: Site<'_>, route: &Route) -> Option<String> {
        let inner = self.rng.choice(self.onward(route, Some(site.module)))?;
        if inner.item >= site.limit || !self.may_glob(site, route) {
            return None;
        }
        let value = self.evaluate(inner.item, &inner.steps.last()?.1)?;
        self.record(site.owner, &inner);
        Some(format!("{{ use {}::*; let it = {value}; it }}", route.strict))
    }

    /// A module with a private item of the same name as `route`. A glob import of that module must
    /// not shadow `route`, as it would if the bundler made the item visible.
    fn decoy(&mut self, site: Site<'_>, route: &Route) -> Option<String> {
        let (_, name, namespace) = route.steps.last().filter(|_| route.is_bare())?;
        let decoy = site.routes.iter().find(|it| {
            let hidden = self.binding(it.item, name, *namespace);
            hidden.is_some_and(|it| !self.sees(site.module, it.visibility))
                && self.may_glob(site, it)
        })?;
        self[site.owner].uses.extend(&decoy.companions);
        Some(decoy.strict.clone())
    }

    /// An expression for the value of `item`, which `path` names. `None` for modules, traits and
    /// macros, which have no value by their path alone.
    pub fn evaluate(&mut self, item: Id, path: &str) -> Option<String> {
        let kind = self[item].kind;
        Some(match kind {
            Kind::Function | Kind::Expanded => format!("{path}()"),
            Kind::Constant => match self.rng.u8(..3) {
                0 => format!(
                    "match {}u64 {{ {path} => 2u64, _ => 3 }}",
                    item.tag() + self.rng.usize(..2) * 2_000_000
                ),
                1 if !path.contains("::") => {
                    format!("format!(\"{{{path}}}\").parse::<u64>().unwrap()")
                }
                _ => path.to_owned(),
            },
            Kind::Counter => format!("{path}.fetch_add(1, ::std::sync::atomic::Ordering::Relaxed)"),
            Kind::Enum if self.chance(50) => format!("({path}::High as u64)"),
            Kind::Enum => format!("match {path}::Low {{ {path}::High => 0, it => it as u64 }}"),
            Kind::Struct => self.use_struct(item, path),
            Kind::Blanket => format!("<u8 as {path}>::{}(&5)", self[item].member),
            Kind::Module | Kind::Trait | Kind::Macro | Kind::ExportedMacro => return None,
        })
    }
}
