//! What another stack takes on each platform.

#![allow(unused)]

use std::arch::asm;

/// On any other target, a recursion stays on its caller's stack.
pub const IS_POSSIBLE: bool = cfg!(any(target_os = "linux", target_os = "macos"))
    && cfg!(any(target_arch = "x86_64", target_arch = "aarch64"))
    || cfg!(all(windows, target_arch = "x86_64"));

extern "C" fn enter(task: &mut &mut dyn FnMut()) {
    task();
}

/// Runs `task` on the stack from `top` down to `bottom`.
///
/// Windows unwinds only within the stack that the thread's own block describes. The `fields` there
/// are the chain of handlers, the stack's base, its limit, and the start of its allocation.
///
/// # Safety
///
/// Nothing else uses that memory or the page above it, `top` is aligned to 16 bytes, a guard lies
/// below `bottom`, and `task` does not unwind.
#[inline(never)]
pub unsafe fn call_on(bottom: usize, top: usize, mut task: &mut dyn FnMut()) {
    // SAFETY: the callee keeps r12 and x20, which hold the old stack pointer.
    unsafe {
        let mut fields = [(0usize, !0), (8, top), (0x10, bottom), (0x1478, bottom)];
        let mut swap = || {
            #[cfg(all(windows, target_arch = "x86_64"))]
            for (place, word) in &mut fields {
                asm!("xchg {}, gs:[{}]", inout(reg) *word, in(reg) *place);
            }
        };
        swap();
        #[cfg(target_arch = "x86_64")]
        asm!(
            "xchg r12, rsp", "call {}", "mov rsp, r12", sym enter,
            in("rdi") &mut task, in("rcx") &mut task, inout("r12") top => _, clobber_abi("C"),
        );
        #[cfg(target_arch = "aarch64")]
        asm!(
            "mov x20, sp", "mov sp, x1", "bl {}", "mov sp, x20", sym enter,
            in("x0") &mut task, in("x1") top, out("x20") _, clobber_abi("C"),
        );
        swap();
    }
}

#[cfg(target_os = "macos")]
macro_rules! mprotect(() => { "_mprotect" });
#[cfg(not(target_os = "macos"))]
macro_rules! mprotect(() => { "mprotect" });

/// Makes any access to so many `bytes` at `pages` a fault. Returns whether it could.
///
/// The calls are in assembly because no `extern` block suits both Rust 1.70 and edition 2024.
///
/// # Safety
///
/// They are whole pages, which nothing uses.
pub unsafe fn forbid(pages: usize, bytes: usize) -> bool {
    let mut status = 0i32;
    // SAFETY: these are plain C calls, whose third argument means no access.
    unsafe {
        #[cfg(all(windows, target_arch = "x86_64"))]
        asm!(
            "sub rsp, 32", "call VirtualProtect", "add rsp, 32", lateout("eax") status,
            in("rcx") pages, in("rdx") bytes, in("r8") 1, in("r9") &mut 0u32, clobber_abi("C"),
        );
        #[cfg(all(unix, target_arch = "x86_64"))]
        asm!(
            concat!("call ", mprotect!()), lateout("eax") status,
            in("rdi") pages, in("rsi") bytes, in("edx") 0, clobber_abi("C"),
        );
        #[cfg(all(unix, target_arch = "aarch64"))]
        asm!(
            concat!("bl ", mprotect!()), lateout("w0") status,
            in("x0") pages, in("x1") bytes, in("w2") 0, clobber_abi("C"),
        );
    }
    (status != 0) == cfg!(windows)
}
