//! The cells of a trace that name several nodes.

use crate::Board;
use crate::lab::watch::Scene;
use crate::search::{Child, Fate, Node, NodeIndex, Outcome};

const SEPARATOR: &str = "; ";

/// Such as `#1 203/184/765; #2 283/164/705`.
pub fn list(scene: &Scene<Board>, indices: &[NodeIndex]) -> String {
    let entry = |&index: &NodeIndex| {
        format!("#{index} {}", described(scene, &scene.sketch.nodes[index as usize].node))
    };
    indices.iter().map(entry).collect::<Vec<_>>().join(SEPARATOR)
}

/// The children of the latest expansion, such as `D repeats #0; L #5 023/184/765`.
pub fn children(scene: &Scene<Board>, parent: &Board, children: &[Child<Board>]) -> String {
    let items = scene.cut.items - children.len()..;
    let entry = |(child, item): (&Child<Board>, usize)| {
        let letter = parent.size().direction(parent.blank(), child.node.state.blank());
        format!("{letter} {}", fate(scene, child, item))
    };
    children.iter().zip(items).map(entry).collect::<Vec<_>>().join(SEPARATOR)
}

fn fate(scene: &Scene<Board>, child: &Child<Board>, item: usize) -> String {
    let board = || described(scene, &child.node);
    let original = || scene.sketch.original_of(item).expect("a ghost repeats an earlier node");
    match child.fate {
        Fate::Stored(index) if scene.sketch.outcome == Some(Outcome::Found(index)) => {
            format!("#{index} {} is the goal", board())
        }
        Fate::Stored(index) => format!("#{index} {}", board()),
        Fate::Cheaper { index, replaces } => format!("#{index} {} replaces #{replaces}", board()),
        Fate::Duplicate => format!("repeats #{}", original()),
        Fate::Beyond => format!("{} is past the bound", board()),
        Fate::Meeting => format!("meets #{}", original()),
    }
}

/// A board, and its f if it has one. Single digits need no spaces between them.
fn described(scene: &Scene<Board>, node: &Node<Board>) -> String {
    let mut text = node.state.to_string();
    if node.state.size().cells() <= 10 {
        text.retain(|symbol| symbol != ' ');
    }
    if let Some(heuristic) = &scene.sketch.heuristic {
        let priority = scene.settings.priority(node.depth, heuristic.estimate(&node.state));
        text += &format!(" (f={priority})");
    }
    text
}
