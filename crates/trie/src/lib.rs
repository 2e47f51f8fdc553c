//! Sets whose members share their prefixes: [`Trie`] for words, and [`BitTrie`] for XOR queries.
//!
//! ```
//! let words = trie::Trie::from_iter(["go", "gomoku", "shogi"]);
//! assert_eq!((words.count_with_prefix("go"), words.count("go")), (2, 1));
//!
//! let mut numbers = trie::BitTrie::new(4);
//! numbers.insert(0b0110);
//! numbers.insert(0b1001);
//! assert_eq!(numbers.min_xor(0b1000), Some(0b0001));
//! ```

mod bits;
mod words;

pub use self::bits::BitTrie;
pub use self::words::Trie;
