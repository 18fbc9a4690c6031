//! Moves the heap into huge pages. Clearing one costs as much as faulting in some sixty ordinary pages, which all but the
//! smallest compilations need. This is the one place where Regatta needs `unsafe`.

const HUGE_PAGE: usize = 2 << 20;
/// How much of the heap gets huge pages: enough for SQLite. Until it is touched it costs only address space.
const ADVISED_BYTES: usize = 64 << 20;

/// Grows glibc's heap by one untouched block, marks that for huge pages, and gives back all but the part before the first
/// boundary, so that the next allocations come from the marked part. It is only advice, and no failure matters.
#[expect(unsafe_code, reason = "the C library's allocator has no safe interface")]
pub(crate) fn advise_huge_pages() {
    // SAFETY: the options only keep every block in the heap, and the heap from shrinking. The advised range lies within
    // the block, and the advice changes no contents. The block is never read, and what is left of it is never freed.
    unsafe {
        libc::mallopt(libc::M_MMAP_MAX, 0);
        libc::mallopt(libc::M_TRIM_THRESHOLD, -1);
        let block = libc::malloc(ADVISED_BYTES + HUGE_PAGE);
        if !block.is_null() {
            let lead = block.addr().next_multiple_of(HUGE_PAGE) - block.addr();
            libc::madvise(block.byte_add(lead), ADVISED_BYTES, libc::MADV_HUGEPAGE);
            std::hint::black_box(libc::realloc(block, lead + 1));
        }
    }
}
