//! A card in play, with all the geometry that it takes to draw it.

use std::ops::ControlFlow;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::cover::covers;
use super::grid::{Grid, Spot};
use super::pieces::Kind;
use super::shape::Shape;

/// A point of a drawing: right and down, where the edge of a cell is 120 long.
pub type Point = [i32; 2];

/// An outline, the pieces that fill it, and those that lie on it now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TilingCard"))]
pub struct Card {
    /// The cells to fill, in the order of their numbers.
    #[serde(serialize_with = "shared")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<Cell>"))]
    pub cells: Arc<[Cell]>,
    /// The pieces to use, in the order of their letters.
    #[serde(serialize_with = "shared")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<Piece>"))]
    pub pieces: Arc<[Piece]>,
    /// What has been placed, oldest first.
    pub placed: Vec<Placement>,
    #[serde(skip)]
    pub(crate) grid: Grid,
}

/// A triangle or a hexagon of a card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TilingCell"))]
pub struct Cell {
    /// What a move calls it, from 1.
    pub number: usize,
    /// Its middle.
    pub centre: Point,
    /// Its corners, clockwise.
    pub corners: Vec<Point>,
    #[serde(skip)]
    pub(crate) spot: Spot,
}

/// One of a card's pieces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TilingPiece"))]
pub struct Piece {
    /// What a move calls it, from `a`.
    pub letter: char,
    /// The name of its shape, which is the same on every card.
    pub name: &'static str,
    /// The different ways in which it can lie. The first is the flattest.
    pub orientations: Vec<Orientation>,
}

/// One way for a piece to lie. Its points are measured from the mean of its cells' centres.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "TilingOrientation")
)]
pub struct Orientation {
    /// Its corners, clockwise.
    pub outline: Vec<Point>,
    /// The middle of each of its cells.
    pub centres: Vec<Point>,
    /// The index of the orientation that it has after a clockwise turn of 60°.
    pub turned: usize,
    /// The index of the orientation that it has with left and right exchanged.
    pub flipped: usize,
    /// Each place where it lies within the empty card, as numbers of cells, ascending.
    pub fits: Vec<Vec<usize>>,
    #[serde(skip)]
    pub(crate) shape: &'static Shape,
}

/// A piece on a card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TilingPlacement"))]
pub struct Placement {
    /// Its letter.
    pub piece: char,
    /// The index of its orientation.
    pub orientation: usize,
    /// The numbers of the cells under it, ascending.
    pub cells: Vec<usize>,
}

impl Card {
    pub(super) fn new(grid: Grid, spots: &[Spot], kinds: &[&'static Kind]) -> Self {
        let cell = |(number, &spot)| Cell {
            number,
            centre: centre(grid, spot),
            corners: grid.edges(spot).map(|edge| point(edge.from)).collect(),
            spot,
        };
        let piece = |(letter, kind): (char, &&'static Kind)| {
            let orient = |shape| Orientation::new(grid, shape, &kind.shapes, spots);
            Piece {
                letter,
                name: kind.name,
                orientations: kind.shapes.iter().map(orient).collect(),
            }
        };
        Self {
            cells: (1..).zip(spots).map(cell).collect(),
            pieces: ('a'..).zip(kinds).map(piece).collect(),
            placed: Vec::new(),
            grid,
        }
    }

    pub(crate) fn placement(&self, piece: char) -> Option<&Placement> {
        self.placed.iter().find(|placement| placement.piece == piece)
    }

    /// The piece that lies on the cell with this number.
    pub(crate) fn piece_on(&self, cell: usize) -> Option<char> {
        self.placed.iter().find(|one| one.cells.contains(&cell)).map(|one| one.piece)
    }

    /// Every way to put down a piece that is not on the card yet.
    pub(super) fn openings(&self) -> Vec<(char, &[usize])> {
        let taken = self.taken();
        let loose = self.pieces.iter().filter(|piece| self.placement(piece.letter).is_none());
        let fits = loose.flat_map(|piece| {
            let fits = piece.orientations.iter().flat_map(|orientation| &orientation.fits);
            fits.map(|cells| (piece.letter, cells.as_slice()))
        });
        fits.filter(|&(piece, cells)| self.items(piece, cells) & taken == 0).collect()
    }

    /// Calls `found` with each set of openings that fills the card, until it breaks.
    pub(super) fn completions<'a, T>(
        &'a self,
        mut found: impl FnMut(Vec<(char, &'a [usize])>) -> ControlFlow<T>,
    ) -> Option<T> {
        let openings = self.openings();
        let options: Vec<u64> =
            openings.iter().map(|&(piece, cells)| self.items(piece, cells)).collect();
        let all = (1 << (self.cells.len() + self.pieces.len())) - 1;
        covers(all & !self.taken(), &options, |chosen| {
            found(chosen.iter().map(|&index| openings[index]).collect())
        })
    }

    pub(super) fn completion(&self) -> Option<Vec<(char, &[usize])>> {
        self.completions(ControlFlow::Break)
    }

    /// The items of the exact cover that a placement uses: a bit for each cell, then for each piece.
    fn items(&self, piece: char, cells: &[usize]) -> u64 {
        let piece = 1 << (self.cells.len() + (piece as usize - 'a' as usize));
        cells.iter().fold(piece, |items, cell| items | 1 << (cell - 1))
    }

    fn taken(&self) -> u64 {
        self.placed.iter().fold(0, |items, one| items | self.items(one.piece, &one.cells))
    }
}

impl Orientation {
    fn new(grid: Grid, shape: &'static Shape, all: &[Shape], card: &[Spot]) -> Self {
        let index = |wanted: Shape| {
            all.iter().position(|one| *one == wanted).expect("every orientation is listed")
        };
        let centres: Vec<Point> = shape.cells().iter().map(|&cell| centre(grid, cell)).collect();
        let middle = mean(&centres);
        let centred = |[x, y]: Point| [x - middle[0], y - middle[1]];
        let fit = |by: Spot| {
            let number = |cell| card.iter().position(|&spot| spot == cell).map(|index| index + 1);
            let mut cells = shape.slid(by).map(number).collect::<Option<Vec<usize>>>()?;
            cells.sort_unstable();
            Some(cells)
        };
        let slides = card.iter().map(|&spot| spot - shape.cells()[0]).filter(|by| by.is_even());
        Self {
            outline: shape.outline(grid).into_iter().map(point).map(centred).collect(),
            centres: centres.into_iter().map(centred).collect(),
            turned: index(shape.turned(grid)),
            flipped: index(shape.flipped()),
            fits: slides.filter_map(fit).collect(),
            shape,
        }
    }
}

fn point(corner: Spot) -> Point {
    [60 * corner.x, 104 * corner.y]
}

fn centre(grid: Grid, cell: Spot) -> Point {
    mean(&grid.edges(cell).map(|edge| point(edge.from)).collect::<Vec<_>>())
}

fn mean(points: &[Point]) -> Point {
    [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<i32>() / points.len() as i32)
}

fn shared<T: Serialize, S: Serializer>(items: &Arc<[T]>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(items.iter())
}
