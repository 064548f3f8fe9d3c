//! Chooses the layout and the camera for a moment, and has the picture painted.

use super::camera::{Camera, Framing, Subject, Viewport, in_slots};
use super::cut::Cut;
use super::layout::{Horizon, Layout};
use super::picture::{Emphasis, Painter, TreePicture, point};
use super::sketch::{Round, Sketch};
use crate::puzzle::State;
use crate::search::Settings;

/// In pixels: a canvas narrower than this is a phone's.
const NARROW: f64 = 500.0;
/// A sketch with no more items than the 8-puzzle's has its layouts made before they are asked for.
const MOST_ITEMS_FORESEEN: usize = 500_000;

/// Keeps layouts from one view to the next. Each is twice the one before, so all of them together
/// take twice the memory of the last.
#[derive(Default)]
pub(crate) struct TreeView {
    /// The last is the one on show.
    layouts: Vec<Layout>,
}

impl TreeView {
    fn layout<S: State>(&mut self, sketch: &Sketch<S>, round: Round, horizon: Horizon) -> &Layout {
        if self.layouts.is_empty() && sketch.items.len() <= MOST_ITEMS_FORESEEN {
            // The large layouts are too slow to make in the middle of a seek.
            let (all, _) = sketch.extent(round);
            let doublings =
                (14..).map(|power| 1 << power).take_while(|&count| count / 2 < all.len());
            let horizons =
                doublings.map(|count| Horizon::of(sketch, round, all.start + count, false));
            self.layouts.extend(horizons.map(|horizon| Layout::new(sketch, horizon)));
        }
        let kept = self.layouts.iter().position(|layout| layout.horizon == horizon);
        let layout =
            kept.map_or_else(|| Layout::new(sketch, horizon), |index| self.layouts.remove(index));
        self.layouts.push(layout);
        &self.layouts[self.layouts.len() - 1]
    }

    pub fn picture<S: State>(
        &mut self,
        sketch: &Sketch<S>,
        cut: &Cut,
        settings: &Settings,
        emphasis: &Emphasis,
        mut viewport: Viewport,
    ) -> TreePicture {
        let horizon = Horizon::of(sketch, cut.round, cut.families, viewport.width < NARROW);
        let outgrown = self.layouts.last().filter(|layout| layout.horizon != horizon);
        let anchor = match (outgrown, viewport.framing) {
            (Some(old), Framing::Free { camera, .. }) => {
                middle_item(old, camera).map(|item| (item, point(old, item)))
            }
            _ => None,
        };
        let layout = self.layout(sketch, cut.round, horizon);

        // What was in the middle of the screen stays there.
        if let (Some((item, was)), Framing::Free { camera, .. }) = (anchor, &mut viewport.framing)
            && layout.items.contains(&item)
        {
            let now = point(layout, item);
            (camera.x, camera.y) = (camera.x + now.x - was.x, camera.y + now.y - was.y);
        }

        let item_of = |place: u32| sketch.nodes[place as usize].item as usize;
        let focus = item_of(emphasis.focus);
        let family = sketch
            .current(cut)
            .filter(|&current| current == emphasis.focus)
            .map(|_| cut.families - 1);
        let mut kin: Vec<usize> = emphasis.nearby().iter().map(|&place| item_of(place)).collect();
        kin.extend(family.into_iter().flat_map(|family| sketch.children(family)));
        let reading = (sketch.size.rows().max(sketch.size.cols()) as f64 / 3.0).max(1.0);
        let newest = sketch.current(cut).map(|_| cut.items - 1);
        let lead = newest.filter(|_| family.is_some()).unwrap_or(focus);
        let camera = viewport.camera(layout, &Subject { item: focus, kin, lead }, reading);

        let original = newest.and_then(|item| sketch.original_of(item));
        let place = |item: usize| layout.items.contains(&item).then(|| point(layout, item));
        let picture = TreePicture {
            camera,
            newest: newest.and_then(place),
            original: original.map(item_of).and_then(place),
            trail: Vec::new(),
            sprites: Vec::new(),
            tiles: Vec::new(),
        };
        let on_trail = vec![None; layout.row_count()];
        Painter { sketch, layout, cut, settings, emphasis, on_trail, picture }.paint(&viewport)
    }
}

fn middle_item(layout: &Layout, camera: Camera) -> Option<usize> {
    let row = layout.row((camera.y.round() as usize).min(layout.row_count() - 1));
    let next = row.partition_point(|&item| in_slots(layout.x(item as usize)) < camera.x);
    row.get(next).or(row.last()).map(|&item| item as usize)
}
