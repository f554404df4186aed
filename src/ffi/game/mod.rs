//! Games, strategies, saves and simulations, as C calls them.

mod contest;
mod custom;
mod handle;
mod play;
mod read;
mod save;
mod seat;
mod simulation;
mod threads;
mod view;
