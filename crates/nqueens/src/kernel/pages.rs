//! Huge pages, which spare a large board most of its page faults and address translations.

#![cfg_attr(target_os = "linux", expect(unsafe_code, reason = "one system call"))]

/// Asks for huge pages behind the capacity of `buffer`. It is only advice, and may be ignored.
#[cfg(target_os = "linux")]
pub(crate) fn prefer_huge_pages<T>(buffer: &mut Vec<T>) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = buffer.as_mut_ptr().addr();
    let first = start.next_multiple_of(HUGE_PAGE);
    let length = (start + buffer.capacity() * size_of::<T>()).saturating_sub(first);
    if length >= HUGE_PAGE {
        let pages = buffer.as_mut_ptr().with_addr(first).cast();
        // SAFETY: the range is whole pages of the buffer, and this advice never changes contents.
        unsafe { libc::madvise(pages, length - length % HUGE_PAGE, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn prefer_huge_pages<T>(_: &mut Vec<T>) {}
