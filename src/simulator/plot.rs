//! Wealth over time as an SVG: one panel for each kind, and one line for each strategy.

use plotters::coord::Shift;
use plotters::prelude::*;

use super::report::SimulationReport;
use super::strategy::Strategy;
use crate::rules::{Kind, Word};

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<std::io::Error>>;

const FONT: &str = "sans-serif";

const LEGEND_COLUMNS: usize = 6;
const LEGEND_ROW_HEIGHT: i32 = 24;

/// Okabe and Ito's colours and three of Tol's, which colour-blind readers can tell apart.
fn pen(strategy: Strategy) -> ShapeStyle {
    let colour = match strategy {
        Strategy::Honest => RGBColor(0, 114, 178),
        Strategy::Idler => RGBColor(0, 0, 0),
        Strategy::Decliner => RGBColor(230, 159, 0),
        Strategy::Traveler => RGBColor(0, 158, 115),
        Strategy::Raider => RGBColor(204, 121, 167),
        Strategy::Farmer => RGBColor(213, 94, 0),
        Strategy::Reader => RGBColor(86, 180, 233),
        Strategy::Blind => RGBColor(187, 187, 187),
        Strategy::Grinder => RGBColor(153, 153, 51),
        Strategy::Swarm => RGBColor(136, 34, 85),
    };
    colour.stroke_width(if strategy == Strategy::Honest { 4 } else { 2 })
}

impl SimulationReport {
    /// `rules` is the ruleset's name, for the title.
    pub fn plot(&self, rules: &str) -> Drawn<String> {
        let mut svg = String::new();
        {
            let page = SVGBackend::with_string(&mut svg, (1000, 720)).into_drawing_area();
            page.fill(&WHITE)?;
            let title = format!("Mean wealth under {rules} ({} players)", self.players);
            let below = page.margin(10, 10, 10, 10).titled(&title, (FONT, 26))?;
            let mut strategies: Vec<_> = self.cohorts.iter().map(|it| it.strategy).collect();
            strategies.dedup();
            let rows = strategies.len().div_ceil(LEGEND_COLUMNS) as i32;
            let (legend, panels) = below.split_vertically(16 + rows * LEGEND_ROW_HEIGHT);
            draw_legend(&legend, &strategies)?;
            for (panel, &kind) in panels.split_evenly((2, 2)).iter().zip(Kind::ALL) {
                self.draw_panel(panel, kind)?;
            }
            page.present()?;
        }
        Ok(svg)
    }

    /// The scale is logarithmic and the same in every panel, since fortunes differ by thousands.
    fn draw_panel(&self, panel: &Area, kind: Kind) -> Drawn {
        let most =
            self.cohorts.iter().flat_map(|it| &it.wealth_by_day).fold(10.0, |a, &b| b.max(a));
        let mut chart = ChartBuilder::on(panel)
            .caption(kind.as_str(), (FONT, 20))
            .margin(12)
            .x_label_area_size(40)
            .y_label_area_size(70)
            .build_cartesian_2d(0..self.days, (1.0..most * 1.5).log_scale())?;
        chart
            .configure_mesh()
            .x_desc("day")
            .y_desc("wealth (log scale)")
            .x_labels(8)
            .y_label_formatter(&|&it| {
                if it < 1e7 { format!("{it:.0}") } else { format!("{it:.0e}") }
            })
            .label_style((FONT, 15))
            .bold_line_style(BLACK.mix(0.12))
            .light_line_style(TRANSPARENT)
            .max_light_lines(1)
            .draw()?;
        for cohort in self.cohorts.iter().filter(|cohort| cohort.kind == kind) {
            let points = (0..).zip(cohort.wealth_by_day.iter().map(|wealth| wealth.max(1.0)));
            chart.draw_series(LineSeries::new(points, pen(cohort.strategy)))?;
        }
        Ok(())
    }
}

fn draw_legend(area: &Area, strategies: &[Strategy]) -> Drawn {
    for (place, &strategy) in strategies.iter().enumerate() {
        let left = 130 + 130 * (place % LEGEND_COLUMNS) as i32;
        let top = 16 + LEGEND_ROW_HEIGHT * (place / LEGEND_COLUMNS) as i32;
        area.draw(&PathElement::new([(left, top + 6), (left + 28, top + 6)], pen(strategy)))?;
        area.draw(&Text::new(strategy.to_string(), (left + 36, top), (FONT, 17)))?;
    }
    Ok(())
}
