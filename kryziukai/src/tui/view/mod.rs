//! Drawing. Each clickable item registers its area as it is drawn, so clicks always match the screen.

mod form;
mod grid;
mod model;
mod panel;

use super::action::{Action, Targets};
use super::app::{App, Scene};
use grid::Grid;
use kryziukai_rules::Mark;
use model::ViewModel;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};

/// A key, what it is called, and what a click on it does.
type Button = (&'static str, &'static str, Option<Action>);

/// The panel's least and greatest widths.
const PANEL: (u16, u16) = (24, 60);

/// Draws the whole screen.
pub fn draw(frame: &mut Frame, app: &App) -> Targets {
    let mut model = match &app.scene {
        Scene::Live(live) => ViewModel::of_live(live),
        Scene::Replay(replay) => ViewModel::of_replay(replay),
    };
    let back = ("Esc", "Go back", Some(Action::Cancel));
    model
        .side_buttons
        .extend(app.previous.as_ref().map(|_| back));
    let [body, footer] = frame.area().layout(&Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(1),
    ]));
    let space = Rect {
        width: body.width.saturating_sub(PANEL.0),
        ..body
    };
    let mut targets = Targets::new();
    let Some(grid) = Grid::fit(model.board.game(), space) else {
        let notice = Paragraph::new("Make the window larger, or press q to quit");
        frame.render_widget(notice.wrap(Wrap { trim: true }), frame.area());
        return targets;
    };
    grid.draw(frame.buffer_mut(), &model, &mut targets);
    let x = grid.right() + 2;
    let width = (body.right() - x).min(PANEL.1);
    let side_rows = rows_of(&model.side_buttons, width);
    let heights = [
        Constraint::Fill(1),
        Constraint::Length(side_rows.len() as u16),
    ];
    let [panel, below] = Rect { x, width, ..body }.layout(&Layout::vertical(heights));
    panel::draw(frame, panel, &model);
    for (row, buttons) in below.rows().zip(side_rows) {
        draw_buttons(frame, row, buttons, &mut targets);
    }
    let buttons = match &app.setup {
        Some(setup) => {
            targets.clear();
            form::draw(frame, body, setup, &mut targets);
            form::BUTTONS
        }
        None => model.buttons,
    };
    draw_buttons(frame, footer, buttons, &mut targets);
    targets
}

fn label(&(key, name, _): &Button) -> Line<'static> {
    Line::from_iter([format!(" {key} ").reversed(), format!(" {name} ").into()])
}

/// The buttons in rows that fit this width.
fn rows_of(buttons: &[Button], width: u16) -> Vec<&[Button]> {
    let widest = buttons.iter().map(|button| label(button).width()).max();
    let in_a_row = usize::from(width) / widest.unwrap_or(1);
    buttons.chunks(in_a_row.max(1)).collect()
}

fn draw_buttons(frame: &mut Frame, mut space: Rect, buttons: &[Button], targets: &mut Targets) {
    for button @ &(.., action) in buttons {
        let label = label(button);
        let area = Rect {
            width: space.width.min(label.width() as u16),
            ..space
        };
        frame.render_widget(label, area);
        targets.extend(action.map(|action| (area, action)));
        space.x = area.right();
        space.width -= area.width;
    }
}

/// A mark as it stands on the board.
fn stone(mark: Mark) -> (&'static str, Style) {
    match mark {
        Mark::X => ("X", Style::new().fg(Color::LightRed).bold()),
        Mark::O => ("O", Style::new().fg(Color::LightCyan).bold()),
    }
}
