#include "app/school/backgrounds.hpp"

#include <format>

#include "formats/json/naming.hpp"

namespace qi::app {

formats::Backgrounds backgrounds_of(School& school, const store::StoredRoom& stored) {
  using formats::Place;
  const auto address = [&](Place place) {
    return school.teacher(stored.teacher)
        .own.backgrounds()
        .id(stored.code, place)
        .transform([&](std::int64_t) {
          return std::format("{}{}?place={}&key={}", backgrounds_root, stored.code,
                             formats::name_of(place), stored.stage_key);
        });
  };
  return {address(Place::board), address(Place::quiz)};
}

}  // namespace qi::app
