//! Pruning the items that a macro call generates, where the bundle keeps the call.
//!
//! Such an item can be removed only by cutting its template, the piece of the macro's rules that
//! generates it. So all the items from one template are kept or removed together. An item with no
//! template, such as one passed in as an argument, is kept whenever its parent is.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Reach;
use crate::stages::sources::template::Template;
use crate::stages::sources::{ItemId, Kind};

#[derive(Default)]
pub(super) struct Templates {
    /// For each template, the items to keep as soon as the template is kept. `None` once it is.
    waiting: FxHashMap<Template, Option<Vec<ItemId>>>,
    /// Macros from which nothing may be cut, as when sente has not expanded one of their calls.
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
    /// Keeps the template of `id`, which has just been kept. If `id` is a macro call or came out of
    /// one, each of its children is kept at once, or waits for its own template.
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
