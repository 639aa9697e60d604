#include "support/follower.hpp"

#include <gtest/gtest.h>

namespace qi::test {
namespace {

using formats::Json;

void apply_changes(Json& value, Json changes) {
  if (value.is_object() && changes.is_object()) {
    for (const auto& [name, change] : changes.items())
      change.is_null() ? void(value.erase(name)) : apply_changes(value[name], change);
    return;
  }
  if (value.is_array() && !value.empty() && value.front().is_object()) {
    for (Json& item : changes) {
      if (item.is_number()) item = value.at(item.get<std::size_t>());
    }
  }
  value = std::move(changes);
}

}  // namespace

std::size_t Follower::catch_up(const Classroom& classroom) {
  const room::View whole = room::view(classroom.room, classroom.tuning, classroom.now, viewer);
  const std::string text = updates.write(0, whole);
  Json update = formats::parse_json(text).value();
  EXPECT_EQ(update.contains("view"), view.is_null());
  apply_changes(view, std::move(update.at(view.is_null() ? "view" : "changes")));
  const Json expected =
      formats::parse_json(formats::write_message(formats::Update{0, whole})).value();
  EXPECT_TRUE(view == expected.at("view")) << text;
  return text.size();
}

}  // namespace qi::test
