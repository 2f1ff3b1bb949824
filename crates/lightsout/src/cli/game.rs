//! The options that choose a variant, and the rules that they make of a board or a size.

use std::fmt;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, anyhow, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use cli_kit::{Context, Input, Result};

use super::source::{Source, name_of, noted};
use super::switches::Linked;
use crate::read::{Flat, Level, Links, size};
use crate::report::About;
use crate::{Board, Error, Graph, Pattern, Rules, Switches};

const MAX_GRAPH_BYTES: u64 = 1 << 25;

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Variants")]
pub(super) struct Variant {
    /// A press adds 1 modulo K, from 2 to 10 [default: 2]
    #[arg(long, alias = "colours", value_name = "K", value_parser = clap::value_parser!(u8).range(2..=10))]
    colors: Option<u8>,
    /// Join opposite edges
    #[arg(long, conflicts_with = "graph")]
    torus: bool,
    /// The lights that a press changes besides its own [default: cross]
    #[arg(long, conflicts_with = "graph", ignore_case = true,
        value_parser = PossibleValuesParser::new(Pattern::NAMES).try_map(|name| name.parse::<Pattern>()))]
    pattern: Option<Pattern>,
    /// Play on the graph in FILE, which has an edge such as `a b` on each line; boards are one row
    #[arg(long, value_name = "FILE")]
    graph: Option<PathBuf>,
    /// On a graph, a press changes only the neighbours
    #[arg(long, requires = "graph")]
    no_self_toggle: bool,
    /// Links go one way: `1: 1 2` says that button 1 changes lights 1 and 2; with solve, `A: 1 2+2` is a button that is no light, and adds 2 to light 2
    #[arg(long, requires = "graph")]
    directed: bool,
    /// Links go both ways, even where the graph's lines list them one way
    #[arg(long, requires = "graph", conflicts_with = "directed")]
    undirected: bool,
    /// Cut a flat list of lights into rows of N
    #[arg(long, value_name = "N", conflicts_with = "graph")]
    width: Option<NonZeroUsize>,
}

/// Rules, and the names of a graph's vertices.
#[derive(Clone)]
pub(super) struct Game {
    pub(super) rules: Rules,
    pub(super) vertices: Option<Vec<String>>,
    /// The graph, and whether a press changes its own vertex.
    pub(super) graph: Option<(Arc<Graph>, bool)>,
}

/// What the file of `--graph` lists.
pub(super) enum Wiring {
    Graph(Game),
    /// Buttons that are not the lights, or effects with sizes.
    Switches(Switches),
}

impl Variant {
    /// The game of `--graph`, if that was given.
    pub(super) fn graph(&self, context: &Context) -> Result<Option<Game>> {
        let Some(path) = &self.graph else { return Ok(None) };
        match self.wiring(path, context)? {
            Wiring::Graph(game) => Ok(Some(game)),
            Wiring::Switches(_) => bail!(
                "{}: only solve takes buttons that are not the lights, or effects that have a size",
                name_of(path)
            ),
        }
    }

    fn wiring(&self, path: &Path, context: &Context) -> Result<Wiring> {
        let input = context.read(path, MAX_GRAPH_BYTES)?;
        let links = match (self.directed, self.undirected) {
            (true, _) => Links::Directed,
            (_, true) => Links::Undirected,
            _ => Links::Unstated,
        };
        let graph = Graph::read(input.text(), links);
        if let Some(switches) = self.switches(&input, graph.is_ok())? {
            return Ok(Wiring::Switches(switches));
        }
        let graph = noted(input.name(), graph, context)?;
        let lists_itself = |(vertex, lights): (u32, &Vec<u32>)| lights.contains(&vertex);
        // Where one button lists its own light, the lists say all.
        let are_whole = graph.is_directed() && (0..).zip(&graph.neighbors).any(lists_itself);
        let self_toggle = !self.no_self_toggle && !are_whole;
        Ok(Wiring::Graph(Game {
            rules: self.vary(Rules::graph(&graph, self_toggle))?,
            vertices: Some(graph.names().to_vec()),
            graph: Some((Arc::new(graph), self_toggle)),
        }))
    }

    /// The [`Wiring::Switches`] of a file, which may read as a graph too.
    fn switches(&self, input: &Input, is_graph: bool) -> Result<Option<Switches>> {
        let text = input.text();
        let (has_sizes, has_arrows) = (Switches::has_sizes(text), text.contains("->"));
        let is_one_way = self.directed || has_arrows && !self.undirected;
        if !has_sizes && !is_one_way {
            return Ok(None);
        }
        let switches = match Switches::read(text, self.colors.unwrap_or(2)) {
            Ok(switches) => switches,
            Err(error) if has_sizes => return Err(error).context(input.name().to_owned()),
            Err(_) => return Ok(None),
        };
        let (buttons, lights, effects) =
            (switches.buttons(), switches.lights(), switches.effects());
        let own = || buttons.iter().map(|button| lights.iter().position(|it| it == button));
        let shared = own().flatten().count();
        let lists_itself =
            own().zip(effects).any(|(own, effect)| own.is_some_and(|at| effect[at] > 0));
        let differ = match has_arrows {
            // `a -> b` is an edge between two lights, and `A -> 1 2` is no edge.
            true => !is_graph && Graph::read(text, Links::Directed).is_err(),
            false => shared == 0 || lists_itself && shared < buttons.len().max(lights.len()),
        };
        let has_sizes = has_sizes || effects.iter().flatten().any(|&size| size > 1);
        Ok((has_sizes || differ).then_some(switches))
    }

    pub(super) fn has_graph(&self) -> bool {
        self.graph.is_some()
    }

    pub(super) fn flat(&self) -> Flat {
        if self.has_graph() { Flat::Keep } else { self.width.map_or(Flat::Refuse, Flat::Width) }
    }

    /// The options override what `rules` came with.
    fn vary(&self, mut rules: Rules) -> Result<Rules> {
        ensure!(
            rules.pattern().is_some() || !self.torus && self.pattern.is_none(),
            "a game ID already says what each press changes, so --torus and --pattern do not apply"
        );
        if let Some(colors) = self.colors {
            rules = rules.with_colors(colors)?;
        }
        if let Some(pattern) = self.pattern {
            rules = rules.with_pattern(pattern);
        }
        Ok(if self.torus { rules.with_torus(true) } else { rules })
    }

    pub(super) fn grid(&self, (width, height): (usize, usize)) -> Result<Game> {
        Ok(Game::new(self.vary(Rules::grid(width, height)?)?))
    }

    /// The game on a size, on the shape of a board, or on the graph.
    pub(super) fn shape(&self, argument: Option<&Path>, context: &Context) -> Result<Game> {
        let Some(argument) = argument else {
            return self.graph(context)?.context("expected a size such as 5x5, or --graph");
        };
        ensure!(
            self.graph.is_none(),
            "a graph has its own size, so leave out {}",
            argument.display()
        );
        if let Some(size) = argument.to_str().and_then(size) {
            return self.grid(size);
        }
        let source = Source::read(argument, self.flat(), context);
        let Source { name, level, .. } =
            source.context("expected a size such as 5x5, or a board")?;
        ensure!(!level.needs_graph(), "{name}: this is a graph's board; use --graph");
        Ok(Game::new(self.vary(level.puzzle.rules)?))
    }

    /// A board with its game, which is `graph` if there is one.
    pub(super) fn play(
        &self,
        name: &str,
        level: Level,
        graph: Option<&Game>,
    ) -> Result<(Game, Board)> {
        let puzzle = &level.puzzle;
        let game = match graph {
            Some(_) if puzzle.rules.pattern().is_none() => {
                bail!("{name}: a game ID takes no --graph")
            }
            Some(game) => {
                ensure!(
                    !puzzle.rules.is_torus() && puzzle.rules.pattern() == Some(Pattern::Cross),
                    "{name}: its `torus` or `pattern` does not apply to a graph"
                );
                let mut game = game.clone();
                if let Some((graph, self_toggle @ true)) = &mut game.graph
                    && level.self_toggle == Some(false)
                {
                    (game.rules, *self_toggle) = (Rules::graph(graph, false), false);
                }
                let colors = self.colors.unwrap_or(puzzle.rules.colors());
                Game { rules: game.rules.with_colors(colors)?, ..game }
            }
            None => Game::new(self.vary(puzzle.rules.clone())?),
        };
        game.check(name, &level)?;
        Ok((game, level.puzzle.board))
    }
}

impl Game {
    fn new(rules: Rules) -> Self {
        Self { rules, vertices: None, graph: None }
    }

    pub(super) fn about(&self) -> About {
        About::new(&self.rules, self.graph.as_ref().map(|(graph, own)| (&**graph, *own)))
    }

    /// Refuses a size if the system would not grant the memory for so many packed boards.
    pub(super) fn ensure_room(&self, boards: usize) -> Result<()> {
        let words = boards * self.rules.width().div_ceil(64) * self.rules.height();
        let mut room = Vec::<u64>::new();
        let granted = room.try_reserve_exact(words).is_ok();
        // An allocation that nothing looks at may be optimised away.
        std::hint::black_box(room);
        ensure!(
            granted,
            "{self} takes {} MiB, which is more memory than the system grants",
            words >> 17
        );
        Ok(())
    }

    /// Whether rows alone say all of the rules.
    pub(super) fn is_classic(&self) -> bool {
        let rules = &self.rules;
        rules.colors() == 2 && !rules.is_torus() && rules.pattern() == Some(Pattern::Cross)
    }

    fn check(&self, name: &str, level: &Level) -> Result<()> {
        ensure!(
            self.graph.is_some() || !level.needs_graph(),
            "{name}: this is a graph's board; name the graph with --graph"
        );
        ensure!(
            level.vertices.is_none() || level.vertices == self.vertices,
            "{name}: its `vertices` are not those of the graph, in the same order"
        );
        let is_directed = self.graph.as_ref().is_some_and(|(graph, _)| graph.is_directed());
        ensure!(
            level.directed.is_none_or(|stated| stated == is_directed),
            "{name}: its `directed` is {}; {} --directed",
            !is_directed,
            if is_directed { "leave out" } else { "add" }
        );
        self.rules.check(&level.puzzle.board).map_err(|error| match error {
            Error::Level { .. } => anyhow!("{name}: {error}; set their number with --colors"),
            Error::Size { .. } if self.vertices.is_some() => {
                anyhow!("{name}: {error}; a graph's board is one row, with a digit for each vertex")
            }
            _ => anyhow!("{name}: {error}"),
        })
    }
}

/// As in `5×5 torus, 3 colours`.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = &self.rules;
        match self.vertices {
            Some(_) => write!(f, "Graph with {} lights", rules.lights())?,
            None => write!(f, "{}×{}", rules.width(), rules.height())?,
        }
        let pattern = rules.pattern().filter(|&pattern| pattern != Pattern::Cross);
        let features = [
            rules.is_torus().then(|| " torus".to_owned()),
            (rules.lights() < rules.width() as u64 * rules.height() as u64)
                .then(|| " with holes".to_owned()),
            (rules.colors() > 2).then(|| format!(", {} colours", rules.colors())),
            pattern.map(|pattern| format!(", {pattern} pattern")),
        ];
        features.iter().flatten().try_for_each(|feature| f.write_str(feature))
    }
}

/// The board to solve, and the picture to reach.
#[derive(clap::Args, Debug)]
pub(super) struct Problem {
    /// A file (- for standard input) or the board itself: rows of digits or of . and #, with _ for a
    /// hole, as in 100/111/100; a game ID of Flip; or a PBM picture, where black is lit
    #[arg(required_unless_present = "all_on")]
    board: Option<PathBuf>,
    /// Start with every light on: BOARD then gives only the size, as in 5x5, or the shape
    #[arg(long)]
    all_on: bool,
    /// Reach this board rather than all off; `same` is any with all lights alike
    #[arg(long, value_name = "BOARD")]
    target: Option<PathBuf>,
    #[command(flatten)]
    variant: Variant,
}

pub(super) struct Posed {
    pub(super) game: Game,
    pub(super) board: Board,
    pub(super) target: Option<Board>,
    pub(super) from_pbm: bool,
    /// Whether the target is any board with all lights alike.
    pub(super) is_alike: bool,
}

impl Problem {
    fn check_piped(&self) -> Result<()> {
        let files = [&self.board, &self.target, &self.variant.graph].into_iter().flatten();
        let piped = files.filter(|file| *file == Path::new("-")).count();
        ensure!(piped <= 1, "only one file can come from standard input");
        Ok(())
    }

    fn is_alike(&self) -> bool {
        self.target
            .as_deref()
            .is_some_and(|it| it.as_os_str().eq_ignore_ascii_case("same") && !it.is_file())
    }

    /// Reads the file of `--graph`, if that was given.
    pub(super) fn wiring(&self, context: &Context) -> Result<Option<Wiring>> {
        self.check_piped()?;
        self.variant.graph.as_deref().map(|path| self.variant.wiring(path, context)).transpose()
    }

    /// The problem on the switches that [`wiring`](Self::wiring) found.
    pub(super) fn linked(&self, switches: Switches, context: &Context) -> Result<Linked> {
        let lights = switches.lights();
        let levels = |argument: &Path| {
            Ok(Source::read(argument, Flat::Keep, context)?.level.puzzle.board.levels())
        };
        let start: Result<_> = self
            .board
            .as_deref()
            .filter(|_| !self.all_on)
            .map_or(Ok(vec![1; lights.len()]), levels);
        let target = self
            .target
            .as_deref()
            .filter(|_| !self.is_alike())
            .map_or(Ok(vec![0; lights.len()]), levels)?;
        let levels = start?;
        ensure!(
            levels.len() == lights.len(),
            "a board needs a digit for each light: {}",
            lights.join(", ")
        );
        Ok(Linked { levels, target: Some(target).filter(|_| !self.is_alike()), switches })
    }

    /// `admit` may refuse the game, before a board of its size is made.
    pub(super) fn load(
        &self,
        context: &Context,
        admit: impl Fn(&Game) -> Result<()>,
    ) -> Result<Posed> {
        self.check_piped()?;
        self.load_on(self.variant.graph(context)?, context, admit)
    }

    /// The same, where the file of `--graph` has been read.
    pub(super) fn load_on(
        &self,
        graph: Option<Game>,
        context: &Context,
        admit: impl Fn(&Game) -> Result<()>,
    ) -> Result<Posed> {
        let (from_pbm, (game, board)) = match self.board.as_deref().filter(|_| !self.all_on) {
            Some(argument) => {
                let Source { name, level, is_pbm } =
                    Source::read(argument, self.variant.flat(), context)?;
                let (game, board) = self.variant.play(&name, level, graph.as_ref())?;
                admit(&game)?;
                (is_pbm, (game, board))
            }
            None => {
                let game = match (graph, self.board.as_deref()) {
                    (Some(game), None) => game,
                    (_, shape) => self.variant.shape(shape, context)?,
                };
                admit(&game)?;
                game.ensure_room(1)?;
                let board = game.rules.all_on();
                (false, (game, board))
            }
        };
        let target = self.target.as_deref().filter(|_| !self.is_alike()).map(|argument| {
            // The board has settled the shape.
            let is_line = game.rules.width().min(game.rules.height()) == 1;
            let flat = if is_line { Flat::Keep } else { self.variant.flat() };
            let Source { name, level, .. } = Source::read(argument, flat, context)?;
            let name = format!("the target {name}");
            let (own, rules) = (&level.puzzle.rules, &game.rules);
            ensure!(
                (own.colors() == 2 || own.colors() == rules.colors())
                    && (!own.is_torus() || rules.is_torus())
                    && own
                        .pattern()
                        .is_none_or(|it| it == Pattern::Cross || Some(it) == rules.pattern()),
                "{name} has other rules than the board"
            );
            game.check(&name, &level).map(|()| level.puzzle.board)
        });
        Ok(Posed { target: target.transpose()?, game, board, from_pbm, is_alike: self.is_alike() })
    }
}
