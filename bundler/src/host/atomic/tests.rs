use super::*;

#[test]
fn a_file_is_created_and_replaced_with_nothing_left_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("提出 1.rs");
    for text in ["the first text", "next"] {
        write(&path, text.as_bytes()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    assert!(write(&folder.path().join("absent/a.rs"), b"").is_err());
    assert!(write(folder.path(), b"").is_err());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
mod unix {
    use std::os::fd::AsRawFd;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn permissions_are_ordinary_at_first_and_then_kept() {
        let folder = tempfile::tempdir().unwrap();
        let [path, ordinary] = ["a", "b"].map(|name| folder.path().join(name));
        let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        fs::write(&ordinary, "").unwrap();
        write(&path, b"1").unwrap();
        assert_eq!(mode(&path), mode(&ordinary));

        fs::set_permissions(&path, PermissionsExt::from_mode(0o750)).unwrap();
        write(&path, b"2").unwrap();
        assert_eq!(mode(&path), 0o750);

        fs::set_permissions(&path, PermissionsExt::from_mode(0o444)).unwrap();
        assert_eq!(write(&path, b"3").unwrap_err().kind(), ErrorKind::PermissionDenied);
        assert_eq!(fs::read(&path).unwrap(), b"2");
    }

    #[test]
    fn a_reader_of_the_old_file_sees_all_of_it() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "old").unwrap();
        write(file.path(), b"new").unwrap();
        assert_eq!(io::read_to_string(file.as_file()).unwrap(), "old");
    }

    #[test]
    fn links_stay_links_even_while_they_dangle() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        for (link, target) in [("first", "second"), ("second", "file"), ("loop", "loop")] {
            symlink(target, path(link)).unwrap();
        }
        for text in ["created", "replaced"] {
            write(&path("first"), text.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(path("file")).unwrap(), text);
        }
        assert!(path("first").is_symlink() && path("second").is_symlink());
        assert!(write(&path("loop"), b"").is_err());
    }

    #[test]
    fn an_open_descriptor_is_written_through() {
        let path_of = |open: &dyn AsRawFd| PathBuf::from(format!("/dev/fd/{}", open.as_raw_fd()));
        let (reader, writer) = io::pipe().unwrap();
        write(&path_of(&writer), b"piped").unwrap();
        drop(writer);
        assert_eq!(io::read_to_string(reader).unwrap(), "piped");

        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(b"before, ").unwrap();
        write(&path_of(&file), b"after").unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), "before, after");
    }
}
