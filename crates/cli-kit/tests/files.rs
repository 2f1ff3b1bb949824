//! Reading and writing files as the commands do.

use std::fs;
use std::io;
use std::path::Path;

use cli_kit::Context;

#[test]
fn byte_order_marks_choose_the_encoding() {
    let utf16: Vec<u8> = "\u{feff}猫 1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in ["猫 1".as_bytes(), "\u{feff}猫 1".as_bytes(), &utf16] {
        assert_eq!(Context::default().decode(Path::new("a.txt"), bytes).unwrap().text(), "猫 1");
    }
}

#[test]
fn another_encoding_is_refused_at_its_line() {
    let error = Context::default().decode(Path::new("a.txt"), b"tea\ncaf\xe9\n").unwrap_err();
    assert!(error.to_string().starts_with("a.txt: line 2: this is not UTF-8 text; save it as"));
}

#[test]
fn the_size_limit_is_exact() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("five");
    fs::write(&path, "12345").unwrap();
    assert_eq!(Context::default().read_bytes(&path, 5).unwrap(), b"12345");
    assert!(
        Context::default()
            .read_bytes(&path, 4)
            .unwrap_err()
            .to_string()
            .ends_with("larger than the limit of 4 B")
    );
}

#[test]
fn a_failed_write_keeps_the_old_file_and_leaves_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("deck");
    fs::write(&path, "old").unwrap();
    let result = Context::default()
        .write(&path, |out| out.write_all(&[0; 1 << 20]).and(Err(io::Error::other("full"))));
    assert!(result.is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_batch_appears_only_when_committed() {
    let folder = tempfile::tempdir().unwrap();
    for (commit, files) in [(false, 0), (true, 2)] {
        let mut batch = Context::default().batch();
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
    Context::default().write(&link, |out| write!(out, "new")).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), "new");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}

fn refusal<T: std::fmt::Debug>(result: cli_kit::Result<T>) -> String {
    format!("{:#}", result.unwrap_err())
}

#[test]
fn a_place_takes_one_output_however_often_it_is_checked() {
    let (folder, context) = (tempfile::tempdir().unwrap(), Context::default());
    let (path, same) = (folder.path().join("a"), folder.path().join("./a"));
    context.check_output(&path).and(context.check_output(&path)).unwrap();
    let mut batch = context.batch();
    batch.add(&path, |out| write!(out, "first")).unwrap();
    assert!(refusal(batch.add(&same, |_| Ok(()))).contains("two outputs"));
    batch.commit().unwrap();
    assert!(refusal(context.write(&same, |_| Ok(()))).contains("two outputs"));
    assert_eq!(fs::read_to_string(path).unwrap(), "first");
}

#[test]
fn a_folder_that_was_listed_is_an_input_with_all_its_files() {
    let (folder, context) = (tempfile::tempdir().unwrap(), Context::default());
    let [photo, new] = ["photo", "new"].map(|name| folder.path().join(name));
    fs::write(&photo, "mine").unwrap();
    assert_eq!(context.read_folder(folder.path()).unwrap(), [&*photo]);
    for refused in [
        context.write(&photo, |_| Ok(())),
        context.batch().remove(&photo),
        context.hold(&photo).map(drop),
        context.check_output_folder(folder.path()),
        context.check_output_folder(&new.join("..")),
    ] {
        assert!(refusal(refused).contains("is an input"));
    }
    context.check_output_folder(&new).and(context.write(&new, |_| Ok(()))).unwrap();
}

#[test]
fn old_files_go_when_a_batch_commits_unless_it_wrote_them() {
    let folder = tempfile::tempdir().unwrap();
    let [kept, stale] = ["kept", "stale"].map(|name| folder.path().join(name));
    [&kept, &stale].into_iter().for_each(|path| fs::write(path, "old").unwrap());
    let mut batch = Context::default().batch();
    batch.remove(&kept).and(batch.remove(&stale)).unwrap();
    batch.add(&kept, |out| write!(out, "new")).unwrap();
    assert!(stale.exists());
    batch.commit().unwrap();
    assert_eq!((fs::read_to_string(kept).unwrap().as_str(), stale.exists()), ("new", false));
}

/// SIGKILL leaves the folder as it is at that moment.
#[test]
fn a_new_held_file_is_locked_and_missing_until_it_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    let mut held = Context::default().hold(&path).unwrap();
    assert!(held.is_empty() && held.read(0).unwrap().text().is_empty());
    assert!(refusal(Context::default().hold(&path)).contains("another process"));
    Context::default().hold(&folder.path().join("other")).unwrap();
    assert!(held.write(|_| Err(io::Error::other("full"))).is_err());
    held.write(|out| {
        assert!(!path.exists());
        write!(out, "first")
    })
    .unwrap();
    assert!(refusal(Context::default().hold(&path)).contains("another process"));
    drop(held);
    assert_eq!(fs::read_to_string(&path).unwrap(), "first");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_stand_in_may_be_left_by_a_kill_or_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    let files =
        || Vec::from_iter(fs::read_dir(folder.path()).unwrap().map(|it| it.unwrap().path()));
    let held = Context::default().hold(&path).unwrap();
    let stand_in = files().remove(0);
    drop(held);
    assert!(files().is_empty());

    for is_deleted in [false, true] {
        fs::write(&stand_in, "").unwrap();
        let mut held = Context::default().hold(&path).unwrap();
        if is_deleted {
            fs::remove_file(&stand_in).unwrap();
        }
        held.write(|out| write!(out, "first")).unwrap();
        assert_eq!(files(), [&*path]);
        fs::remove_file(&path).unwrap();
    }
}

#[test]
fn no_addition_to_a_shared_file_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let file = Context::default().share(&folder.path().join("new/marks")).unwrap();
    let add_mark = || {
        let mut held = file.hold().unwrap();
        let old = held.read(100).unwrap();
        held.write(|out| write!(out, "{}x", old.text())).unwrap();
    };
    std::thread::scope(|scope| {
        (0..4).for_each(|_| _ = scope.spawn(|| (0..10).for_each(|_| add_mark())));
    });
    assert_eq!(file.read(100).unwrap().unwrap().text(), "x".repeat(40));
    assert_eq!(fs::read_dir(folder.path().join("new")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_private_file_is_private_whatever_it_replaces() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("room");
    for _ in 0..2 {
        cli_kit::write_private(&path, |out| write!(out, "token")).unwrap();
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
        fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
    }
}
