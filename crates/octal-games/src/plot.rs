//! The values as a picture.

use mathgames_base::svg::document;
use mathgames_base::tag;

use crate::Sequence;

const WIDTH: usize = 720;
const HEIGHT: usize = 360;

/// An SVG with a dot for each heap up to `last` whose value is known, and a line at the pre-period.
pub fn plot(sequence: &Sequence, last: usize) -> String {
    let values = || (0..=last as u128).map_while(|heap| sequence.value(heap)).map(usize::from);
    let highest = values().max().unwrap_or(0).max(1);
    let x = |heap: usize| (heap as f64 * WIDTH as f64 / last.max(1) as f64) as usize;
    let y = |value: usize| HEIGHT - value * HEIGHT / highest;
    let (mut is_drawn, mut d) = (vec![[false; HEIGHT + 1]; WIDTH + 1], String::new());
    for (x, y) in values().enumerate().map(|(heap, value)| (x(heap), y(value))) {
        if !std::mem::replace(&mut is_drawn[x][y], true) {
            d += &format!("M{x} {y}h0");
        }
    }
    let ticks = |most: usize| {
        let steps = (0..).flat_map(|power| [1, 2, 5].map(|first| first * 10_usize.pow(power)));
        (0..=most).step_by(steps.into_iter().find(|step| most / step <= 6).unwrap_or(1))
    };
    let across = ticks(last)
        .map(|heap| tag!(text: x = x(heap), y = HEIGHT + 24, text_anchor = "middle").text(heap));
    let up = ticks(highest)
        .map(|value| tag!(text: x = -14, y = y(value) + 5, text_anchor = "end").text(value));
    let settled = sequence.period().map(|it| it.preperiod).filter(|&start| start <= last);
    let line = settled.map(|start| tag!(path: d = format!("M{} -8V{}", x(start), HEIGHT + 8), stroke = "#c2410c", stroke_dasharray = "5 4"));
    let (title, size) = (format!("G(n), {}", sequence.game()), [WIDTH + 110, HEIGHT + 84]);
    document(size, [-64, -46, size[0] as i32, size[1] as i32])
        .with("font-family", "sans-serif")
        .with("font-size", 14)
        .child(tag!(title).text(&title))
        .child(tag!(rect: x = -64, y = -46, width = size[0], height = size[1], fill = "white"))
        .child(tag!(text: x = 0, y = -22, font_weight = "bold").text(title))
        .child(tag!(path: d = format!("M-8 -8V{}H{}", HEIGHT + 8, WIDTH + 8), fill = "none", stroke = "#777"))
        .children(across.chain(up).chain(line))
        .child(tag!(path: d, stroke = "#1d5fd6", stroke_width = if last < 400 { 5 } else { 2 }, stroke_linecap = "round"))
        .file()
}
