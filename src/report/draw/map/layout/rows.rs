//! Which row each box and label stands in: as high as its neighbours and the width allow.

use super::{Graph, Link, Size};

/// The clear space beside a box or a label, both sides together.
pub const MARGIN: f64 = 10.0;

/// More lines than this side by side cannot be told apart, even where they fit.
const MOST_ABREAST: usize = 28;

/// Room in a row for a box, a label or a passing line.
#[derive(Default)]
pub struct Slot {
    /// With its margin.
    pub size: Size,
    /// The slots that its lines lead to in the next rows, once for each line.
    pub above: Vec<usize>,
    pub below: Vec<usize>,
}

/// The slots that a link goes through.
#[derive(Clone, Default)]
pub struct Path {
    /// From its upper box to its lower, one in each row.
    pub slots: Vec<usize>,
    pub label: Option<usize>,
}

pub struct Rows {
    /// The boxes come first, in the graph's order.
    pub slots: Vec<Slot>,
    pub rows: Vec<Vec<usize>>,
    pub paths: Vec<Path>,
}

struct Builder<'a> {
    links: &'a [Link],
    /// The upper and the lower box of each link.
    ends: Vec<[usize; 2]>,
    /// The links that have left their upper box and not yet reached the lower.
    open: Vec<usize>,
    room: f64,
    built: Rows,
}

/// The boxes that are joined to one another, each group nearest first. Those joined to nothing
/// make one group, so that they share rows.
fn groups(graph: &Graph) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); graph.boxes.len()];
    for &Link { ends: [a, b], .. } in &graph.links {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    neighbours.iter_mut().for_each(|list| list.sort_unstable());
    let (mut groups, mut lone) = (Vec::new(), Vec::new());
    let mut is_seen = vec![false; neighbours.len()];
    for root in std::iter::once(graph.first).chain(0..neighbours.len()) {
        if std::mem::replace(&mut is_seen[root], true) {
            continue;
        }
        let (mut group, mut visited) = (vec![root], 0);
        while let Some(&next) = group.get(visited) {
            let around = neighbours[next].iter();
            group.extend(around.filter(|&&other| !std::mem::replace(&mut is_seen[other], true)));
            visited += 1;
        }
        if group.len() == 1 {
            lone.push(root);
        } else {
            groups.push(group);
        }
    }
    let is_first_lone = lone.first() == Some(&graph.first);
    groups.insert(if is_first_lone { 0 } else { groups.len() }, lone);
    groups
}

impl Rows {
    /// None if some box or label has no room beside the lines that pass it, or they are too many.
    pub fn new(graph: &Graph, width: f64) -> Option<Self> {
        let groups = groups(graph);
        let order = groups.concat();
        let downwards = |link: &Link| {
            let mut ends = link.ends;
            ends.sort_by_key(|end| order.iter().position(|other| other == end));
            ends
        };
        let ends: Vec<_> = graph.links.iter().map(downwards).collect();
        let slot = |(index, size): (usize, &Size)| {
            let needed = |side: usize| {
                let links = graph.links.iter().zip(&ends);
                let own = links.filter(|(_, ends)| ends[side] == index);
                own.map(|(link, _)| link.breadth).sum::<f64>()
            };
            let width = size.width.max(needed(0)).max(needed(1)) + MARGIN;
            Slot {
                size: Size { width, ..*size },
                ..Slot::default()
            }
        };
        let built = Self {
            slots: graph.boxes.iter().enumerate().map(slot).collect(),
            rows: Vec::new(),
            paths: vec![Path::default(); ends.len()],
        };
        let mut builder = Builder {
            links: &graph.links,
            ends,
            open: Vec::new(),
            room: width + MARGIN,
            built,
        };
        for mut waiting in groups {
            while !waiting.is_empty() {
                let boxes = builder.next_boxes(&waiting)?;
                waiting.retain(|index| !boxes.contains(index));
                builder.add_labels_above(&boxes)?;
                builder.add_row(&boxes, &[]);
                if builder.open.len() > MOST_ABREAST {
                    return None;
                }
            }
        }
        Some(builder.built)
    }
}

impl Builder<'_> {
    fn breadth(&self, is_counted: impl Fn(usize) -> bool) -> f64 {
        let counted = self.open.iter().filter(|&&link| is_counted(link));
        counted.map(|&link| self.links[link].breadth).sum()
    }

    fn next_boxes(&self, waiting: &[usize]) -> Option<Vec<usize>> {
        let is_ready = |index: usize| {
            let mut ends = self.ends.iter();
            !ends.any(|[upper, lower]| *lower == index && waiting.contains(upper))
        };
        let (mut boxes, mut used) = (Vec::new(), self.breadth(|_| true));
        for &index in waiting.iter().filter(|&&index| is_ready(index)) {
            let arriving = self.breadth(|link| self.ends[link][1] == index);
            let more = self.built.slots[index].size.width - arriving;
            if used + more <= self.room {
                used += more;
                boxes.push(index);
            }
        }
        (!boxes.is_empty()).then_some(boxes)
    }

    /// The labels of the lines that end in these boxes, in as many rows as they need.
    fn add_labels_above(&mut self, boxes: &[usize]) -> Option<()> {
        let is_due = |link: &usize| {
            self.links[*link].label.is_some() && boxes.contains(&self.ends[*link][1])
        };
        let mut waiting: Vec<usize> = self.open.iter().copied().filter(is_due).collect();
        while !waiting.is_empty() {
            let mut used = self.breadth(|_| true);
            let fits = |link: &mut usize| {
                let more = self.size_of_label(*link).width - self.links[*link].breadth;
                let fits = used + more <= self.room;
                used += if fits { more } else { 0.0 };
                fits
            };
            let labels: Vec<usize> = waiting.extract_if(.., fits).collect();
            if labels.is_empty() {
                return None;
            }
            self.add_row(&[], &labels);
        }
        Some(())
    }

    fn size_of_label(&self, link: usize) -> Size {
        let Link { label, breadth, .. } = self.links[link];
        let size = label.unwrap_or_default();
        Size {
            width: (size.width + MARGIN).max(breadth),
            ..size
        }
    }

    fn add_row(&mut self, boxes: &[usize], labels: &[usize]) {
        let mut row = boxes.to_vec();
        for link in std::mem::take(&mut self.open) {
            let mut slot = self.ends[link][1];
            if !boxes.contains(&slot) {
                slot = self.built.slots.len();
                let size = if labels.contains(&link) {
                    self.built.paths[link].label = Some(slot);
                    self.size_of_label(link)
                } else {
                    Size {
                        width: self.links[link].breadth,
                        height: 0.0,
                    }
                };
                self.built.slots.push(Slot {
                    size,
                    ..Slot::default()
                });
                row.push(slot);
                self.open.push(link);
            }
            let path = &mut self.built.paths[link].slots;
            let previous = path[path.len() - 1];
            path.push(slot);
            self.built.slots[previous].below.push(slot);
            self.built.slots[slot].above.push(previous);
        }
        for (link, &[upper, _]) in self.ends.iter().enumerate() {
            if boxes.contains(&upper) {
                self.built.paths[link].slots.push(upper);
                self.open.push(link);
            }
        }
        self.built.rows.push(row);
    }
}
