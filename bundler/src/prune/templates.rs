//! Items made by a macro call that stays a call.
//!
//! They come and go together with whatever else is made from the same piece of the macro's rules.
//! One that is not written whole in the rules stays as long as what it is written in.

use rustc_hash::{FxHashMap, FxHashSet};

use super::reach::Reach;
use crate::sources::template::Template;
use crate::sources::{ItemId, Kind};

#[derive(Default)]
pub(super) struct Templates {
    /// The items that will be there if their template is; `None` once it is.
    waiting: FxHashMap<Template, Option<Vec<ItemId>>>,
    /// Macros that are also called where sente does not know the expansion.
    whole: FxHashSet<ItemId>,
}

impl Templates {
    /// The pieces of each macro that nothing needs.
    pub fn unused(self) -> FxHashMap<ItemId, Vec<std::ops::Range<usize>>> {
        let mut unused = FxHashMap::<_, Vec<_>>::default();
        for (template, _) in self.waiting.into_iter().filter(|(_, items)| items.is_some()) {
            unused.entry(template.definition).or_default().push(template.tokens);
        }
        unused
    }
}

impl Reach<'_> {
    /// Does what keeping `id` means for the other items of the macro calls that stay.
    pub fn visit_templates(&mut self, id: ItemId) {
        let program = self.program;
        let is_generated = program.kept_call(id).is_some();
        if let Some(template) = Template::of(program, id).filter(|_| is_generated) {
            self.keep_template(template);
        }
        if !is_generated && !matches!(&program[id].kind, Kind::Call(call) if !call.written_out) {
            return;
        }
        for &child in &program[id].children {
            let template = Template::of(program, child)
                .filter(|it| !self.templates.whole.contains(&it.definition));
            match template
                .map(|it| self.templates.waiting.entry(it).or_insert_with(|| Some(Vec::new())))
            {
                Some(Some(items)) => items.push(child),
                _ => self.force(child),
            }
        }
    }

    /// Keeps all the rules of the macro `definition`.
    pub fn keep_whole(&mut self, definition: ItemId) {
        if self.templates.whole.insert(definition) {
            let own = self.templates.waiting.keys().filter(|it| it.definition == definition);
            own.cloned()
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|template| self.keep_template(template));
        }
    }

    fn keep_template(&mut self, template: Template) {
        let items = self.templates.waiting.insert(template, None).flatten();
        items.into_iter().flatten().for_each(|item| self.force(item));
    }
}
