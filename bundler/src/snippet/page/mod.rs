//! The library's reference as one web page, to search and to copy from.
//!
//! Every article is rendered here, and the page's script only chooses which one is shown. Text
//! reaches the page in three ways, each of which escapes it: through the template, as [`Html`], or
//! in the script's [`PageData`]. The template is `templates/page.html`, where askama looks for it.

mod article;
mod data;
mod documents;
mod guide;
mod highlight;
mod html;
mod links;
mod markdown;
mod pastes;
mod solution;
mod table;
#[cfg(test)]
mod tests;

use askama::Template;

use self::article::Article;
use self::data::PageData;
use self::guide::{Block, Case, Guide};
use self::html::Html;
use self::links::Links;
use self::markdown::Renderer;
use self::solution::Solution;
use super::library::{Library, with_library};
use super::reference::{Entry, entries};
use crate::base::error::{Error, Result};

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");

/// A page that needs no other file, with the crates and items called `names`, or with no names all
/// of them. It also has what the guides say of those, and the solutions that the guides lead to.
///
/// # Errors
///
/// If there is nothing by one of the names.
pub fn page(names: &[String]) -> Result<String> {
    with_library(|library| Page::of(library, names)?.html())
}

#[derive(Template)]
#[template(path = "page.html", whitespace = "minimize")]
struct Page {
    articles: Vec<Article>,
    guides: Vec<Guide>,
    solutions: Vec<Solution>,
    data: Html,
}

impl Page {
    fn of(library: &Library<'_>, names: &[String]) -> Result<Self> {
        let all = entries(library);
        let shown = chosen(library, &all, names)?;
        let pastes = pastes::of(&shown)?;
        let links = Links::new(library, &all, &shown);
        let renderer = Renderer::new(&links);
        let is_whole = names.is_empty();

        let guides = documents::guides().map(|it| Guide::of(it, &renderer, is_whole));
        let guides = Vec::from_iter(guides.filter(|guide| !guide.blocks.is_empty()));
        let is_reached = |id: &str| guides.iter().flat_map(Guide::cases).any(|it| it.leads_to(id));
        let solutions = documents::solutions().filter(|it| is_whole || is_reached(&it.id()));
        let solutions = solutions.map(|it| Solution::of(it, &renderer)).collect();
        let article = |(entry, paste): (_, &String)| Article::of(entry, paste, &all, &renderer);
        let articles = shown.iter().copied().zip(&pastes).map(article).collect();
        Ok(Self { articles, guides, solutions, data: PageData::of(&shown, &pastes).html() })
    }

    fn html(&self) -> Result<String> {
        let html =
            self.render().map_err(|it| Error::new(format!("cannot write the page: {it}")))?;
        Ok(html + "\n")
    }

    fn cases(&self) -> impl Iterator<Item = &Case> {
        self.guides.iter().flat_map(Guide::cases)
    }

    fn cases_for(&self, article: &Article) -> Vec<&Case> {
        self.cases().filter(|case| case.leads_to(&article.name)).collect()
    }
}

/// The entries that `names` ask for, with all that is inside them; with no names, `all`.
fn chosen<'e>(library: &Library<'_>, all: &'e [Entry], names: &[String]) -> Result<Vec<&'e Entry>> {
    let items = names.iter().map(|name| Ok(library.find(name)?.item));
    let items = items.collect::<Result<Vec<_>>>()?;
    let named = Vec::from_iter(all.iter().filter(|entry| items.contains(&entry.item)));
    let is_chosen = |entry: &&Entry| {
        names.is_empty() || named.iter().any(|it| links::is_within(&entry.path, &it.path))
    };
    Ok(all.iter().filter(is_chosen).collect())
}
