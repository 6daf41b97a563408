//! The list, against a `VecDeque` that is told to do the same.

use std::collections::VecDeque;
use std::mem;

use proptest::prelude::*;
use war::cards::{Card, Heap, List};
use war::rules::procedures::tasuj;

#[derive(Clone, Copy, Debug)]
enum Action {
    Push,
    PassTop { to: usize },
    PassAll { to: usize },
    Shuffle { random: usize },
    Clear,
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        5 => Just(Action::Push),
        3 => (0..2_usize).prop_map(|to| Action::PassTop { to }),
        2 => (0..2_usize).prop_map(|to| Action::PassAll { to }),
        3 => (0..60_usize).prop_map(|random| Action::Shuffle { random }),
        1 => Just(Action::Clear),
    ]
}

fn act<'heap>(
    lists: &mut [List<'heap>; 2],
    from: usize,
    action: Action,
    card: Card,
    heap: &'heap Heap<'heap>,
) {
    match action {
        Action::Push => lists[from].push(card, heap),
        Action::PassTop { to } => {
            let top = lists[from].take_top();
            lists[to].append(top);
        }
        Action::PassAll { to } => {
            let all = mem::take(&mut lists[from]);
            lists[to].append(all);
        }
        Action::Shuffle { random } => tasuj(&mut lists[from], |n| random % n),
        Action::Clear => lists[from] = List::new(),
    }
}

fn imitate(models: &mut [VecDeque<Card>; 2], from: usize, action: Action, card: Card) {
    match action {
        Action::Push => models[from].push_back(card),
        Action::PassTop { to } => {
            let top = models[from].pop_front();
            models[to].extend(top);
        }
        Action::PassAll { to } => {
            let all = mem::take(&mut models[from]);
            models[to].extend(all);
        }
        Action::Shuffle { random } => {
            let model = &mut models[from];
            for place in 0..model.len() {
                model.swap(place, place + random % (model.len() - place));
            }
        }
        Action::Clear => models[from].clear(),
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn lists_hold_what_they_were_given(actions in prop::collection::vec((0..2_usize, action()), 24)) {
        let heap = Heap::new();
        let at_start = heap.memory();
        let mut lists = [List::new(), List::new()];
        let mut models = [VecDeque::new(), VecDeque::new()];
        for ((from, action), card) in actions.into_iter().zip(Card::all()) {
            act(&mut lists, from, action, card, &heap);
            imitate(&mut models, from, action, card);
            for (list, model) in lists.iter().zip(&models) {
                prop_assert_eq!(&list.cards().collect::<VecDeque<_>>(), model);
                prop_assert_eq!(list.bottom(), model.back().copied());
            }
        }
        drop(lists);
        prop_assert_eq!(heap.memory(), at_start);
    }
}

#[test]
fn each_node_goes_back_to_its_own_heap() {
    let heaps = [Heap::new(), Heap::new()];
    let mut mixed = List::new();
    for (card, heap) in Card::all().zip(heaps.iter().cycle()) {
        mixed.push(card, heap);
    }
    assert_eq!(
        heaps.each_ref().map(|heap| heap.memory().mem_avail),
        [320, 320]
    );
    drop(mixed);
    assert_eq!(
        heaps.each_ref().map(|heap| heap.memory().max_avail),
        [512, 512]
    );
}
