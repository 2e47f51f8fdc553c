//! The tree inside a skew heap. It can be as deep as it is large, so nothing here recurses.

use std::{iter, mem};

use super::key::sealed::Add;
use super::key::Key;

/// A heap-ordered tree, perhaps empty.
pub(super) struct Link<K: Key>(Option<Box<Node<K>>>);

struct Node<K: Key> {
    key: K,
    /// Still to be added to all keys below. It may wrap: a sum that fits comes out right anyway.
    pending: K::Number,
    left: Link<K>,
    right: Link<K>,
}

impl<K: Key> Node<K> {
    fn push_down(&mut self) {
        let pending = mem::take(&mut self.pending);
        if pending != K::Number::default() {
            self.left.add(pending);
            self.right.add(pending);
        }
    }
}

impl<K: Key> Link<K> {
    pub(super) fn empty() -> Self {
        Self(None)
    }

    pub(super) fn leaf(key: K) -> Self {
        let pending = K::Number::default();
        Self(Some(Box::new(Node { key, pending, left: Self(None), right: Self(None) })))
    }

    pub(super) fn top(&self) -> Option<&K> {
        self.0.as_ref().map(|node| &node.key)
    }

    pub(super) fn add(&mut self, amount: K::Number) {
        if let Some(node) = &mut self.0 {
            node.key.set_number(node.key.number().add_wrapping(amount).0);
            node.pending = node.pending.add_wrapping(amount).0;
        }
    }

    /// Merges the two right spines, and swaps the children of each node on the way.
    pub(super) fn meld(&mut self, mut other: Self) {
        let Some(mut waiting) = other.0.take() else { return };
        let mut hole = &mut self.0;
        while let Some(node) = hole {
            if waiting.key < node.key {
                mem::swap(node, &mut waiting);
            }
            node.push_down();
            mem::swap(&mut node.left, &mut node.right);
            hole = &mut node.left.0;
        }
        *hole = Some(waiting);
    }

    pub(super) fn pop(&mut self) -> Option<K> {
        let mut node = self.0.take()?;
        node.push_down();
        let Node { key, left, right, .. } = *node;
        *self = left;
        self.meld(right);
        Some(key)
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = K> + '_
    where
        K: Clone,
    {
        let mut stack = Vec::from_iter(self.0.as_deref().map(|top| (top, K::Number::default())));
        iter::from_fn(move || {
            let (node, owed) = stack.pop()?;
            let below = owed.add_wrapping(node.pending).0;
            stack.extend(node.left.0.iter().chain(&node.right.0).map(|child| (&**child, below)));
            let mut key = node.key.clone();
            key.set_number(key.number().add_wrapping(owed).0);
            Some(key)
        })
    }
}

impl<K: Key> Drop for Link<K> {
    /// Rotates left children up, so that a node has no children by the time it is freed.
    fn drop(&mut self) {
        let mut next = self.0.take();
        while let Some(mut node) = next {
            next = match node.left.0.take() {
                Some(mut left) => {
                    node.left.0 = left.right.0.take();
                    left.right.0 = Some(node);
                    Some(left)
                }
                None => node.right.0.take(),
            };
        }
    }
}
