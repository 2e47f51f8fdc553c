//! Heaps that merge, and yield their least key first. [`SmallToLargeHeap`] takes any ordered keys.
//! [`SkewHeap`] takes integers, alone or leading a tuple, and can add to all of them at once.
//!
//! ```
//! use meldable_heap::SkewHeap;
//!
//! let mut heap = SkewHeap::from_iter([(3, 'a'), (8, 'b')]);
//! heap.add_to_all(10);
//! heap.meld(SkewHeap::from_iter([(15, 'c')]));
//! assert_eq!(heap.pop_min(), Some((13, 'a')));
//! assert_eq!(heap.pop_min(), Some((15, 'c')));
//! ```
//!
//! For the greatest first, negate the keys; a `SmallToLargeHeap` also takes `Reverse`.

mod binary;
mod key;
mod node;
mod skew;

pub use self::binary::SmallToLargeHeap;
pub use self::key::{Integer, Key};
pub use self::skew::SkewHeap;
