//! The new-game form, over the board.

use super::Button;
use crate::tui::action::{Action, Targets};
use crate::tui::field::Field;
use crate::tui::setup::Setup;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear, Padding, Paragraph, Wrap};
use safe_output::escape;

pub const BUTTONS: &[Button] = &[
    ("↑↓", "Select", None),
    ("←→", "Change", None),
    ("Enter", "Start", Some(Action::Confirm)),
    ("Esc", "Cancel", Some(Action::Cancel)),
];

pub fn draw(frame: &mut Frame, space: Rect, setup: &Setup, targets: &mut Targets) {
    let error = Paragraph::new(escape(setup.error.as_deref().unwrap_or_default()));
    let error_rows = if setup.error.is_some() { 4 } else { 0 };
    let height = Field::ALL.len() as u16 + error_rows + 2;
    let area = space.centered(Constraint::Length(42), Constraint::Length(height));
    let block = Block::bordered()
        .title(" New game ".bold())
        .padding(Padding::horizontal(1));
    let heights = [
        Constraint::Length(Field::ALL.len() as u16),
        Constraint::Fill(1),
    ];
    let [fields, below] = block.inner(area).layout(&Layout::vertical(heights));
    frame.render_widget(Clear, area);
    frame.render_widget(block, area);
    for (field, row) in Field::ALL.into_iter().zip(fields.rows()) {
        draw_field(frame, row, field, setup, targets);
    }
    frame.render_widget(error.yellow().wrap(Wrap { trim: true }), below);
}

fn draw_field(frame: &mut Frame, row: Rect, field: Field, setup: &Setup, targets: &mut Targets) {
    let (label, value) = setup.entry(field);
    let arrow = Constraint::Length(3);
    let widths = [Constraint::Length(10), arrow, Constraint::Fill(1), arrow];
    let [name, back, middle, forward] = row.layout(&Layout::horizontal(widths));
    let style = if field == setup.focus {
        Style::new().reversed()
    } else {
        Style::new()
    };
    frame.render_widget(label, name);
    frame.render_widget(" ◀ ", back);
    frame.render_widget(Line::styled(escape(&value), style).centered(), middle);
    frame.render_widget(" ▶ ", forward);
    targets.extend([
        (back, Action::Turn(field, -1)),
        (forward, Action::Turn(field, 1)),
    ]);
}
