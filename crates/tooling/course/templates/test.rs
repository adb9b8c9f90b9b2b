//! Grades src/{name}.rs. Leave this file as it is: `queens reset --tests` restores it.

#[path = "../src/{name}.rs"]
mod {name};

mod support;

support::cases! {
    {name}::{entry};
{cases}
}
