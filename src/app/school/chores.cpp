#include "app/school/chores.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

namespace qi::app {
namespace {

using Codes = std::vector<std::string>;

struct Chore : formats::Chores {
  Codes codes;
  GameStep step;
  store::Done finish;
};

void take_step(net::Loop& loop, const std::shared_ptr<Chore>& chore) {
  if (chore->done == chore->total) return chore->finish({});
  chore->step(chore->codes[chore->done], [&loop, chore](const Result<>& stepped) {
    if (!stepped) return chore->finish(stepped);
    ++chore->done;
    loop.post([&loop, chore] { take_step(loop, chore); });
  });
}

Codes class_games_in_memory(const Rooms& rooms, room::ClassId id) {
  Codes codes;
  for (const auto& live : rooms.in_memory()) {
    if (live->stored().room.setup.class_id == id) codes.push_back(live->stored().code);
  }
  return codes;
}

}  // namespace

void for_each_game(Teacher& teacher, Codes codes, GameStep step, store::Done done) {
  const formats::Chores count{.total = static_cast<int>(codes.size())};
  const auto chore =
      std::make_shared<Chore>(count, std::move(codes), std::move(step), std::move(done));
  std::erase_if(teacher.chores, [](const auto& each) { return each.expired(); });
  teacher.chores.emplace_back(chore);
  take_step(teacher.school.loop, chore);
}

formats::Chores chores_of(Teacher& teacher) {
  formats::Chores all;
  for (const auto& watched : teacher.chores) {
    if (const auto chore = watched.lock()) all = {all.done + chore->done, all.total + chore->total};
  }
  return all;
}

Codes games_of_class(store::Holdings& own, room::ClassId id) {
  return own.rooms({.class_id = id}) | std::views::reverse |
         std::views::transform(&formats::RoomSummary::code) | std::ranges::to<Codes>();
}

Codes games_of_pupil(store::Holdings& own, const store::Pupil& pupil) {
  auto wanted = own.gradebook().games_of(pupil.id) | std::ranges::to<std::set>();
  for (std::string& code : own.games_behind(pupil.class_id)) wanted.insert(std::move(code));
  Codes codes = games_of_class(own, pupil.class_id);
  std::erase_if(codes, [&](const std::string& code) { return !wanted.contains(code); });
  return codes;
}

// The line in the list goes last, so that the teacher can try again after a failure.
void erase_pupil(Teacher& teacher, const store::Pupil& pupil, const store::Done& done) {
  Rooms& rooms = teacher.school.rooms;
  const GameStep step = [&teacher, &rooms, pupil](const std::string& code,
                                                  const store::Done& next) {
    // The gradebook keeps up, or the next pupil to sign in would wait for all of it.
    const auto then = [&teacher, id = pupil.class_id, next](const Result<>& erased) {
      erased ? teacher.own.catch_up({.class_id = id}, [next] { next({}); }) : next(erased);
    };
    rooms.find(code, [id = pupil.id, then](const FoundRoom& live) {
      live ? (*live)->command(room::ErasePupil{id}, then) : then(pass_on(live));
    });
  };
  const auto from_list = [&teacher, id = pupil.id, done](const Result<>& erased) {
    erased ? teacher.own.classes().erase(id, done) : done(erased);
  };
  // They may have signed in to one in the meantime.
  const auto from_running = [=, &teacher, &rooms](const Result<>& erased) {
    if (!erased) return done(erased);
    for_each_game(teacher, class_games_in_memory(rooms, pupil.class_id), step, from_list);
  };
  teacher.own.read(
      [pupil](store::Holdings& own) { return Result<Codes>(games_of_pupil(own, pupil)); },
      [=, &teacher](Result<Codes> codes) {
        codes ? for_each_game(teacher, std::move(*codes), step, from_running)
              : done(pass_on(codes));
      });
}

void erase_class(Teacher& teacher, room::ClassId id, const store::Done& done) {
  Rooms& rooms = teacher.school.rooms;
  const GameStep step = [&rooms](const std::string& code, store::Done next) {
    rooms.erase(code, std::move(next));
  };
  const auto the_rest = [&teacher, &rooms, id, done](const Result<>& emptied) {
    if (!emptied) return done(emptied);
    teacher.own.classes().erase(id, [&rooms, done](const Result<>& erased) {
      rooms.close_erased();
      done(erased);
    });
  };
  teacher.own.read([id](store::Holdings& own) { return Result<Codes>(games_of_class(own, id)); },
                   [=, &teacher](Result<Codes> codes) {
                     codes ? for_each_game(teacher, std::move(*codes), step, the_rest)
                           : done(pass_on(codes));
                   });
}

}  // namespace qi::app
