//! Courses, pictures, and a run as a room of one seat.

use rand::SeedableRng;
use sasuge::{Course, Sasuge};
use serde_json::json;
use tabletop::{ChaCha8Rng, Player, Session};

use crate::client::Served;
use crate::rooms::Seated;

#[test]
fn options_change_a_course() {
    let server = Served::new();
    let first = server.post("sasuge/course", json!({})).ok();
    assert_eq!(first["course"]["seconds"], 720);
    assert_eq!(first["titles"][7], "Ricochet Robots");
    let second = server.post("sasuge/course", json!({ "course": "2nd" })).ok();
    assert_eq!(second["course"]["name"], "2nd Stage");

    let file = first["course"].to_string();
    let order =
        json!({ "course": file, "language": "english", "advanced": true, "hesitation": true });
    let stages = server.post("sasuge/course", order).ok()["course"]["stages"].take();
    assert_eq!(stages[1]["language"], "english");
    assert_eq!(stages[5]["advanced"], json!(["frog", "towel"]));
    assert_eq!(stages[6]["hesitation"], 3);
}

#[test]
fn a_bad_course_is_refused_with_its_cause() {
    let server = Served::new();
    let ask = |course: &str| server.post("sasuge/course", json!({ "course": course }));
    for text in ["", "3rd", "{}"] {
        ask(text).refused(400, "bad_input");
    }
    let mut course = json!(Course::default());
    course["stages"][4]["cards"] = json!(0);
    let error = ask(&course.to_string()).refused(400, "bad_input");
    assert!(error["message"].as_str().unwrap().starts_with("stage 5"), "{error}");
    let range =
        json!({"cause": "course", "index": 4, "name": "cards", "least": "1", "most": "120"});
    assert_eq!(error["detail"], range);
    course["stages"][0] = json!({"kind": "spot_it", "card": 3});
    assert_eq!(ask(&course.to_string()).refused(400, "bad_input")["detail"]["name"], "card");
    assert_eq!(ask("{\n,").refused(400, "bad_input")["detail"]["line"], 2);
}

#[test]
fn pictures_are_svg() {
    let server = Served::new();
    for name in ["red-frog", "tomato", "cockroach"] {
        let picture = server.get(&format!("sasuge/pictures/{name}"));
        assert_eq!(picture.headers["content-type"], "image/svg+xml");
        assert!(picture.text().contains(&format!("<title>{}</title>", name.replace('-', " "))));
    }
    for name in ["frog", "pink-frog", "red-tomato"] {
        server.get(&format!("sasuge/pictures/{name}")).refused(404, "not_found");
    }
}

#[test]
fn a_seed_deals_a_room_as_it_does_the_library() {
    let server = Served::new();
    for stage in 1..=8 {
        let game = Sasuge::practice(Course::default(), stage).unwrap();
        let opening =
            json!({ "game": "sasuge", "rules": game, "name": "Ann", "start": true, "seed": "7" });
        let room = Seated(server.post("rooms", opening).ok()).get(&server, "").ok();
        let mut rng = ChaCha8Rng::seed_from_u64(7);
        let session = Session::new(game, vec![Player::person("Ann")], &mut rng).unwrap();
        assert_eq!(room["view"], json!(session.referee().view(None)), "stage {stage}");
    }
}

#[test]
fn a_course_has_one_word_list_of_its_own_at_most() {
    let mut course = json!(Course::default());
    let stage = json!({ "kind": "word_basket", "words": ["すいか"] });
    course["stages"] = json!([stage, stage]);
    let order = json!({ "course": course.to_string() });
    Served::new().post("sasuge/course", order).refused(413, "too_large");
}
