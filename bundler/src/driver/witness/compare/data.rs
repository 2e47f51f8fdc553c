//! Comparing statics and constants.

use super::vtables::is_like_a_vtable;
use super::{Comparison, Pair};
use crate::driver::witness::ir::{Definition, Symbol};
use crate::host::rustc::FILE_NAME;

impl<'t> Comparison<'_, 't> {
    pub(super) fn compare_data(&mut self, pair: Pair<'t>, theirs: &'t str, ours: &'t str) {
        let shapes = [self.project.line(pair.project, theirs), self.bundle.line(pair.bundle, ours)]
            .map(|line| line.shape.replace(", comdat", ""));
        let theirs = self.project.references(pair.project);
        let ours = self.bundle.references(pair.bundle);
        if self.is_panic_location(&ours) {
            return;
        }
        // rustc names a vtable only if code refers to it directly.
        let has_lost_methods =
            ours.len() < theirs.len() && is_like_a_vtable(self.project, pair.project);
        if pair.bundle.mangled.starts_with("vtable.") || has_lost_methods {
            return self.compare_vtables(pair, theirs, ours);
        }
        if !shapes[1].starts_with("constant") && !self.is_only_counterpart(pair) {
            self.differ(pair, None);
        }
        if shapes[0] != shapes[1] {
            self.differ(pair, Some((pair.bundle.mangled, 0)));
        }
        if theirs.len() == ours.len() {
            theirs.into_iter().zip(ours).for_each(|(a, b)| self.pair(a, b, pair.position));
        }
    }

    /// Whether a constant with these `references` is the file, line and column of a panic.
    fn is_panic_location(&self, references: &[Symbol<'t>]) -> bool {
        let [file] = *references else { return false };
        let Definition::Data(text) = self.bundle.definition(file) else { return false };
        text.split('"').nth(1).is_some_and(|it| it.trim_end_matches("\\00").ends_with(FILE_NAME))
    }

    /// Whether two mutable statics have met no other counterpart, as they would have if the bundle
    /// had two for one, or one for two.
    fn is_only_counterpart(&mut self, Pair { project, bundle, .. }: Pair<'t>) -> bool {
        *self.statics[0].entry(project).or_insert(bundle) == bundle
            && *self.statics[1].entry(bundle).or_insert(project) == project
    }
}
