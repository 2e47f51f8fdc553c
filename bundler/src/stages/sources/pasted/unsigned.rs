//! The pastes of release 2870e8a, which are whole crates and have no checksum in their first line.

pub(super) const MARK: &str = "#[allow(dead_code, unused_imports, unused_macros)]";

/// The checksum of each crate of that release, in the order of their names.
#[rustfmt::skip]
pub(super) const CHECKSUMS: [&str; 38] = [
    "dc49fc44", "3ddd7978", "4864d95a", "db374ca3", "b0e6641e", "aaf299a4", "2ebc43a1", "ff8cb196",
    "2defae59", "c36b7584", "eb27ab88", "2c985ca1", "c522deca", "0bf13b5f", "275ab890", "58a675de",
    "b220e4d0", "0d39e632", "48844c32", "1acb861d", "24ba8c32", "fccd308a", "98d870ac", "dc182581",
    "d68429a5", "b6a01a3f", "386d4e69", "b7fdf6dd", "fb89eb2e", "8fec9124", "9bf24bee", "a2d0442f",
    "61bdc8e4", "128c4e7c", "df639947", "13681074", "1873da74", "bb06479d",
];
