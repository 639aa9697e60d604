#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/api/resources.hpp"
#include "store/backgrounds.hpp"
#include "store/bookkeeper.hpp"
#include "store/classes.hpp"
#include "store/gradebook.hpp"
#include "store/harbours.hpp"
#include "store/journal.hpp"
#include "store/lessons.hpp"
#include "store/library.hpp"

namespace qi::store {

// Those that do the store's slow work.
struct Staff {
  Writer& writer;
  Readers& readers;
  Bookkeeper& bookkeeper;
};

// What is left out matches every room.
struct RoomFilter {
  std::optional<room::ClassId> class_id;
  std::optional<std::string> practised_set;
  std::optional<bool> is_practice;
  int fewest_answers = 0;
  std::optional<int> most;
};

// What one teacher owns. Nothing of another's can be found through it, but a set that they share.
class Holdings {
 public:
  Holdings(Staff staff, Database& reader, formats::TeacherId teacher)
      : staff_(staff), reader_(reader), teacher_(teacher) {}

  // Calls `work` with these holdings on one of the readers' threads, as `Readers::read` does. All
  // that takes longer as history grows is read in this way.
  template <class Work, class Then>
  void read(Work work, Then then) const {
    staff_.readers.read(
        [staff = staff_, teacher = teacher_, work = std::move(work)](Database& database) {
          Holdings own(staff, database, teacher);
          return work(own);
        },
        std::move(then));
  }

  void catch_up(Scope scope, std::function<void()> then) const {
    scope.teacher = teacher_;
    staff_.bookkeeper.catch_up(scope, std::move(then));
  }

  // Reads once the gradebook has the games of the scope.
  template <class Work, class Then>
  void read(Scope scope, Work work, Then then) const {
    catch_up(std::move(scope),
             [this, work = std::move(work), then = std::move(then)] { read(work, then); });
  }

  // Newest first.
  std::vector<formats::RoomSummary> rooms(const RoomFilter& filter = {});
  bool owns_room(const std::string& code);
  Result<StoredRoom> game(const std::string& code);
  int practice_games_since(std::int64_t time);
  // The codes of the class's games that the gradebook lacks, or has as they were.
  std::vector<std::string> games_behind(room::ClassId id);

  Classes& classes() { return classes_; }
  Backgrounds& backgrounds() { return backgrounds_; }
  Lessons& lessons() { return lessons_; }
  Library& library() { return library_; }
  // These two are asked about a class, a pupil or a room that has been found here.
  Gradebook& gradebook() { return gradebook_; }
  Harbours& harbours() { return harbours_; }

 private:
  Staff staff_;
  Database& reader_;
  formats::TeacherId teacher_;
  Classes classes_{staff_.writer, reader_, teacher_};
  Backgrounds backgrounds_{staff_.writer, reader_, teacher_};
  Lessons lessons_{staff_.writer, reader_, teacher_};
  Library library_{staff_.writer, reader_, teacher_};
  Gradebook gradebook_{staff_.writer, reader_};
  Harbours harbours_{staff_.writer, reader_};
};

}  // namespace qi::store
