//! What the diagrams show.

use subtraction_games::render::{Cell, Diagram, Step, View};

use crate::{plain_values, set, subsets};

const VIEWS: [View; 4] = [View::Clouds, View::Steps, View::Mex, View::Tape];

fn letters(step: &Step) -> String {
    step.cells().iter().map(|cell| cell.symbol()).collect()
}

#[test]
fn eye_filling_goes_feather_by_feather_until_it_repeats() {
    let diagram = Diagram::new(&set("3,7,8"), View::Steps, None).unwrap();
    let rows: Vec<String> = diagram.steps().iter().map(letters).collect();
    assert_eq!(rows[..3], ["GGGSSS.SSSS", "GGGSSSGSSSS..SS", "GGGSSSGSSSSGGSSS..SSS"]);
    assert_eq!(
        diagram.steps().iter().map(Step::repeats).collect::<Vec<_>>(),
        [None, None, None, Some(2)]
    );

    let thin = Diagram::new(&set("3,5,8"), View::Steps, Some(1)).unwrap();
    assert_eq!(letters(&thin.steps()[0]), "GG.SSSS.SS");
}

#[test]
fn decided_heaps_have_their_true_outcome() {
    for set in subsets(7) {
        let diagram = Diagram::new(&set, View::Clouds, None).unwrap();
        let cells = diagram.steps().last().unwrap().cells();
        for (&cell, value) in cells.iter().zip(plain_values(&set, 200)) {
            assert!(cell == Cell::Eye || (cell == Cell::Ground) == (value == 0), "{set}");
        }
    }
}

#[test]
fn each_view_marks_the_period_of_its_own_sequence() {
    for (view, [preperiod, period]) in
        VIEWS.into_iter().zip([[12, 17], [12, 17], [18, 34], [18, 34]])
    {
        let diagram = Diagram::new(&set("4,6,11,14"), view, None).unwrap();
        let (text, svg) = (diagram.text(false), diagram.picture().svg());
        for label in [format!("pre-period {preperiod}"), format!("period {period}")] {
            assert!(text.contains(&format!("└ {label} ─")), "{text}");
            assert!(svg.contains(&format!(">{label}</text>")), "{view:?}");
        }
        assert!(!text.contains('\x1b') && diagram.text(true).contains('\x1b'));
    }
}

#[test]
fn the_extremes_are_drawn_and_what_lies_beyond_is_refused() {
    for view in VIEWS {
        for (text, last) in [
            ("1", Some(0)),
            ("250", Some(0)),
            ("250", None),
            ("1..12", None),
            ("7,44,52,89,96", None),
        ] {
            let diagram = Diagram::new(&set(text), view, last).unwrap();
            assert!(diagram.text(false).contains("heap "));
            let svg = diagram.picture().svg();
            assert!(svg.ends_with("</svg>\n") && !svg.contains("NaN"), "{text}, {view:?}");
        }
        for (text, last) in [("1..13", None), ("251", None), ("1", Some(501))] {
            assert!(Diagram::new(&set(text), view, last).is_err());
        }
    }
}
