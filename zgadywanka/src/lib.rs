//! zgadywanka
