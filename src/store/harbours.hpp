#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/api/isle_resources.hpp"
#include "formats/api/school.hpp"
#include "store/writer.hpp"

namespace qi::store {

using formats::HarbourId;

// Where one class plays the isles freely or, with no class, anyone who has its key.
struct Harbour {
  HarbourId id{};
  std::string key;
  formats::TeacherId teacher{};
  std::optional<room::ClassId> class_id;
  std::vector<isles::Isle> open;
};

// `name` tells one player from another: a class pupil's id, or the hash of a guest's token.
struct Player {
  HarbourId harbour{};
  std::string name;
  std::optional<room::PupilId> pupil;
};

struct MadeCourse {
  int id = 0;
  Player maker;
  isles::trials::Course course;
  bool published = false;
};

struct BestRun {
  int id = 0;
  std::optional<room::PupilId> pupil;
  std::string course;
  isles::trials::Best best;
};

// All that free play keeps, and teachers' own dialogue. A pupil's rows go when the pupil does.
class Harbours {
 public:
  Harbours(Writer& writer, Database& reader) : writer_(writer), reader_(reader) {}

  std::optional<Harbour> with_key(const std::string& key);
  std::optional<Harbour> of(formats::TeacherId teacher, std::optional<room::ClassId> class_id);
  // A harbour that is there already keeps its key.
  void save(Harbour harbour, Done done);

  std::vector<std::string> finds(const Player& player);
  std::vector<std::string> finds(room::PupilId pupil);
  int finders(HarbourId harbour);
  void keep_find(Player player, std::string what, Done done);

  // A made course's id is its row's, after "made-".
  std::vector<MadeCourse> courses(HarbourId harbour);
  // It takes the place of the maker's earlier draft.
  void keep_draft(Player maker, const isles::trials::Course& course, Done done);

  // Best first.
  std::vector<BestRun> runs(HarbourId harbour);
  std::optional<isles::trials::Ghost> ghost(HarbourId harbour, const std::string& course);

  // A finish publishes its maker's draft. With a `best` it is kept as a record, and the course's
  // runs that are slower than `slowest_ms` are dropped.
  struct Finished {
    Player player;
    std::string course;
    std::optional<int> made;
    std::optional<isles::trials::Best> best;
    isles::trials::Ghost ghost;
    int slowest_ms = 0;
  };
  void keep_finish(Finished finished, Done done);

  void erase_run(formats::TeacherId teacher, int id, Done done);
  void erase_course(formats::TeacherId teacher, int id, Done done);

  // By id. Saving no text brings back the built-in one.
  std::map<std::string, std::string> scripts(formats::TeacherId teacher);
  void save_script(formats::TeacherId teacher, std::string id, std::optional<std::string> text,
                   Done done);

 private:
  void erase_owned(const char* sql, formats::TeacherId teacher, int id, Done done);

  Writer& writer_;
  Database& reader_;
};

}  // namespace qi::store
