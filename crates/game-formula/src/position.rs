//! The shapes that a position can have.

/// A `usize`; an array of numbers with a role each, such as a heap and the game's parameters; a
/// `Vec` of any number of heaps; or a pair of parameters and heaps.
///
/// ```
/// use game_formula::Position;
/// assert_eq!(([3], vec![5, 8]).parts(), (&[3][..], Some(&[5, 8][..])));
/// ```
pub trait Position: Clone + std::fmt::Debug {
    /// The numbers and the heaps. Only the count of heaps may vary within a type.
    fn parts(&self) -> (&[usize], Option<&[usize]>);
}

impl Position for usize {
    fn parts(&self) -> (&[usize], Option<&[usize]>) {
        (std::slice::from_ref(self), None)
    }
}

impl<const N: usize> Position for [usize; N] {
    fn parts(&self) -> (&[usize], Option<&[usize]>) {
        (self, None)
    }
}

impl Position for Vec<usize> {
    fn parts(&self) -> (&[usize], Option<&[usize]>) {
        (&[], Some(self))
    }
}

impl<const N: usize> Position for ([usize; N], Vec<usize>) {
    fn parts(&self) -> (&[usize], Option<&[usize]>) {
        (&self.0, Some(&self.1))
    }
}

/// A position of any type.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Point {
    pub numbers: Vec<usize>,
    pub heaps: Option<Vec<usize>>,
}

impl Point {
    pub fn new(position: &impl Position) -> Self {
        let (numbers, heaps) = position.parts();
        Self { numbers: numbers.to_vec(), heaps: heaps.map(<[usize]>::to_vec) }
    }

    /// The heaps, or else the numbers, which may well be heaps.
    pub fn list(&self) -> &[usize] {
        self.heaps.as_ref().unwrap_or(&self.numbers)
    }

    pub fn total(&self) -> u128 {
        self.numbers.iter().chain(self.heaps.iter().flatten()).map(|&n| n as u128).sum()
    }

    /// The position with one number changed, if that makes it smaller.
    pub fn lowered(&self, index: usize, to: usize) -> Option<Self> {
        let mut point = self.clone();
        point.numbers[index] = to;
        (to < self.numbers[index]).then_some(point)
    }
}

/// The least of everything seen. A formula relies on these bounds to divide and subtract.
#[derive(Clone, Debug)]
pub(super) struct Domain {
    pub numbers: Vec<usize>,
    pub has_heaps: bool,
    pub len: usize,
    pub heap: usize,
}

impl Domain {
    /// `None` if there is no point.
    pub fn new<'a>(points: impl Iterator<Item = &'a Point> + Clone) -> Option<Self> {
        let first = points.clone().next()?;
        let least = |index: usize| points.clone().map(|point| point.numbers[index]).min();
        Some(Self {
            numbers: (0..first.numbers.len()).map(least).collect::<Option<_>>()?,
            has_heaps: first.heaps.is_some(),
            len: points.clone().map(|point| point.list().len()).min()?,
            heap: points.flat_map(Point::list).copied().min().unwrap_or(0),
        })
    }

    pub fn contains(&self, point: &Point) -> bool {
        point.numbers.iter().zip(&self.numbers).all(|(number, least)| number >= least)
            && point.list().len() >= self.len
            && point.list().iter().all(|&heap| heap >= self.heap)
    }
}
