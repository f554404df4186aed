//! The results as a plot against k, with a colour for each strategy.

use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;

use crate::job::Row;
use crate::{Failure, Options};

/// From Okabe and Ito's palette, which colour-blind readers can tell apart.
const COLOURS: [RGBColor; 3] = [
    RGBColor(230, 159, 0),
    RGBColor(0, 114, 178),
    RGBColor(0, 158, 115),
];
const FONT: &str = "sans-serif";

#[derive(Clone, Copy)]
enum Mark {
    Dots,
    Line,
    /// With dashes of this length.
    Dashes(u32),
}

/// What it is called, how it is drawn, and its value in a row.
type Measure = (&'static str, Mark, fn(&Row) -> Option<f64>);

const MOVES: &[Measure] = &[
    ("simulated", Mark::Dots, |row| Some(row.moves.mean())),
    ("exact", Mark::Line, |row| row.exact),
];
const OUTCOMES: &[Measure] = &[
    ("wins", Mark::Line, |row| {
        Some(row.percent(row.standing.wins))
    }),
    ("losses", Mark::Dashes(8), |row| {
        Some(row.percent(row.standing.losses))
    }),
    ("ties", Mark::Dashes(2), |row| {
        Some(row.percent(row.standing.ties))
    }),
];
const LEAD: &[Measure] = &[("lead", Mark::Line, |row| Some(row.lead()[0]))];

pub fn svg(options: &Options, rows: &[Row]) -> Result<String, Failure> {
    let mut rows: Vec<&Row> = rows.iter().collect();
    rows.sort_by_key(|row| row.job.k);
    let (width, panels) = match options.versus {
        None => (720, vec![("mean moves", MOVES)]),
        Some(_) => (
            900,
            vec![("% of games", OUTCOMES), ("mean lead in pairs", LEAD)],
        ),
    };
    let mut text = String::new();
    {
        let whole = SVGBackend::with_string(&mut text, (width, 420)).into_drawing_area();
        whole.fill(&WHITE)?;
        let titled = whole
            .margin(12, 0, 0, 0)
            .titled(&options.title(), (FONT, 20))?;
        for (area, (unit, measures)) in titled.split_evenly((1, panels.len())).iter().zip(panels) {
            draw_panel(area, unit, measures, &rows)?;
        }
        whole.present()?;
    }
    Ok(text)
}

fn draw_panel(
    area: &DrawingArea<SVGBackend<'_>, Shift>,
    unit: &str,
    measures: &[Measure],
    rows: &[&Row],
) -> Result<(), Failure> {
    let [least_k, most_k] = [rows[0], rows[rows.len() - 1]].map(|row| i64::from(row.job.k));
    let values = || {
        measures
            .iter()
            .flat_map(|(.., value)| rows.iter().filter_map(|row| value(row)))
    };
    let (least, most) = (values().fold(0.0, f64::min), values().fold(1.0, f64::max));
    // The room on top is the legend's.
    let top = most + (most - least) * 0.35;

    let mut chart = ChartBuilder::on(area)
        .margin(16)
        .x_label_area_size(44)
        .y_label_area_size(52 + 8 * most.max(-least).log10() as u32)
        .build_cartesian_2d(least_k..most_k.max(least_k + 1), least * 1.05..top)?;
    chart
        .configure_mesh()
        .max_light_lines(1)
        .light_line_style(TRANSPARENT)
        .bold_line_style(BLACK.mix(0.1))
        .label_style((FONT, 16))
        .x_desc("k, the cards remembered")
        .y_desc(unit)
        .y_label_formatter(&|value| format!("{}", (value * 100.0).round() / 100.0 + 0.0))
        .draw()?;

    for (strategy, colour) in cardmatch::Strategy::ALL.iter().zip(COLOURS.iter().cycle()) {
        let (dot, line) = (colour.filled(), colour.stroke_width(2));
        for &(name, mark, value) in measures {
            let own = rows.iter().filter(|row| row.job.strategy == *strategy);
            let points: Vec<(i64, f64)> = own
                .filter_map(|row| Some((row.job.k.into(), value(row)?)))
                .collect();
            if points.is_empty() {
                continue;
            }
            let radius = if matches!(mark, Mark::Dots) { 4 } else { 2 };
            let dots =
                chart.draw_series(points.iter().map(|&point| Circle::new(point, radius, dot)))?;
            match mark {
                Mark::Dots => dots.legend(move |(x, y)| Circle::new((x + 10, y), radius, dot)),
                Mark::Line => chart
                    .draw_series(LineSeries::new(points, line))?
                    .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], line)),
                Mark::Dashes(dash) => chart
                    .draw_series(DashedLineSeries::new(points, dash, 4, line))?
                    .legend(move |(x, y)| {
                        DashedPathElement::new([(x, y), (x + 20, y)], dash, 4, line)
                    }),
            }
            .label(format!("{strategy}, {name}"));
        }
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::UpperRight)
        .background_style(WHITE.mix(0.8))
        .label_font((FONT, 16))
        .draw()?;
    Ok(())
}
