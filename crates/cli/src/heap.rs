//! Moves the heap into huge pages. Faulting in its ordinary pages, one by one, takes a seventh of the time of compiling a
//! module of a megabyte, and this is the one place where Regatta needs `unsafe`.

const HUGE_PAGE: usize = 2 << 20;
/// With less input than this, clearing one huge page costs more than the faults that it saves.
const LEAST_INPUT_BYTES: usize = 40 << 10;

/// Prepares the heap for compiling so many bytes of text. It is only advice, and no failure matters.
pub(crate) fn prepare(input_bytes: usize) {
    static ONCE: std::sync::Once = std::sync::Once::new();
    if input_bytes >= LEAST_INPUT_BYTES {
        ONCE.call_once(|| advise_huge_pages(2 * input_bytes + 8 * HUGE_PAGE));
    }
}

/// Grows glibc's heap by one untouched block, marks that for huge pages, and gives back all but the part before the first
/// boundary, so that the next allocations come from the marked part.
#[expect(unsafe_code, reason = "the C library's allocator has no safe interface")]
fn advise_huge_pages(bytes: usize) {
    // SAFETY: the options only keep every block in the heap, and the heap from shrinking. The advised range lies within
    // the block, and the advice changes no contents. The block is never read, and what is left of it is never freed.
    unsafe {
        libc::mallopt(libc::M_MMAP_MAX, 0);
        libc::mallopt(libc::M_TRIM_THRESHOLD, -1);
        let block = libc::malloc(bytes + HUGE_PAGE);
        if !block.is_null() {
            let lead = block.addr().next_multiple_of(HUGE_PAGE) - block.addr();
            libc::madvise(block.byte_add(lead), bytes, libc::MADV_HUGEPAGE);
            std::hint::black_box(libc::realloc(block, lead + 1));
        }
    }
}
