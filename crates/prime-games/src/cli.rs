//! The `prime` commands.

mod best;
mod chain;
mod chinchiro;
mod daifugo;
mod finish;
mod judge;
mod known;
mod learn;
mod listing;
mod position;
mod quiz;
mod review;
mod test;

use cli_kit::{Context, Outcome, Result, Run};

/// The first line of the help.
pub const ABOUT: &str = "Play, referee and solve Prime Daifugo, Prime Chinchiro and prime chains";

cli_kit::export_command!(Task);

#[derive(clap::Subcommand, Debug)]
enum Task {
    /// Prime Daifugo, the card game of spelling primes
    #[command(subcommand)]
    Daifugo(daifugo::Command),
    /// Rule on a Prime Daifugo play, and say why
    #[command(after_help = r#"Examples:
  mathgames prime judge 2Q9
  mathgames prime judge "KK=K*TA" --field QK
  mathgames prime judge "TX9|X=0"
  mathgames prime judge 10,3"#)]
    Judge(judge::Judge),
    /// Say whether a number is prime, and factor it if not
    #[command(after_help = "Examples:
  mathgames prime test 333333331
  mathgames prime test KKQKJ")]
    Test(test::Test),
    /// Find the strongest prime that a hand can spell
    #[command(after_help = "Examples:
  mathgames prime best AA4567TJJQQ
  mathgames prime best 2357JKKX --cards 3
  mathgames prime best A2489TJ --field A729 --revolution")]
    Best(best::Best),
    /// List the plays of a hand, composites included, strongest first within each size
    #[command(after_help = "Examples:
  mathgames prime plays A2245QK
  mathgames prime plays A2245QK --field QK
  mathgames prime plays AA4567TJJQQ --cards 4 --limit 100")]
    Plays(listing::Plays),
    /// Find ways to empty a hand, and say when a win is forced
    #[command(after_help = "Examples:
  mathgames prime finish 245556899TQ
  mathgames prime finish 2357JKK --field 2Q9 --seen KKX --opponent-cards 4
  mathgames prime finish 2356QK --opponent 4468T --level expert")]
    Finish(finish::Finish),
    /// Replay records in the players' notation, and point out contradictions and thrown wins
    #[command(after_help = "Examples:
  mathgames prime review games.txt
  mathgames prime review games.txt --known primes.txt
  mathgames prime daifugo export game.json | mathgames prime review -")]
    Review(review::Review),
    /// Drill primes, quadruplets and composite plays
    #[command(after_help = "Examples:
  mathgames prime quiz
  mathgames prime quiz --drill arrange --cards 4 --questions 20
  mathgames prime quiz --known primes.txt --progress progress.json")]
    Quiz(quiz::Quiz),
    /// Suggest the primes to learn next, by how many deals each would help
    #[command(after_help = "Without --known or --level, you are taken for a beginner.

Examples:
  mathgames prime learn --known primes.txt
  mathgames prime learn --level expert --cards 4")]
    Learn(learn::Learn),
    /// Make "Win in N" puzzles, each with a link
    #[command(after_help = "Without --known or --level, an amateur's primes solve them.

Examples:
  mathgames prime puzzle
  mathgames prime puzzle --plays 3 --count 5 --level expert --answers")]
    Puzzle(learn::Puzzle),
    /// List the strongest primes, quadruplets or composite plays of so many cards, to learn
    #[command(after_help = "Examples:
  mathgames prime list --cards 3
  mathgames prime list --cards 4 --kind quadruplets
  mathgames prime list --cards 2 --kind composites --limit 50
  mathgames prime list --cards 3 --best-per-set -o anki.txt")]
    List(listing::List),
    /// Prime Chinchiro, the dice game
    #[command(subcommand)]
    Chinchiro(chinchiro::Command),
    /// Follow a chain such as 31, 331, 3331, or search for the longest
    #[command(after_help = "Examples:
  mathgames prime chain 31
  mathgames prime chain 13 --repeat tens
  mathgames prime chain --table
  mathgames prime chain --search 2..7
  mathgames prime chain --search 4 --base 12 --repeat units")]
    Chain(chain::Chain),
}

impl Run for Task {
    fn run(self, context: &Context) -> Result<Outcome> {
        match self {
            Self::Daifugo(command) => command.run(context),
            Self::Judge(judge) => judge.run(context),
            Self::Test(test) => test.run(context),
            Self::Best(best) => best.run(context),
            Self::Plays(plays) => plays.run(context),
            Self::Finish(finish) => finish.run(context),
            Self::Review(review) => review.run(context),
            Self::Quiz(quiz) => quiz.run(context),
            Self::Learn(learn) => learn.run(context),
            Self::Puzzle(puzzle) => puzzle.run(context),
            Self::List(list) => list.run(context),
            Self::Chinchiro(command) => command.run(context),
            Self::Chain(chain) => chain.run(context),
        }
    }
}
