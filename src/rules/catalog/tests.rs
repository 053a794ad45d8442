use super::*;
use crate::rules::Effect::*;

#[test]
fn the_first_letter_gives_the_type() {
    for (all, element) in [
        (["Ash", "fox", "Éclair", "Đuro"], Some(Element::LIGHT)),
        (["Gloom", "lynx", "İris", "Łoś"], Some(Element::DARK)),
        (["Moss", "rook", "N\u{303}u", "Ørn"], Some(Element::NATURE)),
        (["Spark", "zap", "Šarka", "Über"], Some(Element::TECH)),
        (["9lives", "龙", "Ωmega", "🐉"], None),
    ] {
        for species in all {
            let found = Catalog::classic().type_by_letter(&Name::trusted(species));
            assert_eq!(found, element, "{species}");
        }
    }
}

#[test]
fn every_classic_type_against_every_other() {
    let all = [Element::LIGHT, Element::DARK, Element::NATURE, Element::TECH];
    assert_eq!(
        all.map(|attack| all.map(|target| Catalog::classic().effect(attack, Some(target)))),
        [
            [SameType, Vulnerable, Neutral, Resisted],
            [Vulnerable, SameType, Resisted, Neutral],
            [Neutral, Resisted, SameType, Vulnerable],
            [Resisted, Neutral, Vulnerable, SameType],
        ]
    );
}
