#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/api/resources.hpp"
#include "formats/api/school.hpp"
#include "store/writer.hpp"

namespace qi::store {

struct Pupil {
  room::PupilId id{};
  room::ClassId class_id{};
  std::string name;
  std::string code;
  room::Support support;
};

// The teacher's class lists.
class Classes {
 public:
  Classes(Writer& writer, Database& reader, formats::TeacherId teacher)
      : writer_(writer), reader_(reader), teacher_(teacher) {}

  std::vector<formats::ClassSummary> all();
  Result<formats::ClassSummary> find(room::ClassId id);
  std::vector<Pupil> pupils(room::ClassId id);
  Result<Pupil> find(room::PupilId id);

  // New pupils' ids are chosen here.
  void create(std::string name, std::vector<Pupil> pupils,
              std::function<void(Result<room::ClassId>)> done);
  void add(room::ClassId id, std::vector<Pupil> pupils, Done done);
  void rename(room::ClassId id, std::string name, Done done);
  void update(Pupil pupil, Done done);

  // Erases the pupil's line in the list. Their seats are erased through their rooms.
  void erase(room::PupilId id, Done done);
  // Erases the class with its pupils and its rooms.
  void erase(room::ClassId id, Done done);

 private:
  Writer& writer_;
  Database& reader_;
  formats::TeacherId teacher_;
};

}  // namespace qi::store
