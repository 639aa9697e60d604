#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "app/access/address.hpp"
#include "app/common/content.hpp"
#include "app/live/rooms.hpp"
#include "app/school/planner.hpp"
#include "store/harbours.hpp"

namespace qi::store {

// Teachers' routes may not include its header, so they can reach only their own teacher's things.
class Store;

}  // namespace qi::store

namespace qi::app {

struct School;

// One teacher's side of the server.
struct Teacher {
  Teacher(School& own_school, formats::TeacherId teacher);

  // Another teacher's room is not found.
  void find_room(std::string_view typed, std::function<void(const FoundRoom&)> then) const;
  [[nodiscard]] store::Harbours& harbours() const;

  School& school;
  formats::TeacherId id;
  store::Holdings own;
  Planner planner;
  std::vector<std::weak_ptr<const formats::Chores>> chores;
};

// The teachers of one server, and what they have in common.
struct School {
  Teacher& teacher(formats::TeacherId id) {
    return teachers.try_emplace(id, *this, id).first->second;
  }

  const Content& content;
  store::Store& store;
  net::Loop& loop;
  Address& address;
  Rooms rooms;
  std::map<formats::TeacherId, Teacher> teachers;
};

}  // namespace qi::app
