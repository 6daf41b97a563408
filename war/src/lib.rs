//! war
