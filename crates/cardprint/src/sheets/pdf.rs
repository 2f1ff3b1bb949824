//! Writing pages of figures as a PDF in which each figure is stored once.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use krilla::Document;
use krilla::geom::Transform;
use krilla::graphic::Graphic;
use krilla::surface::Surface;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg;

use super::Page;
use crate::figure::{self, Figure, Pose};
use crate::pdf::{POINTS_PER_MM, page_of, size};
use crate::{Error, Point};

pub(super) fn write(pages: &[Page], paper: Point) -> Result<Vec<u8>, Error> {
    let mut document = Document::new();
    let settings = page_of([paper.re, paper.im])?;
    let to_points = Pose::upright(Point::default(), POINTS_PER_MM);
    // Clones of a figure share their markup, so its address says which figure it is.
    let mut graphics: HashMap<*const u8, Graphic> = HashMap::new();
    for figures in pages {
        let mut page = document.start_page_with(settings.clone());
        let mut surface = page.surface();
        for (figure, pose) in figures {
            let graphic = match graphics.entry(figure.markup.as_ptr()) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(unknown) => unknown.insert(graphic(figure, &mut surface)?),
            };
            // A graphic has its origin at its top left corner.
            let centred = Pose::upright(-Point::new(figure.reach, figure.reach), 1.0);
            let [a, b, c, d, e, f] = to_points.after(*pose).after(centred).matrix();
            surface.push_transform(&Transform::from_row(a, b, c, d, e, f));
            surface.draw_graphic(graphic.clone());
            surface.pop();
        }
    }
    document.finish().map_err(Error::drawing)
}

fn graphic(figure: &Figure, surface: &mut Surface) -> Result<Graphic, Error> {
    let half = Point::new(figure.reach, figure.reach);
    let svg = figure::document(&figure.markup, half, "");
    let tree = usvg::Tree::from_str(&svg, &usvg::Options::default()).map_err(Error::drawing)?;
    let mut stream = surface.stream_builder();
    stream.surface().draw_svg(&tree, size([2.0 * figure.reach; 2])?, SvgSettings::default());
    Ok(Graphic::new(stream.finish(), false))
}
