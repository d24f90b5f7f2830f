//! Curves that wait to be written out. A rating of a large map has gigabytes of them.

use super::ByName;
use crate::stats::Estimate;
use parking_lot::Mutex;
use serde::{Serialize, Serializer, ser::Error as _};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::sync::Arc;
/// Room for bytes, such as a temporary file.
pub trait Scratch: Read + Write + Seek + Send {}

impl<T: Read + Write + Seek + Send> Scratch for T {}

#[derive(Clone)]
pub struct CurveSpool(Arc<Mutex<dyn Scratch>>);

/// Serializes as the curves that were stored.
pub struct SpooledCurves {
    spool: CurveSpool,
    /// The number of points in each.
    lengths: ByName<usize>,
    bytes: Range<u64>,
}

impl CurveSpool {
    pub fn new(room: impl Scratch + 'static) -> Self {
        Self(Arc::new(Mutex::new(room)))
    }

    pub fn store(&self, curves: &ByName<Vec<Estimate>>) -> io::Result<SpooledCurves> {
        let numbers = curves
            .values()
            .flatten()
            .flat_map(|point| [point.value, point.low, point.high]);
        let bytes: Vec<u8> = numbers.flat_map(f64::to_le_bytes).collect();
        let mut file = self.0.lock();
        let start = file.seek(SeekFrom::End(0))?;
        file.write_all(&bytes)?;
        Ok(SpooledCurves {
            spool: self.clone(),
            lengths: curves
                .iter()
                .map(|(name, points)| (name.to_owned(), points.len()))
                .collect(),
            bytes: start..start + bytes.len() as u64,
        })
    }
}

impl SpooledCurves {
    pub fn read(&self) -> io::Result<ByName<Vec<Estimate>>> {
        let mut bytes = vec![0; (self.bytes.end - self.bytes.start) as usize];
        let mut file = self.spool.0.lock();
        file.seek(SeekFrom::Start(self.bytes.start))?;
        file.read_exact(&mut bytes)?;
        let mut points = bytes
            .as_chunks::<8>()
            .0
            .as_chunks::<3>()
            .0
            .iter()
            .map(|point| {
                let [value, low, high] = point.map(f64::from_le_bytes);
                Estimate { value, low, high }
            });
        let curve = |(name, &length): (&str, &usize)| {
            (name.to_owned(), points.by_ref().take(length).collect())
        };
        Ok(self.lengths.iter().map(curve).collect())
    }
}

impl Serialize for SpooledCurves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.read().map_err(S::Error::custom)?.serialize(serializer)
    }
}
