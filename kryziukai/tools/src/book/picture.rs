//! The table as a picture: for each K, a triangle of boards.

use kryziukai_prove::table::{GameRow, GameValue, Method};
use kryziukai_rules::Game;

const SQUARE: usize = 22;
/// The width and height of one K's triangle with its labels.
const PANEL: usize = 10 * SQUARE + 10;
const PANELS_IN_A_ROW: usize = 4;

const COLOURS: [(GameValue, Method, &str); 6] = [
    (GameValue::Win, Method::FullSearch, "#f0a04b"),
    (GameValue::Draw, Method::Potential, "#dbe9f6"),
    (GameValue::Draw, Method::Pairing, "#a9cbe8"),
    (GameValue::Draw, Method::BlockingSearch, "#5fa2d6"),
    (GameValue::Draw, Method::FullSearch, "#b79be0"),
    (GameValue::Unknown, Method::None, "#ffffff"),
];

/// An SVG document.
pub fn draw(rows: &[GameRow]) -> String {
    let width = PANELS_IN_A_ROW * PANEL + SQUARE;
    let height = 2 * PANEL + 5 * SQUARE;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
         font-family=\"sans-serif\" font-size=\"12\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n"
    );
    svg.extend(Game::SIDES.map(axes));
    svg.extend(rows.iter().map(game));
    svg + &legend() + "</svg>\n"
}

/// The top left corner of the square of a game.
fn place(w: usize, h: usize, k: usize) -> (usize, usize) {
    let column = (k - 3) % PANELS_IN_A_ROW;
    let row = (k - 3) / PANELS_IN_A_ROW;
    (
        column * PANEL + (w - 2) * SQUARE,
        row * PANEL + (h - 1) * SQUARE,
    )
}

fn axes(k: usize) -> String {
    let (x, y) = place(3, 1, k);
    let mut svg = text(
        (x, y + 4),
        "font-weight=\"bold\" font-size=\"14\"",
        &format!("K = {k}"),
    );
    for side in Game::SIDES {
        svg += &centred(place(side, 2, k), &side.to_string());
        svg += &centred(place(11, side, k), &side.to_string());
    }
    svg
}

fn game(row: &GameRow) -> String {
    let at = place(row.w, row.h, row.k);
    let colour = COLOURS
        .iter()
        .find(|entry| (entry.0, entry.1) == (row.value, row.method));
    let sign = match (row.value, row.new) {
        (GameValue::Unknown, _) => "?",
        (_, true) => "★",
        (_, false) => "",
    };
    square(at, colour.map_or("none", |entry| entry.2)) + &centred(at, sign)
}

fn legend() -> String {
    let at = |index: usize| {
        (
            SQUARE + index % 3 * 300,
            2 * PANEL + SQUARE / 2 + index / 3 * (SQUARE + 6),
        )
    };
    let mut svg = String::new();
    for (index, (value, method, colour)) in COLOURS.into_iter().enumerate() {
        let (x, y) = at(index);
        let value = ["win for x", "draw", "unknown"][value as usize];
        svg += &square((x, y), colour);
        svg += &text(
            (x + SQUARE + 8, y),
            "",
            &format!("{value}: {}", method.describe()),
        );
    }
    let notes = ["★ no published value found", "W across, H down"];
    svg.extend(
        (COLOURS.len()..)
            .zip(notes)
            .map(|(index, note)| text(at(index), "", note)),
    );
    svg
}

fn square((x, y): (usize, usize), colour: &str) -> String {
    format!(
        "<rect x=\"{x}\" y=\"{y}\" width=\"{SQUARE}\" height=\"{SQUARE}\" fill=\"{colour}\" stroke=\"#777\"/>\n"
    )
}

fn centred((x, y): (usize, usize), words: &str) -> String {
    if words.is_empty() {
        return String::new();
    }
    text((x + SQUARE / 2, y), "text-anchor=\"middle\"", words)
}

fn text((x, top): (usize, usize), attributes: &str, words: &str) -> String {
    format!(
        "<text x=\"{x}\" y=\"{}\" {attributes}>{words}</text>\n",
        top + SQUARE * 7 / 10
    )
}
