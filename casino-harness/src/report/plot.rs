//! `--plot`: each contestant's bankroll over the games, as SVG.
//!
//! A strategy that never wins loses 12 times what the best one earns, so the other curves would look
//! flat. A second panel therefore shows only those with at least half the wins of the best.

use std::ops::Range;

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::{
    BLACK, ChartBuilder, Color, DrawingArea, IntoDrawingArea, LineSeries, PathElement, RGBColor,
    SVGBackend, SeriesLabelPosition, TRANSPARENT, WHITE,
};

use super::Summary;
use crate::console::Progress;
use crate::contestant::Contestant;
use crate::series::Series;
use crate::{Money, Tally};

/// The most points on a curve, however long the contest.
const POINTS: u64 = 400;
const PANEL: (u32, u32) = (800, 320);
const FONT: &str = "sans-serif";

/// From Okabe and Ito's palette, which colour-blind readers can tell apart.
const COLOURS: [RGBColor; 7] = [
    RGBColor(0, 114, 178),
    RGBColor(230, 159, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(213, 94, 0),
    RGBColor(86, 180, 233),
    BLACK,
];

/// The curves of all contestants.
pub struct Plot<'a> {
    series: Series,
    curves: Vec<Curve<'a>>,
}

impl<'a> Plot<'a> {
    /// Plays `series` with each contestant.
    pub fn play(series: Series, contestants: &[Contestant<'a>]) -> Result<Self> {
        let curves = contestants.iter().zip(COLOURS.into_iter().cycle());
        let curves = curves.map(|(&contestant, colour)| Curve::play(series, contestant, colour));
        let curves = curves.collect::<Result<_>>()?;
        Ok(Self { series, curves })
    }

    /// Each contestant's result at the end of its curve.
    pub fn summaries(&self) -> impl Iterator<Item = Summary<'a>> {
        let curves = self.curves.iter();
        curves.map(|curve| Summary::new(curve.contestant, self.series.source, curve.tally))
    }

    /// The picture.
    pub fn svg(&self) -> Result<String> {
        render(self.series, &self.curves)
    }
}

struct Curve<'a> {
    contestant: Contestant<'a>,
    colour: RGBColor,
    /// Games played, and the bankroll after them.
    points: Vec<(u64, f64)>,
    tally: Tally,
}

impl<'a> Curve<'a> {
    fn play(series: Series, contestant: Contestant<'a>, colour: RGBColor) -> Result<Self> {
        let step = series.games.div_ceil(POINTS);
        let mut points = vec![(0, 0.0)];
        let mut tally = Tally::default();
        contestant.play(series, &Progress::new(contestant, series.games), |game| {
            tally.record(game.is_won());
            if tally.games.is_multiple_of(step) || tally.games == series.games {
                points.push((tally.games, tally.profit().to_f64()));
            }
            Ok(())
        })?;
        Ok(Self {
            contestant,
            colour,
            points,
            tally,
        })
    }
}

fn render(series: Series, curves: &[Curve]) -> Result<String> {
    let most_wins = curves
        .iter()
        .map(|curve| curve.tally.wins)
        .max()
        .unwrap_or(0);
    let leaders: Vec<_> = curves
        .iter()
        .filter(|it| 2 * it.tally.wins >= most_wins)
        .collect();
    let title = match series.source.key() {
        Some(key) => format!("Bankroll, seed {key}"),
        None => "Bankroll on the Olympiad's numbers".to_owned(),
    };
    let mut panels = vec![(title, Vec::from_iter(curves))];
    if leaders.len() < curves.len() {
        panels.push(("The leaders, closer".to_owned(), leaders));
    }

    let mut svg = String::new();
    let size = (PANEL.0, PANEL.1 * panels.len() as u32);
    let page = SVGBackend::with_string(&mut svg, size).into_drawing_area();
    page.fill(&WHITE)?;
    for (area, (title, curves)) in page.split_evenly((panels.len(), 1)).iter().zip(&panels) {
        draw_panel(area, title, series.games, curves)?;
    }
    page.present()?;
    drop(page);
    Ok(svg)
}

fn draw_panel(
    area: &DrawingArea<SVGBackend, Shift>,
    title: &str,
    games: u64,
    curves: &[&Curve],
) -> Result<()> {
    let bankroll = bankroll_range(curves);
    let empty_corner = if bankroll.end > -bankroll.start {
        SeriesLabelPosition::UpperLeft
    } else {
        SeriesLabelPosition::LowerLeft
    };
    let mut chart = ChartBuilder::on(area)
        .caption(title, (FONT, 20))
        .margin(10)
        .margin_right(40)
        .x_label_area_size(40)
        .y_label_area_size(85)
        .build_cartesian_2d(0..games, bankroll)?;
    chart
        .configure_mesh()
        .light_line_style(TRANSPARENT)
        .max_light_lines(1)
        .bold_line_style(BLACK.mix(0.1))
        .label_style((FONT, 15))
        .y_label_formatter(&|amount| format!("{amount:.0}"))
        .x_desc("games")
        .draw()?;
    for curve in curves {
        let style = curve.colour.stroke_width(2);
        chart
            .draw_series(LineSeries::new(curve.points.iter().copied(), style))?
            .label(format!("{}: {}", curve.contestant, curve.tally.profit()))
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
    }
    chart
        .configure_series_labels()
        .position(empty_corner)
        .label_font((FONT, 15))
        .background_style(WHITE.mix(0.85))
        .draw()?;
    Ok(())
}

/// Room for every point, with a margin.
fn bankroll_range(curves: &[&Curve]) -> Range<f64> {
    let amounts = || {
        curves
            .iter()
            .flat_map(|curve| &curve.points)
            .map(|&(_, amount)| amount)
    };
    let (low, high) = (amounts().fold(0.0, f64::min), amounts().fold(0.0, f64::max));
    let margin = Money::STAKE.to_f64().max((high - low) / 20.0);
    low - margin..high + margin
}
