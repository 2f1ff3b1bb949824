//! Telling a line of numbers from the labels and titles round it.

/// The value that stands for a row with no queen.
pub(super) const GAP: u32 = u32::MAX;

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    let separates =
        |c: char| !c.is_ascii_digit() && (c.is_whitespace() || ",;|[](){}\"'、".contains(c));
    line.split(separates).filter(|word| !word.is_empty())
}

/// The parts of a line that closing brackets set apart, as in `[[1, 2], [2, 4]]`.
pub(super) fn groups(line: &str) -> impl Iterator<Item = &str> {
    line.split([']', ')', '}'])
}

/// Numerical programs write whole numbers as `3.0` or `3.0e+00`.
pub(super) fn value(word: &str) -> Option<u32> {
    let whole = |number: f64| Some(number as u32).filter(|&whole| f64::from(whole) == number);
    word.parse().ok().or_else(|| whole(word.parse().ok()?))
}

/// A column, or a mark for a row that has no queen.
pub(super) fn entry(word: &str) -> Option<u32> {
    let gap = || ([".", "-", "_", "?", "null"].contains(&word)).then_some(GAP);
    value(word).filter(|&value| value != GAP).or_else(gap)
}

/// Whether a line is a list that has a column in it, though its gaps may look like a drawing.
pub(super) fn is_list(line: &str) -> bool {
    words(line).all(|word| entry(word).is_some()) && words(line).any(|word| value(word).is_some())
}

pub(super) fn is_numbers(line: &str) -> bool {
    words(line).next().is_some() && words(line).all(|word| value(word).is_some())
}

/// Drops a name such as `queens =`, or a number such as `1.`, from before a list.
pub(super) fn without_label(line: &str) -> &str {
    if let Some((first, rest)) = line.trim_start().split_once(' ')
        && first.strip_suffix(['.', ':', ')']).is_some_and(|label| label.parse::<u32>().is_ok())
        && words(rest).take(4).filter(|word| word.parse::<u32>().is_ok()).count() == 4
    {
        return rest;
    }
    let is_list = |rest: &str| words(rest).take(2).filter_map(entry).count() == 2;
    match line.split_once(':').or_else(|| line.split_once('=')) {
        Some(("Columns", rest)) => rest,
        Some((label, rest)) if label.contains(char::is_alphabetic) && is_list(rest) => rest,
        _ => line,
    }
}

/// The size that a line such as `n = 8` gives.
pub(super) fn stated_size(line: &str) -> Option<u32> {
    let rest = line.trim_start().strip_prefix(['n', 'N'])?.trim_start().strip_prefix(['=', ':'])?;
    rest.trim_matches([' ', ',', ';', '\t']).parse().ok()
}

/// What a spreadsheet or a program writes for a number that it could not compute.
fn is_failure(word: &str) -> bool {
    let is_code = word.starts_with('#') && word.len() > 3 && word.ends_with(['!', '?']);
    is_code || ["#n/a", "n/a", "na", "nan", "inf"].iter().any(|it| word.eq_ignore_ascii_case(it))
}

pub(super) fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#') && !words(line).next().is_some_and(is_failure)
}

/// Whether a line may be passed over. One that could be a list with a slip in it may not.
pub(super) fn is_title(line: &str) -> bool {
    let words: Vec<&str> = words(line).take(1000).collect();
    let numeric = |word: &str| word.contains(char::is_numeric);
    let numbers = words.iter().filter(|word| numeric(word) && !word.contains(char::is_alphabetic));
    if 2 * numbers.count() > words.len()
        || words.iter().take(2).any(|word| is_failure(word))
        || words.windows(3).any(|run| run.iter().all(|word| entry(word).is_some()))
    {
        return false;
    }
    let is_prose = |word: &&str| {
        let letters = || word.chars().filter(|c| c.is_alphabetic());
        letters().count() > 1 || letters().any(|c| !c.is_ascii())
    };
    // Single letters are headings when there are several, as in `x,y` or `a b c d`.
    let is_headings = !numeric(line) && (words.len() > 1 || !line.contains(char::is_alphabetic));
    let is_size = line.split_once(['x', '×']).is_some_and(|(a, b)| a.trim() == b.trim());
    words.iter().any(is_prose)
        || is_headings
        || is_size && numeric(line)
        || stated_size(line).is_some()
}
