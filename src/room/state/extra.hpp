#pragma once

#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/mp11/list.hpp>
#include <cstddef>
#include <vector>

namespace qi::room {

// The things to collect and wear. They are stored by name. The macro takes no more than these 64.
BOOST_DEFINE_ENUM_CLASS(Extra, bow_tie, glasses, moustache, scarf, medal, cape, explorer, halo,
                        chef, ears, propeller, pineapple, wings, rubber_ring, garland, backpack,
                        tutu, belt, balloon, star_shades, jester, cake, eye_patch, bandana,
                        spyglass, anchor, ship, parrot, treasure_chest, snorkel, fin, trident,
                        starfish, crab, octopus, whale, antennae, visor, planet, jetpack, robot,
                        saucer, alien, sprout, toadstool, sunflower, butterfly, snail, frog,
                        lollipop, egg, ice_cream, doughnut, burger, cupcake, mask, wand, helmet,
                        unicorn, dragon, ghost, paintbrush, headphones, owl)

constexpr std::size_t extra_count =
    boost::mp11::mp_size<boost::describe::describe_enumerators<Extra>>::value;

struct Price {
  Extra extra = Extra::bow_tie;
  int shells = 0;

  bool operator==(const Price&) const = default;
};

// What a guest's device says that they have from earlier games.
struct Album {
  int shells = 0;
  std::vector<Extra> extras;
};

}  // namespace qi::room
