//! The board, with grid lines if there is space for them.
//!
//! ```text
//!      1   2   3
//!    ┌───┬───┬───┐          1 2 3
//!  1 │ X │[O]│   │        1 X>O ·
//!    ├───┼───┼───┤
//! ```

use super::model::ViewModel;
use super::stone;
use crate::tui::action::{Action, Targets};
use kryziukai_rules::{Cell, Game};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

/// The columns taken by the rows' numbers.
const MARGIN: u16 = 3;
const FAINT: Style = Style::new().fg(Color::DarkGray);

/// Where the board lies on the screen, whose top left corner it takes.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    columns: u16,
    rows: u16,
    has_lines: bool,
}

impl Grid {
    /// The largest grid that fits.
    pub fn fit(game: Game, space: Rect) -> Option<Grid> {
        let columns = game.width() as u16;
        let rows = game.height() as u16;
        let grids = [true, false].map(|has_lines| Grid {
            columns,
            rows,
            has_lines,
        });
        grids
            .into_iter()
            .find(|grid| grid.right() <= space.width && grid.place(0, rows).y <= space.height)
    }

    /// The first column of the screen beyond the grid.
    pub fn right(self) -> u16 {
        self.place(self.columns, 0).x
    }

    /// The inside of a cell.
    fn place(self, column: u16, row: u16) -> Rect {
        if self.has_lines {
            Rect::new(MARGIN + 1 + 4 * column, 2 + 2 * row, 3, 1)
        } else {
            Rect::new(MARGIN + 2 * column, 1 + row, 2, 1)
        }
    }

    pub fn draw(self, buffer: &mut Buffer, model: &ViewModel, targets: &mut Targets) {
        self.draw_numbers(buffer);
        if self.has_lines {
            self.draw_lines(buffer);
        }
        for cell in model.board.game().cells().iter() {
            let place = self.place(cell.column() as u16, cell.row() as u16);
            let (text, style) = self.contents(cell, model);
            buffer.set_string(place.x, place.y, text, style);
            targets.push((place, Action::Place(cell)));
        }
    }

    fn draw_numbers(self, buffer: &mut Buffer) {
        for column in 0..self.columns {
            // Without grid lines, a cell is too narrow for two digits and a gap.
            let number = if self.has_lines {
                column + 1
            } else {
                (column + 1) % 10
            };
            buffer.set_string(
                self.place(column, 0).x,
                0,
                format!("{number:2}"),
                Style::new(),
            );
        }
        for row in 0..self.rows {
            buffer.set_string(
                0,
                self.place(0, row).y,
                format!("{:2}", row + 1),
                Style::new(),
            );
        }
    }

    fn draw_lines(self, buffer: &mut Buffer) {
        for line in 0..=2 * self.rows {
            let [left, inside, crossing, right] = match line {
                0 => ["┌", "───", "┬", "┐"],
                _ if line == 2 * self.rows => ["└", "───", "┴", "┘"],
                _ if line % 2 == 0 => ["├", "───", "┼", "┤"],
                _ => ["│", "   ", "│", "│"],
            };
            let middle = vec![inside; self.columns.into()].join(crossing);
            buffer.set_string(MARGIN, 1 + line, [left, &middle, right].concat(), FAINT);
        }
    }

    /// The text and style of a cell. Every highlight also has a symbol, for those who see no colour.
    fn contents(self, cell: Cell, model: &ViewModel) -> (String, Style) {
        let board = &model.board;
        let (symbol, style) = match board.mark_at(cell) {
            Some(mark) => stone(mark),
            None if model.hint == Some(cell) => ("?", Style::new().yellow().bold()),
            None if self.has_lines => (" ", Style::reset()),
            None => ("·", FAINT),
        };
        let (left, right) = match board.moves().last() {
            Some(&last) if last == cell => (if self.has_lines { '[' } else { '>' }, ']'),
            _ if board.winning_cells().contains(cell) => ('*', '*'),
            _ => (' ', ' '),
        };
        let (left, right) = match board.mark_at(cell) {
            Some(_) if model.mistakes.contains(cell) && self.has_lines => (left, '?'),
            Some(_) if model.mistakes.contains(cell) => ('?', right),
            _ => (left, right),
        };
        let stands_out = model.cursor == Some(cell) || board.winning_cells().contains(cell);
        let text = if self.has_lines {
            format!("{left}{symbol}{right}")
        } else {
            format!("{left}{symbol}")
        };
        (text, if stands_out { style.reversed() } else { style })
    }
}
