//! Leaving out the libraries' code for platforms other than Linux and Windows on x86-64.
//!
//! This machine's own system stays too, and it needs such a processor, or its compiler could not
//! confirm the result. A `compile_error!` in the bundle stops the compiler of any other platform.

use super::Squeezer;
use crate::base::error::Result;
use crate::base::text::Edits;
use crate::base::tokens::Source;
use crate::host::rustc::{CfgOption, cfg_option};
use crate::stages::project::{Crate, SOLUTION};
use crate::stages::sources::Rewritten;
use crate::stages::sources::attribute::Attribute;
use crate::stages::sources::cfg::{Cfg, whole_predicates_at};
use crate::stages::sources::context::Contexts;

/// What holds for every x86-64 processor.
const PROCESSOR: &str =
    "target_arch=x86_64 target_pointer_width=64 target_endian=little target_feature=sse2";
const SYSTEMS: [&str; 3] = [
    "target_os=linux target_env=gnu target_vendor=unknown target_family=unix unix",
    "target_os=windows target_env=msvc target_vendor=pc target_family=windows windows",
    "target_os=windows target_env=gnu target_vendor=pc target_family=windows windows",
];

/// The settings of each platform that a bundle is for.
struct Platforms(Vec<Vec<CfgOption>>);

impl Squeezer<'_> {
    pub(super) fn narrow(&self) -> Result<Option<Rewritten>> {
        let Some(platforms) = Platforms::with(self.witness.compiler.host_cfg()?) else {
            return Ok(None);
        };
        let (mut crates, mut has_narrowed) = (self.crates(|_, _| {})?, false);
        for (&krate, (text, _)) in &mut crates {
            let (end, guard) = (text.content.len(), platforms.guard());
            let edits = match krate {
                SOLUTION if text.content.contains(guard.trim()) => continue,
                SOLUTION => vec![(end..end, guard.into())],
                _ => platforms.settle(&self.program.project[krate], &*Source::lex(text.clone())?),
            };
            has_narrowed |= krate != SOLUTION && !edits.is_empty();
            *text = text.edited(edits);
        }
        Ok(has_narrowed.then_some(crates))
    }
}

impl Platforms {
    /// Those of the judges, and `host`. `None` if that has another processor.
    fn with(mut host: Vec<CfgOption>) -> Option<Self> {
        let read = |text: &str| text.split(' ').map(cfg_option).collect::<Vec<_>>();
        let mut all = Vec::from(SYSTEMS.map(|it| [read(PROCESSOR), read(it)].concat()));
        let fits = read(PROCESSOR).iter().all(|it| host.contains(it));
        host.retain(|(name, _)| name != "target_feature");
        host.extend(read(PROCESSOR));
        if !all.iter().any(|platform| platform.iter().all(|it| host.contains(it))) {
            all.push(host);
        }
        fits.then_some(Self(all))
    }

    /// What is left of `cfg` on each platform.
    fn cases(&self, cfg: &Cfg) -> Vec<Cfg> {
        let is_known = |name: &str| self.0[..2].iter().flatten().any(|it| it.0 == name);
        let on = |platform: &Vec<CfgOption>| {
            cfg.given(|setting| match platform.contains(setting) {
                // A processor has many features, but one value of each other setting.
                false if setting.0 == "target_feature" => None,
                holds => is_known(&setting.0).then_some(holds),
            })
        };
        self.0.iter().map(on).collect()
    }

    /// The shortest predicate that agrees with `written`, in a crate that is used only where `is_used`.
    fn simplify(&self, written: &Cfg, is_used: &Cfg) -> Cfg {
        let both = Cfg::All(vec![written.clone(), is_used.clone()]);
        if self.cases(&both).iter().all(|it| *it == Cfg::Known(false)) {
            return Cfg::Known(false);
        }
        let cases = self.cases(written);
        let families = ["unix", "windows"].map(|name| Cfg::Set((name.to_owned(), None)));
        let mut simpler = [cases[0].clone()].into_iter().chain(families);
        simpler.find(|it| self.cases(it) == cases).unwrap_or_else(|| written.clone())
    }

    /// The edits that simplify each predicate of `source`.
    fn settle(&self, krate: &Crate, source: &Source) -> Edits {
        let platforms =
            krate.platforms.as_ref().map(|all| all.iter().map(|it| Cfg::of_platform(it)));
        let is_used = platforms.map_or(Cfg::Known(true), |all| Cfg::Any(all.collect()));
        let contexts = Contexts::of(source, 0..source.len());
        let mut edits = Edits::new();
        for at in 0..source.len() {
            for tokens in whole_predicates_at(source, at) {
                let written = Cfg::parse(source, tokens.clone());
                let attribute = Attribute::at(source, at.wrapping_sub(2))
                    .filter(|it| it.name(source) == "cfg" && !contexts.at(at).in_macro());
                match (self.simplify(&written, &is_used), attribute) {
                    (Cfg::Known(true), Some(it)) => {
                        edits.push((source.extent(it.tokens), "".into()))
                    }
                    (simpler, _) if simpler == written => {}
                    (simpler, _) => edits.push((source.extent(tokens), simpler.to_string().into())),
                }
            }
        }
        edits
    }

    fn guard(&self) -> String {
        let only = |platform: &[CfgOption], names: &[&str]| {
            let settings = platform.iter().filter(|it| names.contains(&it.0.as_str()));
            Cfg::All(settings.cloned().map(Cfg::Set).collect())
        };
        let processor = only(&self.0[0], &["target_arch", "target_pointer_width"]);
        let systems = self.0.iter().map(|it| only(it, &["target_os", "target_env"]));
        let all = Cfg::All(vec![processor, Cfg::Any(systems.collect())]);
        format!("\n#[cfg(not({all}))]\ncompile_error!(\"bundled for other platforms\");\n")
    }
}
