//! SASUGE: the courses that a room can run, and the pictures of its stages.

use sasuge::{Course, CourseError, bests, pictures};
use serde::{Deserialize, Serialize};
use word_basket::Language;

use crate::call::Call;
use crate::error::{Code, Detail, Error, Result};
use crate::extract::{Json, Svg};
use crate::limits::{COURSE_LIMITS, past_limit};
use crate::{Route, Weight};

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::post("sasuge/course", course).weighing(Weight::Search).about(
            "Checks a course, and applies options to it. A text that is no course is `bad_input`, \
             with the `cause` `course`; its `index`, `name`, `least`, `most` and `line` say what is \
             known of the fault.",
        ),
        Route::get("sasuge/pictures/{name}", picture).about(
            "A picture of 100 × 100 units: an object of Ghost Blitz in any of the five colours, \
             as in `red-frog`, or `tomato`, `lettuce`, `pepper`, `cauliflower` or `cockroach`.",
        ),
    ]
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Order {
    /// `1st` (the default), `2nd`, or the text of a course file.
    course: Option<String>,
    /// That of Word Basket. A course's own words stay if they are in it.
    language: Option<Language>,
    /// Adds the book, frog and towel rules to Ghost Blitz.
    #[serde(default)]
    advanced: bool,
    /// Adds the 3-second rule to Cockroach Salad.
    #[serde(default)]
    hesitation: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ChosenCourse"))]
struct Chosen {
    /// Of its stages, in English.
    titles: Vec<&'static str>,
    /// What the best time of the whole course is kept under, and then that of each stage. Times
    /// under the same rules have the same key.
    best_keys: Vec<u32>,
    /// With every default written out.
    course: Course,
}

fn course(_: &Call<'_>, Json(order): Json<Order>) -> Result<Chosen> {
    let mut course = match order.course.as_deref() {
        None | Some("1st") => Course::default(),
        Some("2nd") => Course::second(),
        Some(text) => Course::read(text, COURSE_LIMITS).map_err(|fault| {
            let detail = detail(&fault);
            past_limit(&fault).unwrap_or_else(|| Error::bad_input(fault).with_detail(detail))
        })?,
    };
    if let Some(language) = order.language {
        course = course.with_language(language);
    }
    if order.advanced {
        course = course.with_advanced_rules();
    }
    if order.hesitation {
        course = course.with_hesitation_rule();
    }
    let titles = Vec::from_iter(course.titles());
    let key = |stage| bests::key(&course, (stage > 0).then_some(stage));
    Ok(Chosen { best_keys: (0..=titles.len()).map(key).collect(), titles, course })
}

fn detail(fault: &CourseError) -> Detail {
    let (index, flaw) = match fault {
        CourseError::Stage { stage, reason, .. } => (Some(stage - 1), reason),
        CourseError::Malformed(flaw) => (None, flaw),
        _ => return Detail::cause("course"),
    };
    let ends =
        flaw.range.as_ref().map(|range| (range.start().to_string(), range.end().to_string()));
    let (least, most) = ends.unzip();
    Detail {
        index,
        name: flaw.name.clone(),
        least,
        most,
        line: flaw.line,
        ..Detail::cause("course")
    }
}

fn picture(call: &Call<'_>, (): ()) -> Result<Svg> {
    let unknown = || Error::new(Code::NotFound, "there is no such picture");
    Ok(Svg { markup: draw(&call.part).ok_or_else(unknown)?, cache_control: "max-age=3600" })
}

/// `red-frog`, `tomato` or `cockroach`.
fn draw(name: &str) -> Option<String> {
    Some(match name.split_once('-') {
        Some((colour, object)) => pictures::object(object.parse().ok()?, colour.parse().ok()?),
        None if name == "cockroach" => pictures::cockroach(),
        None => pictures::vegetable(name.parse().ok()?),
    })
}
