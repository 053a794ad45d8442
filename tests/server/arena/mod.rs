//! Someone to play against, knowing before acting, and the caps that keep a public game fair.

mod actions;
mod caps;
mod house;
mod house_tournaments;
mod opponents;
mod rulesets;
mod standing_orders;
mod terms;
mod wild;

use serde_json::json;

use crate::support::{Server, Thing};

/// The house's fighters, as the admin would act for them. The first four are of the four kinds.
fn house(server: &Server) -> Vec<Thing> {
    let admin = server.admin();
    let all = admin.list("/fighters?limit=500");
    all.iter().filter(|it| it["house"] == true).map(|it| admin.thing("/fighters", it)).collect()
}

fn on_auto_accept(thing: Thing) -> Thing {
    thing.patch(json!({"auto_accept": true})).expect(200);
    thing
}
