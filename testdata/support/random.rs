//! Seeded random numbers (SplitMix64), the same on every platform.

use std::ops::RangeInclusive;

pub struct Random(pub u64);

impl Random {
    pub fn number(&mut self, range: RangeInclusive<u64>) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        range.start() + (bits ^ (bits >> 31)) % (range.end() - range.start() + 1)
    }

    pub fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        self.number(*range.start() as u64..=*range.end() as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.size(0..=items.len() - 1)]
    }
}
