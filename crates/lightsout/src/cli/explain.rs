//! `explain`.

mod text;

use cli_kit::{Context, Outcome, Result, Run, TimeLimit};

use super::game::Problem;
use crate::Answer;
use crate::explain::Lesson;
use text::Text;

/// Up to this many lights, the matrix is shown after every step.
const FEW_LIGHTS: usize = 9;

/// The arguments of `explain`.
#[derive(clap::Args, Debug)]
pub(super) struct Explain {
    /// Show the matrix after every step, even for more than 9 lights
    #[arg(long)]
    every_matrix: bool,
    /// Stop looking for a shorter solution after this long
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    time_limit: TimeLimit,
    #[command(flatten)]
    problem: Problem,
}

impl Run for Explain {
    fn run(self, context: &Context) -> Result<Outcome> {
        let mut posed = self.problem.load(context, |game| Ok(Lesson::admit(&game.rules)?))?;
        if posed.is_alike {
            let progress = context.progress("Comparing targets").with_limit(self.time_limit);
            let nearest = crate::Solver::new(&posed.game.rules)?
                .solve_alike(&posed.board, &|done| progress.update(done))?;
            posed.target = Some(nearest.0);
        }
        let rules = &posed.game.rules;
        let board = rules
            .difference(posed.board.clone(), posed.target.as_ref().unwrap_or(&rules.all_off()))?;
        let progress = context.progress("Comparing solutions").with_limit(self.time_limit);
        let lesson = Lesson::new(rules, board, &|done| progress.update(done))?;
        drop(progress);

        let every_matrix = self.every_matrix || lesson.vector.len() <= FEW_LIGHTS;
        let text = Text { posed: &posed, lesson: &lesson, color: context.color() };
        context.report(&lesson.report(posed.game.about()), |out| text.write(out, every_matrix))?;
        Ok(matches!(lesson.answer, Answer::Solved(_)).into())
    }
}
