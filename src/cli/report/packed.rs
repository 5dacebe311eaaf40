//! Many short lists in one allocation. Kept one by one, each would pin far more of the heap than its size.

pub struct Packed<T> {
    items: Vec<T>,
    ends: Vec<usize>,
}

impl<T> Default for Packed<T> {
    fn default() -> Self {
        Self { items: Vec::new(), ends: Vec::new() }
    }
}

impl<T: Clone> Packed<T> {
    pub fn push(&mut self, list: &[T]) {
        self.items.extend_from_slice(list);
        self.ends.push(self.items.len());
    }

    pub fn get(&self, at: usize) -> &[T] {
        &self.items[at.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[at]]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[T]> {
        (0..self.ends.len()).map(|at| self.get(at))
    }
}

impl Packed<u8> {
    /// A list that was pushed as text.
    pub fn text(&self, at: usize) -> &str {
        str::from_utf8(self.get(at)).unwrap_or_default()
    }
}
