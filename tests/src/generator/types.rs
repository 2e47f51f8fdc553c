//! Structs, traits and impls, and the ways to reach their code without naming it.

use super::expressions::Site;
use super::model::{Id, Kind, World};
use super::procedural::DERIVE;

/// An impl of a standard trait, and an expression that runs it. `@` stands for the struct, and
/// `#` for a tag.
const STANDARD_IMPLS: [(&str, &str); 7] = [
    (
        "impl ::std::ops::Add<u64> for @ { type Output = u64; fn add(self, it: u64) -> u64 { it + # } }",
        "(@::new() + 1)",
    ),
    ("impl ::std::ops::Not for @ { type Output = u64; fn not(self) -> u64 { # } }", "(!@::new())"),
    (
        "impl ::std::fmt::Display for @ { fn fmt(&self, f: &mut ::std::fmt::Formatter) -> ::std::fmt::Result { write!(f, \"#\") } }",
        "format!(\"{}\", @::new()).parse::<u64>().unwrap()",
    ),
    (
        "impl Drop for @ { fn drop(&mut self) { println!(\"drop #\"); } }",
        "{ let _it = @::new(); 1u64 }",
    ),
    ("impl From<@> for u64 { fn from(_: @) -> u64 { # } }", "u64::from(@::new())"),
    (
        "impl IntoIterator for @ { type Item = u64; type IntoIter = ::std::option::IntoIter<u64>; fn into_iter(self) -> Self::IntoIter { Some(#).into_iter() } }",
        "{ let mut sum = 0u64; for it in @::new() { sum += it; } sum }",
    ),
    // Where the struct's own `len` is private, that of the slice is called.
    (
        "impl ::std::ops::Deref for @ { type Target = [u64]; fn deref(&self) -> &[u64] { &[#] } }",
        "(@::new().len() as u64)",
    ),
];

/// The standard traits that the struct `id` has.
fn standard_impls(id: Id) -> [(&'static str, &'static str); 2] {
    [id.tag(), id.tag() + 3].map(|it| STANDARD_IMPLS[it % STANDARD_IMPLS.len()])
}

impl World {
    pub fn define_struct(&mut self, site: Site<'_>, visibility: &str) -> String {
        let id = site.owner;
        let (name, method, tag) = (self[id].name.clone(), self[id].member.clone(), id.tag());
        let [of_method, of_len] = [(); 2].map(|()| {
            let visibility = self.random_visibility(site.module);
            self.spell(visibility, site.module)
        });
        let (len, own) = (self.fresh(), self.fresh());
        let value = self.mix(site, own, 1);
        let spare = if self.is_solution(self[id].krate) { self.fresh() } else { self.dead_tag() };
        let derive = if self.derives(id) { DERIVE } else { "" };
        let mut text = format!(
            "{derive}{visibility}struct {name} {{ pub value: u64 }}
impl {name} {{
    pub fn new() -> Self {{ {name} {{ value: {tag} }} }}
    {of_method}fn {method}(&self) -> u64 {{ self.value ^ {value} }}
    {of_len}fn len(&self) -> usize {{ {len} }}
    pub fn spare(&self) -> u64 {{ {spare} }}
}}"
        );
        for (definition, _) in standard_impls(id) {
            text += "\n";
            text += &definition.replace('#', &self.fresh().to_string()).replace('@', &name);
        }
        for _ in 0..2 {
            if let Some(route) = self.choose(site, |kind, _| kind == Kind::Trait) {
                self.record(id, route);
                text += &self.implement(site, (route.item, &route.path), (id, &name));
            }
        }
        text
    }

    pub fn define_trait(&mut self, site: Site<'_>, visibility: &str) -> String {
        let id = site.owner;
        let (name, method, tag) = (self[id].name.clone(), self[id].member.clone(), id.tag());
        let value = self.mix(site, tag, 1);
        let parameter = if self.crate_of(id).edition == 2015 { "u64" } else { "_: u64" };
        let mut text = format!(
            "{visibility}trait {name} {{
    fn base(&self, {parameter}) -> u64;
    fn {method}(&self) -> u64 {{ {name}::base(self, 0) ^ {value} }}
}}"
        );
        if self[id].kind == Kind::Blanket {
            let tag = self.fresh();
            return text
                + &format!(
                    "\nimpl<T: Copy> {name} for T {{ fn base(&self, _: u64) -> u64 {{ {tag} }} }}"
                );
        }
        for _ in 0..2 {
            if let Some(route) = self.choose(site, |kind, _| kind == Kind::Struct) {
                self.record(id, route);
                text += &self.implement(site, (id, &name), (route.item, &route.path));
            }
        }
        text
    }

    /// An impl, or nothing if the struct has a trait with the same method already.
    fn implement(&mut self, site: Site<'_>, contract: (Id, &str), subject: (Id, &str)) -> String {
        let method = self[contract.0].member.clone();
        if self.impls.iter().any(|it| it.1 == subject.0 && self[it.0].member == method) {
            return String::new();
        }
        let site = Site { limit: contract.0.min(subject.0), ..site };
        let mut members = format!("fn base(&self, _: u64) -> u64 {{ {} }}", self.fresh());
        if self.chance(50) {
            let tag = self.fresh();
            members += &format!(" fn {method}(&self) -> u64 {{ {} }}", self.mix(site, tag, 1));
        }
        self.impls.push((contract.0, subject.0));
        format!("\nimpl {} for {} {{ {members} }}", contract.1, subject.1)
    }

    pub fn use_struct(&mut self, id: Id, path: &str) -> String {
        let [(_, one), (_, other)] = standard_impls(id);
        let own = if self.derives(id) { "@::derived()" } else { "@::new().value" };
        self.pick(&[one, other, own]).replace('@', path)
    }

    /// A call of a trait's method. An inherent one of the same name wins where it is visible.
    pub fn method_call(&mut self, site: Site<'_>) -> Option<String> {
        let contract = self.choose(site, |kind, _| matches!(kind, Kind::Trait | Kind::Blanket))?;
        let method = self[contract.item].member.clone();
        let receiver = if self[contract.item].kind == Kind::Blanket {
            "3u8".to_owned()
        } else {
            let impls = self.impls.clone();
            let subject = self.choose(site, |_, it| impls.contains(&(contract.item, it.item)))?;
            self.record(site.owner, subject);
            format!("{}::new()", subject.path)
        };
        self.record(site.owner, contract);
        let path = &contract.path;
        Some(
            if let Some(bare) = self.choose(site, |_, it| it.item == contract.item && it.is_bare())
            {
                self.record(site.owner, bare);
                format!("{receiver}.{method}()")
            } else if self.chance(60) {
                format!(
                    "{{ use {} as _; let it = {receiver}.{method}(); it }}",
                    self.block_import(site, contract)?
                )
            } else if self[contract.item].kind == Kind::Trait && self.chance(50) {
                let keyword = if self.crate_of(site.module).edition > 2015 { "dyn " } else { "" };
                format!("(&{receiver} as &{keyword}{path}).{method}()")
            } else {
                format!("{path}::{method}(&{receiver})")
            },
        )
    }
}
