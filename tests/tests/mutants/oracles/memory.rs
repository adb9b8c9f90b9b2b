//! A limit on a mutant's heap. Steps don't bound it, as one step may allocate any amount.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Twice what the grader allows by default.
const MOST_BYTES: usize = 512 << 20;

static IN_USE: AtomicUsize = AtomicUsize::new(0);

/// The system's allocator, which fails past the limit. Rust then ends the program.
#[derive(Debug)]
pub struct Capped;

// SAFETY: a request either goes to `System` unchanged or is refused with a null pointer.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let within_limit = |in_use: usize| {
            let total = in_use.checked_add(layout.size())?;
            (total <= MOST_BYTES).then_some(total)
        };
        if IN_USE.fetch_update(Relaxed, Relaxed, within_limit).is_err() {
            return ptr::null_mut();
        }
        // SAFETY: our caller's promises are the ones that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}
