//! From a long list of cells to tables.

use crate::records::groups;

/// Given each cell's table and row, gives for each table and each of its rows the cells' indices. All keep the order that they first appear in.
pub fn pivot(places: impl Iterator<Item = (usize, usize)>) -> Vec<Vec<Vec<usize>>> {
    let (tables, rows): (Vec<_>, Vec<_>) = places
        .map(|(table, row)| (Some(table as i64), Some(row as i64)))
        .unzip();
    let lines = groups(vec![tables.clone(), rows]);
    let of_lines = lines.iter().map(|cells| tables[cells[0]]).collect();
    let table = |members: Vec<usize>| {
        members
            .into_iter()
            .map(|line| lines[line].clone())
            .collect()
    };
    groups(vec![of_lines]).into_iter().map(table).collect()
}
