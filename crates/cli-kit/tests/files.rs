//! Reading and writing files as the commands do.

use std::fs;
use std::io;

use cli_kit::{Batch, Input, read_bytes, write_file};

#[test]
fn byte_order_marks_choose_the_encoding() {
    let utf16: Vec<u8> = "\u{feff}猫 1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in ["猫 1".as_bytes(), "\u{feff}猫 1".as_bytes(), &utf16] {
        assert_eq!(Input::decode("a.txt", bytes).unwrap().text(), "猫 1");
    }
}

#[test]
fn another_encoding_is_refused_at_its_line() {
    let error = Input::decode("a.txt", b"tea\ncaf\xe9\n").unwrap_err();
    assert_eq!(error.to_string(), "a.txt: line 2: this is not UTF-8 text; save the file as UTF-8");
}

#[test]
fn the_size_limit_is_exact() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("five");
    fs::write(&path, "12345").unwrap();
    assert_eq!(read_bytes(&path, 5).unwrap(), b"12345");
    assert!(
        read_bytes(&path, 4).unwrap_err().to_string().ends_with("larger than the limit of 4 B")
    );
}

#[test]
fn a_failed_write_keeps_the_old_file_and_leaves_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("deck");
    fs::write(&path, "old").unwrap();
    let result =
        write_file(&path, |out| out.write_all(&[0; 1 << 20]).and(Err(io::Error::other("full"))));
    assert!(result.is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_batch_appears_only_when_committed() {
    let folder = tempfile::tempdir().unwrap();
    for (commit, files) in [(false, 0), (true, 2)] {
        let mut batch = Batch::default();
        for name in ["a", "b"] {
            batch.add(&folder.path().join(name), |out| write!(out, "{name}")).unwrap();
        }
        if commit {
            batch.commit().unwrap();
        } else {
            drop(batch);
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), files);
    }
    assert_eq!(fs::read_to_string(folder.path().join("b")).unwrap(), "b");
}

#[cfg(unix)]
#[test]
fn replacing_a_file_keeps_links_to_it_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    write_file(&link, |out| write!(out, "new")).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), "new");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}
