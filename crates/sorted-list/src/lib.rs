//! A sorted multiset that also knows each item's place, which a `BTreeSet` does not.
//!
//! ```
//! let mut scores = sorted_list::SortedList::from_iter([70, 40, 70]);
//! scores.insert(55);
//! assert_eq!(scores[1], 55);
//! assert_eq!((scores.count(..70), scores.count(70..=70)), (2, 2));
//! assert_eq!(scores.last_in(..50), Some(&40));
//! ```

use std::ops::{Bound, Index, Range, RangeBounds};

/// Items in increasing order, repeats included. A query takes O(log n) time. A change also moves
/// O(√n) items in one go, which at contest sizes is quicker than a balanced tree. A range of values
/// that runs backwards is empty.
///
/// ```
/// let list = sorted_list::SortedList::from_iter("banana".chars());
/// assert_eq!(String::from_iter(list.iter()), "aaabnn");
/// ```
#[derive(Clone, Debug)]
pub struct SortedList<T> {
    /// The items in order, in buckets that are never empty.
    buckets: Vec<Vec<T>>,
    /// The place of each bucket's first item, and then the length.
    starts: Vec<usize>,
}

impl<T: Ord> SortedList<T> {
    /// An empty list.
    ///
    /// ```
    /// assert!(sorted_list::SortedList::<u32>::new().is_empty());
    /// ```
    pub fn new() -> Self {
        Self { buckets: Vec::new(), starts: vec![0] }
    }

    /// The number of items.
    ///
    /// ```
    /// assert_eq!(sorted_list::SortedList::from_iter([7, 7]).len(), 2);
    /// ```
    pub fn len(&self) -> usize {
        self.starts[self.buckets.len()]
    }

    /// Whether there are no items.
    ///
    /// ```
    /// assert!(!sorted_list::SortedList::from_iter([7]).is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.buckets.is_empty()
    }

    /// Adds an item, after any that equal it.
    ///
    /// ```
    /// let mut list = sorted_list::SortedList::from_iter([1, 3]);
    /// list.insert(1);
    /// assert!(list.iter().eq(&[1, 1, 3]));
    /// ```
    pub fn insert(&mut self, item: T) {
        if self.is_empty() {
            (self.buckets, self.starts) = (vec![vec![item]], vec![0, 1]);
            return;
        }
        let (bucket, offset) = self.partition(|it| *it <= item);
        self.buckets[bucket].insert(offset, item);
        self.starts[bucket + 1..].iter_mut().for_each(|start| *start += 1);
        let half = self.buckets[bucket].len() / 2;
        if half > self.buckets.len().max(16) {
            let upper = self.buckets[bucket].split_off(half);
            self.buckets.insert(bucket + 1, upper);
            self.starts.insert(bucket + 1, self.starts[bucket] + half);
        }
    }

    /// Removes one item that equals `item`, and tells whether there was one.
    ///
    /// ```
    /// let mut list = sorted_list::SortedList::from_iter([7, 7]);
    /// assert!(list.remove(&7) && !list.remove(&8) && list.len() == 1);
    /// ```
    pub fn remove(&mut self, item: &T) -> bool {
        let place = self.rank(item);
        self.get(place) == Some(item) && self.remove_at(place).is_some()
    }

    /// Takes out the item at `place`, if there is one.
    ///
    /// ```
    /// assert_eq!(sorted_list::SortedList::from_iter([9, 4]).remove_at(0), Some(4));
    /// ```
    pub fn remove_at(&mut self, place: usize) -> Option<T> {
        let (bucket, offset) = self.locate(place)?;
        let item = self.buckets[bucket].remove(offset);
        self.starts[bucket + 1..].iter_mut().for_each(|start| *start -= 1);
        if self.buckets[bucket].is_empty() {
            self.buckets.remove(bucket);
            self.starts.remove(bucket);
        }
        Some(item)
    }

    /// The item at `place` in sorted order, counted from 0, if there are so many.
    ///
    /// ```
    /// assert_eq!(sorted_list::SortedList::from_iter([9, 4]).get(1), Some(&9));
    /// ```
    pub fn get(&self, place: usize) -> Option<&T> {
        self.locate(place).map(|(bucket, offset)| &self.buckets[bucket][offset])
    }

    /// Whether some item equals `item`.
    ///
    /// ```
    /// assert!(sorted_list::SortedList::from_iter([9, 4]).contains(&4));
    /// ```
    pub fn contains(&self, item: &T) -> bool {
        self.get(self.rank(item)) == Some(item)
    }

    /// The number of items less than `item`.
    ///
    /// ```
    /// assert_eq!(sorted_list::SortedList::from_iter([4, 4, 9]).rank(&9), 2);
    /// ```
    pub fn rank(&self, item: &T) -> usize {
        self.count_while(|it| it < item)
    }

    /// The number of items whose values are in `range`.
    ///
    /// ```
    /// assert_eq!(sorted_list::SortedList::from_iter([4, 4, 9]).count(..=4), 2);
    /// ```
    pub fn count(&self, range: impl RangeBounds<T>) -> usize {
        self.places(range).len()
    }

    /// The least item in `range`, if there is any.
    ///
    /// ```
    /// assert_eq!(sorted_list::SortedList::from_iter([4, 9]).first_in(5..), Some(&9));
    /// ```
    pub fn first_in(&self, range: impl RangeBounds<T>) -> Option<&T> {
        self.get(self.places(range).next()?)
    }

    /// The greatest item in `range`, if there is any.
    ///
    /// ```
    /// assert_eq!(sorted_list::SortedList::from_iter([4, 9]).last_in(..4), None);
    /// ```
    pub fn last_in(&self, range: impl RangeBounds<T>) -> Option<&T> {
        self.get(self.places(range).next_back()?)
    }

    /// The items in increasing order.
    ///
    /// ```
    /// assert!(sorted_list::SortedList::from_iter([9, 4]).iter().eq(&[4, 9]));
    /// ```
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + Clone {
        self.buckets.iter().flatten()
    }

    fn places(&self, range: impl RangeBounds<T>) -> Range<usize> {
        let (from, to) =
            ((range.start_bound(), Bound::Unbounded), (Bound::Unbounded, range.end_bound()));
        self.count_while(|it| !from.contains(it))..self.count_while(|it| to.contains(it))
    }

    fn count_while(&self, holds: impl Fn(&T) -> bool) -> usize {
        let (bucket, offset) = self.partition(holds);
        self.starts[bucket] + offset
    }

    /// The bucket and offset at which `holds` stops being true.
    fn partition(&self, holds: impl Fn(&T) -> bool) -> (usize, usize) {
        let Some((_, later)) = self.buckets.split_first() else { return (0, 0) };
        let bucket = later.partition_point(|items| holds(&items[0]));
        (bucket, self.buckets[bucket].partition_point(holds))
    }

    fn locate(&self, place: usize) -> Option<(usize, usize)> {
        let bucket = self.starts.partition_point(|&start| start <= place) - 1;
        (place < self.len()).then(|| (bucket, place - self.starts[bucket]))
    }
}

/// Like [`get`](SortedList::get), and panics if there is no such place.
impl<T: Ord> Index<usize> for SortedList<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, place: usize) -> &T {
        assert!(place < self.len(), "sorted-list: {place} is not a place in 0..{}", self.len());
        self.get(place).expect("the place exists")
    }
}

impl<T: Ord> Default for SortedList<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord> FromIterator<T> for SortedList<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let (mut items, mut list) = (Vec::from_iter(items), Self::new());
        items.sort();
        let size = (items.len() as f64).sqrt() as usize;
        let mut items = items.into_iter();
        while items.len() > 0 {
            let bucket = Vec::from_iter(items.by_ref().take(size));
            list.starts.push(list.len() + bucket.len());
            list.buckets.push(bucket);
        }
        list
    }
}
