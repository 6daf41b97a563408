//! The tree search, from the outside in.
//!
//! | File | Its job |
//! |---|---|
//! | `job` | What the threads of one search share |
//! | `smp` | Starts the threads. `affinity` and `claims` keep them out of one another's way |
//! | `root` | Searches one ply deeper in each iteration |
//! | `pvs` | The recursion: alpha-beta with null windows |
//! | `ordering` | The order in which moves are tried |
//! | `depth` | How deep each move is searched |
//! | `table` | The results for positions that were searched before |
//! | `prover` | Asks the solver about positions that look easy to prove |

mod affinity;
pub mod claims;
pub mod depth;
pub mod job;
pub mod ordering;
pub mod prover;
pub mod pvs;
pub mod root;
pub mod smp;
pub mod table;
