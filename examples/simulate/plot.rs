//! The results as a plot of moves against k: dots for simulated means, a line for exact ones.

use plotters::prelude::*;

use crate::options::STRATEGIES;
use crate::{Failure, Options, Row};

/// Orange and blue from Okabe and Ito's palette, which colour-blind readers can tell apart.
const COLOURS: [RGBColor; STRATEGIES.len()] = [RGBColor(230, 159, 0), RGBColor(0, 114, 178)];
const FONT: &str = "sans-serif";

pub fn svg(options: &Options, rows: &[Row]) -> Result<String, Failure> {
    let mut text = String::new();
    draw(
        SVGBackend::with_string(&mut text, (720, 420)),
        options,
        rows,
    )?;
    Ok(text)
}

fn draw(backend: SVGBackend<'_>, options: &Options, rows: &[Row]) -> Result<(), Failure> {
    let mut rows: Vec<&Row> = rows.iter().collect();
    rows.sort_by_key(|row| row.k);
    let (least_k, most_k) = (i64::from(rows[0].k), i64::from(rows[rows.len() - 1].k));
    let most_moves = rows
        .iter()
        .map(|row| row.summary.mean().max(row.exact.unwrap_or(0.0)))
        .fold(0.0, f64::max);

    let area = backend.into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .caption(options.title(), (FONT, 20))
        .margin(16)
        .x_label_area_size(44)
        .y_label_area_size(44 + 8 * most_moves.log10() as u32)
        .build_cartesian_2d(least_k..most_k.max(least_k + 1), 0.0..most_moves * 1.05)?;
    chart
        .configure_mesh()
        .max_light_lines(1)
        .light_line_style(TRANSPARENT)
        .bold_line_style(BLACK.mix(0.1))
        .label_style((FONT, 16))
        .x_desc("k, the cards remembered")
        .y_desc("mean moves")
        .y_label_formatter(&|moves| format!("{}", (moves * 100.0).round() / 100.0))
        .draw()?;

    for (strategy, colour) in STRATEGIES.into_iter().zip(COLOURS) {
        let own = || rows.iter().filter(|row| row.strategy == strategy);
        let dot = move |centre| Circle::new(centre, 4, colour.filled());
        let means = own().map(|row| (i64::from(row.k), row.summary.mean()));
        if own().next().is_some() {
            chart
                .draw_series(means.map(|mean| Circle::new(mean, 4, colour.filled())))?
                .label(format!("{strategy}, simulated"))
                .legend(move |(x, y)| dot((x + 10, y)));
        }
        let exact: Vec<(i64, f64)> = own()
            .filter_map(|row| Some((row.k.into(), row.exact?)))
            .collect();
        if !exact.is_empty() {
            let line = colour.stroke_width(2);
            chart
                .draw_series(LineSeries::new(exact, line).point_size(1))?
                .label(format!("{strategy}, exact"))
                .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], line));
        }
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::UpperRight)
        .background_style(WHITE)
        .label_font((FONT, 16))
        .draw()?;
    Ok(area.present()?)
}
