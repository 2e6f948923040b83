use std::collections::HashMap;

/// Keeps orders.
#[derive(Debug)]
pub struct Store {
    orders: HashMap<String, u32>,
}

pub trait Total {
    fn total(&self) -> u32;
}

impl Total for Store {
    #[inline]
    fn total(&self) -> u32 {
        self.orders.values().sum()
    }
}

macro_rules! cents {
    ($n:expr) => { $n * 100 };
}

#[cfg(test)]
mod tests {
    #[test]
    fn starts_empty() {}
}
