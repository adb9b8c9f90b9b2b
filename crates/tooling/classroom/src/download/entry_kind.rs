//! Files, folders and the rest.

/// What stands under a name in a folder or an archive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A file, and the size that it claims.
    File(u64),
    /// Several files of one name in a zip.
    Repeated,
    Folder,
    /// A link, a device or the like.
    Link,
    /// A folder that the system would not list, and why.
    Closed(String),
}
