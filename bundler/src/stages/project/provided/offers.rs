//! Whether the judge's copy of a package will do in place of the project's.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use cargo_metadata::{Package, PackageId};
use semver::Version;

use super::{Obstacle, Pin, Provided, judges_copy, same_name};
use crate::host::cargo::Requirement;
use crate::judge::JudgeCrate;
use crate::stages::project::Destination;
use crate::stages::project::package::{Enabled, is_published, library_of};
use crate::stages::project::packages::Packages;

/// The judge's copies of the project's packages. They are judged all together, so that the answer
/// for one does not depend on the order in which they are asked for.
pub(in crate::stages::project) struct Offers<'a> {
    packages: &'a Packages<'a>,
    exclude: &'a [String],
    offers: BTreeMap<&'a PackageId, Offer<'a>>,
}

struct Offer<'a> {
    package: &'a Package,
    theirs: &'static JudgeCrate,
    version: Version,
    obstacle: Option<Obstacle>,
}

impl<'a> Offers<'a> {
    /// `joined` has the packages that must be bundled, each with the name of the bundled crate that
    /// it depends on.
    pub fn new(
        packages: &'a Packages<'a>,
        destination: Destination<'a>,
        joined: &BTreeMap<PackageId, String>,
    ) -> Self {
        let offer = |package: &'a Package| {
            let theirs = destination.judge?.crates.iter().find(|it| package.name == it.package)?;
            let version = theirs.version.parse().ok()?;
            Some((&package.id, Offer { package, theirs, version, obstacle: None }))
        };
        let all = packages.reachable(packages.own, |_| true).into_values();
        let offers = all.filter(|it| is_published(it)).filter_map(offer).collect();
        let mut this = Self { packages, exclude: destination.exclude, offers };
        let on_the_judge = this.judges_features();
        for (&id, offer) in &mut this.offers {
            let mut features = packages.features(offer.package).into_iter().flatten();
            offer.obstacle = if !offer.is_compatible() {
                Some(offer.other_version(None))
            } else if let Some(lacking) = features.find(|it| !on_the_judge[id].has(it)) {
                Some(Obstacle::Feature(lacking.clone()))
            } else {
                joined.get(id).cloned().map(Obstacle::Shares)
            };
        }
        while this.apply_requirements() {}
        this
    }

    /// How to build `package` here, if it is left to the judge.
    pub fn provided(&self, package: &'a Package) -> Option<Provided> {
        let features = self.packages.features(package).cloned().unwrap_or_default();
        let own = Requirement::exactly(package, &features);
        let choices = match self.accepted(package) {
            Some(offer) => {
                // On the judge, its other crates may be what turns these features on.
                let mut theirs = judges_copy(offer.theirs, "=");
                theirs.features.extend(features);
                vec![theirs, own]
            }
            None if self.is_excluded(package) => vec![own],
            None => return None,
        };
        let below = self.packages.reachable(package, |_| true).into_keys();
        let built_on: BTreeSet<_> = below.filter(|&id| *id != package.id).cloned().collect();
        Some(Provided { choices, built_on, is_excluded: self.is_excluded(package) })
    }

    /// Why `package` is not left to the judge, although the judge has a copy.
    pub fn obstacle(&self, package: &Package) -> Option<Obstacle> {
        self.offers.get(&package.id)?.obstacle.clone().filter(|_| !self.is_excluded(package))
    }

    fn accepted(&self, package: &Package) -> Option<&Offer<'a>> {
        self.offers.get(&package.id).filter(|offer| offer.obstacle.is_none())
    }

    fn is_excluded(&self, package: &Package) -> bool {
        let names =
            [package.name.as_str()].into_iter().chain(library_of(package).map(|it| &*it.name));
        names.into_iter().any(|name| self.exclude.iter().any(|asked| same_name(asked, name)))
    }

    /// The features that are on at the judge: those that it asks for, and those that its crates ask
    /// of each other. The project's manifests stand in for those of the judge's versions.
    fn judges_features(&self) -> HashMap<&'a PackageId, Enabled<'a>> {
        let asked = |offer: &Offer<'a>| {
            let features = offer.theirs.features.iter().map(String::as_str);
            (offer.package, features.chain(["default"]).collect::<Vec<_>>())
        };
        let mut pending: Vec<_> =
            self.offers.values().filter(|it| it.is_compatible()).map(asked).collect();
        let mut all = HashMap::<_, Enabled<'_>>::new();
        while let Some((package, features)) = pending.pop() {
            let is_new = !all.contains_key(&package.id);
            let enabled = all.entry(&package.id).or_default();
            if enabled.add(package, features) || is_new {
                let needs = self.packages.needs(package).into_iter();
                let needs = needs.filter(|(need, _)| enabled.activates(need));
                pending.extend(needs.map(|(need, library)| (library, enabled.asked_of(need))));
            }
        }
        all
    }

    /// Declines each offer whose version a bundled package does not accept. Returns whether there
    /// was one: it is then bundled too, and its own requirements count.
    fn apply_requirements(&mut self) -> bool {
        let is_bundled = |it: &Package| {
            it.id == self.packages.own.id || self.accepted(it).is_none() && !self.is_excluded(it)
        };
        let seen = self.packages.reachable(self.packages.own, is_bundled).into_values();
        let bundled = seen.filter(|it| is_bundled(it) && self.packages.features(it).is_some());
        let needs = |it| self.packages.needs(it).into_iter().map(move |need| (it, need));
        let needs: Vec<(&Package, _)> = bundled.flat_map(needs).collect();
        let mut has_declined = false;
        for (dependant, (need, library)) in needs {
            if let Some(offer) = self.offers.get_mut(&library.id)
                && !need.req.matches(&offer.version)
            {
                has_declined |= offer.obstacle.is_none();
                let pin =
                    Pin { package: dependant.name.to_string(), requirement: need.req.clone() };
                // The user can change a pin of their own, so that is the one to name.
                let is_named =
                    matches!(offer.obstacle, Some(Obstacle::Version { pin: Some(_), .. }));
                if !is_named || !is_published(dependant) {
                    offer.obstacle = Some(offer.other_version(Some(pin)));
                }
            }
        }
        has_declined
    }
}

impl Offer<'_> {
    /// Whether the two versions are compatible by Cargo's rule: the leftmost non-zero part agrees.
    fn is_compatible(&self) -> bool {
        let series = |version: &Version| match (version.major, version.minor) {
            (0, 0) => (0, 0, version.patch),
            (0, minor) => (0, minor, 0),
            (major, _) => (major, 0, 0),
        };
        series(&self.version) == series(&self.package.version)
    }

    fn other_version(&self, pin: Option<Pin>) -> Obstacle {
        Obstacle::Version { own: self.package.version.clone(), theirs: self.version.clone(), pin }
    }
}
