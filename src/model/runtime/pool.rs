//! Lends each caller a stream of its own, and makes streams only as they are needed.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

pub struct Pool<T> {
    state: Mutex<State<T>>,
    returned: Condvar,
}

struct State<T> {
    idle: Vec<T>,
    /// How many more callers may hold a stream at once.
    places: usize,
}

/// Frees a place even when its caller panics.
struct Place<'a, T>(&'a Pool<T>);

impl<T> Drop for Place<'_, T> {
    fn drop(&mut self) {
        self.0.state().places += 1;
        self.0.returned.notify_one();
    }
}

impl<T> Pool<T> {
    pub fn new(first: Option<T>, places: usize) -> Self {
        Self {
            state: Mutex::new(State { idle: Vec::from_iter(first), places }),
            returned: Condvar::new(),
        }
    }

    fn state(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn with<R, E>(
        &self,
        make: impl FnOnce() -> Result<T, E>,
        work: impl FnOnce(&mut T) -> Result<R, E>,
    ) -> Result<R, E> {
        let idle = {
            let waiting = self.returned.wait_while(self.state(), |state| state.places == 0);
            let mut state = waiting.unwrap_or_else(PoisonError::into_inner);
            state.places -= 1;
            state.idle.pop()
        };
        let _place = Place(self);
        let mut stream = idle.map_or_else(make, Ok)?;
        let result = work(&mut stream);
        self.state().idle.push(stream);
        result
    }
}
