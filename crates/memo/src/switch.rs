//! What another stack takes on each platform.

/// On any other target, a recursion stays on its caller's stack.
pub const IS_POSSIBLE: bool = cfg!(any(target_os = "linux", target_os = "macos"))
    && cfg!(any(target_arch = "x86_64", target_arch = "aarch64"))
    || cfg!(all(windows, target_arch = "x86_64"));

extern "C" fn enter(task: &mut &mut dyn FnMut()) {
    task();
}

/// Runs `task` on the stack from `top` down to `bottom`.
///
/// # Safety
///
/// Nothing else uses that memory, `top` is aligned, the bytes around it can be written, and a guard
/// lies below `bottom`.
#[inline(never)]
#[allow(unused)]
pub unsafe fn call_on(bottom: usize, top: usize, mut task: &mut dyn FnMut()) {
    // SAFETY: the callee keeps r12 and x20, which hold the old stack pointer.
    unsafe {
        // Windows unwinds only within the bounds that are noted in the thread's own block.
        let mut bounds = [(0, usize::MAX), (8, top), (0x10, bottom), (0x1478, bottom)];
        let mut swap_bounds = || {
            #[cfg(all(windows, target_arch = "x86_64"))]
            for (at, value) in &mut bounds {
                std::arch::asm!("xchg {}, gs:[{}]", inout(reg) *value, in(reg) *at as usize);
            }
        };
        swap_bounds();
        #[cfg(target_arch = "x86_64")]
        std::arch::asm!(
            "xchg r12, rsp", "call {}", "mov rsp, r12", sym enter,
            in("rdi") &mut task, in("rcx") &mut task, inout("r12") top => _, clobber_abi("C"),
        );
        #[cfg(target_arch = "aarch64")]
        std::arch::asm!(
            "mov x20, sp", "mov sp, x1", "bl {}", "mov sp, x20", sym enter,
            in("x0") &mut task, in("x1") top, out("x20") _, clobber_abi("C"),
        );
        swap_bounds();
    }
}

/// Makes any access to the `len` bytes at `start` a fault. Returns whether it could.
///
/// # Safety
///
/// They are whole pages, which nothing uses.
pub unsafe fn forbid(start: *mut u8, len: usize) -> bool {
    extern "system" {
        #[cfg(windows)]
        fn VirtualProtect(start: *mut u8, len: usize, access: u32, old: &mut u32) -> i32;
        #[cfg(not(windows))]
        fn mprotect(start: *mut u8, len: usize, access: i32) -> i32;
    }
    // SAFETY: as the caller promises. 1 and 0 mean no access.
    #[cfg(windows)]
    return unsafe { VirtualProtect(start, len, 1, &mut 0) != 0 };
    #[cfg(not(windows))]
    return unsafe { mprotect(start, len, 0) == 0 };
}
