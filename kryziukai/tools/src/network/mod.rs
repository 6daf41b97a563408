//! Makes the weights and the opening book of the engine.
//!
//! Training is by self-play: the search plays games with the current network, and the network then
//! learns to predict the search's scores and moves. A search is stronger than the network inside
//! it, so each such round improves the network. `weights.mk` lists the rounds.
//!
//! | File | Its job |
//! |---|---|
//! | `commands` | The command line, and all reading and writing of files |
//! | `self_play` | Plays one game |
//! | `record` | The file format of the games |
//! | `sample` | Turns a game into training samples |
//! | `model` | The network in floating point, and the gradient of its loss |
//! | `fit` | Gradient descent |
//! | `openings` | Searches the opening book |

mod commands;
mod fit;
mod model;
mod openings;
mod record;
mod sample;
mod self_play;

pub use commands::Step;
