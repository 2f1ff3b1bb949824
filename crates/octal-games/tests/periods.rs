//! Periods against Achim Flammenkamp's tables, and moves against the rules.

use octal_games::{Game, Sequence, UNWATCHED};

/// Each game, its period and its pre-period.
const KNOWN: &str = "\
    0.45:20:498 0.156:349:3479 0.356:142:7315 0.644:442:3256 0.165:1550:5181 0.16:149459:105351 \
    0.56:144:326640 0.127:4:46578 4.0:2:1 0.4:34:54 0.11:1:3 0.15:10:1 \
    0.22:3:1 0.31:2:3 0.34:8:7 0.44:24:143 0.52:4:4 0.54:7:3 \
    0.71:2:3 0.75:2:1 4.3:2:2 0.017:60:15 0.044:36:214 0.051:48:48 \
    0.101:1:4 0.111:1:4 0.115:14:1 0.121:4:4 0.123:5:5 0.131:4:4 \
    0.134:62:60 0.144:10:4 0.147:8:3 0.153:14:16 0.157:6:1 0.173:40:21 \
    0.226:5:21 0.316:12:4 0.332:4:1 0.353:2:4 0.375:18:37 0.524:52:1 \
    0.536:5:1 4.12:7:6 4.005:79:31 4.102:10:8 4.304:21:25 4.444:24:143 \
    4.726:16:5";

#[test]
fn periods_are_the_published_ones() {
    for row in KNOWN.split_whitespace() {
        let code = row.split(':').next().unwrap();
        let found = Sequence::new(code.parse().unwrap()).prove(UNWATCHED).unwrap();
        assert_eq!(format!("{code}:{}:{}", found.period, found.preperiod), row);
    }
}

#[test]
fn a_winning_move_is_legal_and_leaves_a_loss() {
    for code in ["kayles", "Dawson's Chess", "4.3", "0.156", "０．３３"] {
        let game: Game = code.parse().unwrap();
        let mut sequence = Sequence::new(game.clone());
        for heaps in (0..60).flat_map(|heap| [[heap, 7], [10_u128.pow(30) + heap, heap]]) {
            let verdict = sequence.judge(&heaps, UNWATCHED).unwrap();
            assert_eq!(verdict.winning_move.is_some(), verdict.nim_sum != 0, "{code} {heaps:?}");
            let Some(best) = verdict.winning_move else { continue };
            assert!(game.takes(best.leaves.len() as u8).any(|take| take == best.take));
            assert_eq!(best.leaves.iter().sum::<u128>() + best.take as u128, heaps[best.heap]);
            let after = [best.leaves, vec![heaps[1 - best.heap]]].concat();
            assert_eq!(sequence.judge(&after, UNWATCHED).unwrap().nim_sum, 0);
        }
    }
    assert!(["0.8", "1.7", "77", "0.", ""].iter().all(|code| code.parse::<Game>().is_err()));
}
