//! The Journey: its levels, its roads and its seals.

mod audit;
mod roads;
