//! The panel beside the board: the players, the state of the game, and the messages.

use super::model::ViewModel;
use super::stone;
use kryziukai_rules::Mark;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Paragraph};
use std::time::Duration;

pub fn draw(frame: &mut Frame, area: Rect, model: &ViewModel) {
    let game = model.board.game();
    let title = format!("{}×{}, {} in a row", game.width(), game.height(), game.k());
    let lines = vec![
        Line::from(title.bold()),
        Line::default(),
        player(Mark::X, model, area.width),
        player(Mark::O, model, area.width),
        Line::default(),
        Line::from(model.status.as_str().bold()),
        Line::from(model.comment.as_str()),
    ];
    let heights = [
        Constraint::Length(lines.len() as u16 + 1),
        Constraint::Fill(1),
    ];
    let [top, bottom] = area.layout(&Layout::vertical(heights));
    frame.render_widget(Paragraph::new(lines), top);
    draw_messages(frame, bottom, &model.messages);
}

fn player(mark: Mark, model: &ViewModel, width: u16) -> Line<'static> {
    let (name, time) = &model.players[mark.index()];
    let (symbol, style) = stone(mark);
    let pointer = if model.to_move == Some(mark) {
        "▶ "
    } else {
        "  "
    };
    let time = format_time(*time);
    let space = usize::from(width).saturating_sub(time.len() + 6);
    Line::from_iter([
        pointer.into(),
        Span::styled(symbol, style),
        format!(" {name:space$.space$} {time}").into(),
    ])
}

fn format_time(time: Duration) -> String {
    let seconds = time.as_secs();
    let tenths = time.subsec_millis() / 100;
    format!("{}:{:02}.{tenths}", seconds / 60, seconds % 60)
}

/// Shows as much of the newest messages as fits.
fn draw_messages(frame: &mut Frame, area: Rect, messages: &[String]) {
    let block = Block::bordered()
        .border_style(Style::new().dark_gray())
        .title(" Messages ".reset());
    let inside = block.inner(area);
    let layout = textwrap::Options::new(inside.width.into()).subsequent_indent("  ");
    let rows = messages
        .iter()
        .rev()
        .flat_map(|message| textwrap::wrap(message, &layout).into_iter().rev());
    let mut rows: Vec<Line> = rows.take(inside.height.into()).map(Line::raw).collect();
    rows.reverse();
    frame.render_widget(Paragraph::new(rows).block(block), area);
}
