//! A trie of bytes.

use std::iter::successors;

/// A multiset of words. Each distinct prefix is a *node*, numbered from 0, the empty prefix, in the
/// order of their arrival. So keep your own data in a vector, by node.
///
/// A step down takes time in the number of children, which is at most that of the alphabet. A node
/// takes 20 bytes. A method panics on a node that does not exist.
///
/// ```
/// let trie = trie::Trie::from_iter(["to", "tea"]);
/// let t = trie.child(0, b't').unwrap();
/// assert!(trie.children(t).map(|(letter, _)| letter).eq(*b"eo"));
/// ```
#[derive(Clone, Debug)]
pub struct Trie {
    nodes: Vec<Node>,
}

/// The children of a node form a list, by increasing letter. A link of 0 ends it.
#[derive(Clone, Copy, Debug, Default)]
struct Node {
    letter: u8,
    first_child: u32,
    next_sibling: u32,
    passing: u32,
    ending: u32,
}

impl Trie {
    /// A trie with no word, and so one node.
    ///
    /// ```
    /// assert_eq!(trie::Trie::new().node_count(), 1);
    /// ```
    pub fn new() -> Self {
        Self { nodes: vec![Node::default()] }
    }

    /// The number of nodes.
    ///
    /// ```
    /// assert_eq!(trie::Trie::from_iter(["to", "tea"]).node_count(), 5);
    /// ```
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// Adds a word, and returns its node. Panics at 2^32 words or nodes.
    ///
    /// ```
    /// let mut trie = trie::Trie::new();
    /// assert_eq!([trie.insert("ab"), trie.insert("a"), trie.insert("ab")], [2, 1, 2]);
    /// ```
    pub fn insert(&mut self, word: impl AsRef<[u8]>) -> usize {
        self.nodes[0].passing = self.nodes[0].passing.checked_add(1).expect("trie: too many words");
        let mut node = 0;
        for &letter in word.as_ref() {
            node = self.child(node, letter).unwrap_or_else(|| self.add_child(node, letter));
            self.nodes[node].passing += 1;
        }
        self.nodes[node].ending += 1;
        node
    }

    /// Removes one copy of a word, and tells whether there was one. The nodes stay.
    ///
    /// ```
    /// let mut trie = trie::Trie::from_iter(["go"]);
    /// assert!(trie.remove("go") && !trie.remove("go") && trie.count_with_prefix("g") == 0);
    /// ```
    pub fn remove(&mut self, word: impl AsRef<[u8]>) -> bool {
        if self.count(&word) == 0 {
            return false;
        }
        let path = Vec::from_iter(self.path(word.as_ref()));
        path.iter().for_each(|&node| self.nodes[node].passing -= 1);
        self.nodes[path[path.len() - 1]].ending -= 1;
        true
    }

    /// How many of the words equal `word`.
    ///
    /// ```
    /// assert_eq!(trie::Trie::from_iter(["go", "go", "gomoku"]).count("go"), 2);
    /// ```
    pub fn count(&self, word: impl AsRef<[u8]>) -> usize {
        self.find(word).map_or(0, |node| self.ending_at(node))
    }

    /// How many of the words start with `prefix`.
    ///
    /// ```
    /// assert_eq!(trie::Trie::from_iter(["go", "shogi"]).count_with_prefix(""), 2);
    /// ```
    pub fn count_with_prefix(&self, prefix: impl AsRef<[u8]>) -> usize {
        self.find(prefix).map_or(0, |node| self.passing(node))
    }

    /// The node of `prefix`, if there is one.
    ///
    /// ```
    /// assert_eq!(trie::Trie::from_iter(["abc"]).find("ab"), Some(2));
    /// ```
    pub fn find(&self, prefix: impl AsRef<[u8]>) -> Option<usize> {
        prefix.as_ref().iter().try_fold(0, |node, &letter| self.child(node, letter))
    }

    /// The nodes of the prefixes of `word`, from the empty one, as far as they exist.
    ///
    /// ```
    /// assert!(trie::Trie::from_iter(["abc"]).path(b"abx").eq([0, 1, 2]));
    /// ```
    pub fn path<'a>(&'a self, word: &'a [u8]) -> impl Iterator<Item = usize> + 'a {
        let mut letters = word.iter();
        successors(Some(0), move |&node| self.child(node, *letters.next()?))
    }

    /// The node one `letter` below `node`, if there is one.
    ///
    /// ```
    /// assert_eq!(trie::Trie::from_iter(["a"]).child(0, b'b'), None);
    /// ```
    #[track_caller]
    pub fn child(&self, node: usize, letter: u8) -> Option<usize> {
        self.children(node).find(|it| it.0 >= letter).filter(|it| it.0 == letter).map(|it| it.1)
    }

    /// The letter and the node of each child, by increasing letter. A child's number is the greater.
    ///
    /// ```
    /// assert!(trie::Trie::from_iter(["b", "a"]).children(0).eq([(b'a', 2), (b'b', 1)]));
    /// ```
    #[track_caller]
    pub fn children(&self, node: usize) -> impl Iterator<Item = (u8, usize)> + Clone + '_ {
        let follow = |link: u32| (link != 0).then_some(link as usize);
        successors(follow(self.node(node).first_child), move |&it| {
            follow(self.nodes[it].next_sibling)
        })
        .map(|child| (self.nodes[child].letter, child))
    }

    /// How many of the words start with the prefix of `node`.
    ///
    /// ```
    /// assert_eq!(trie::Trie::from_iter(["a", "ab"]).passing(1), 2);
    /// ```
    #[track_caller]
    pub fn passing(&self, node: usize) -> usize {
        self.node(node).passing as usize
    }

    /// How many of the words are just the prefix of `node`.
    ///
    /// ```
    /// assert_eq!(trie::Trie::from_iter(["a", "ab"]).ending_at(1), 1);
    /// ```
    #[track_caller]
    pub fn ending_at(&self, node: usize) -> usize {
        self.node(node).ending as usize
    }

    fn add_child(&mut self, parent: usize, letter: u8) -> usize {
        let fresh = u32::try_from(self.nodes.len()).expect("trie: too many nodes");
        let link = match self.children(parent).take_while(|it| it.0 < letter).last() {
            Some((_, before)) => &mut self.nodes[before].next_sibling,
            None => &mut self.nodes[parent].first_child,
        };
        let next_sibling = std::mem::replace(link, fresh);
        self.nodes.push(Node { letter, next_sibling, ..Node::default() });
        fresh as usize
    }

    #[track_caller]
    fn node(&self, node: usize) -> &Node {
        assert!(node < self.nodes.len(), "trie: there is no node {node}");
        &self.nodes[node]
    }
}

impl Default for Trie {
    fn default() -> Self {
        Self::new()
    }
}

impl<W: AsRef<[u8]>> FromIterator<W> for Trie {
    fn from_iter<I: IntoIterator<Item = W>>(words: I) -> Self {
        let mut trie = Self::new();
        for word in words {
            trie.insert(word);
        }
        trie
    }
}
