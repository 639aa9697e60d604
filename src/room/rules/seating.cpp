#include "room/rules/seating.hpp"

#include <algorithm>

#include "quiz/identity.hpp"
#include "room/rules/common/names.hpp"
#include "room/rules/common/wardrobe.hpp"
#include "room/rules/together/dealing.hpp"

namespace qi::room {
namespace {

// Seats that were given up are kept, so that they can be taken back, until there are this many.
constexpr std::size_t most_seats = 2000;

enum class Comer { guest, guest_who_waits, class_pupil };

bool is_idle_guest(const Seat& seat) {
  return !seat.pupil && seat.answers.empty();
}

// A guest who has answered nothing gives way to a pupil of the class or, if they have gone, to
// anyone.
std::optional<SeatId> giving_way(const Draft& draft, Standing standing, Comer comer) {
  const Room& room = draft.room();
  std::optional<SeatId> newest;
  for (const SeatId id : ids<SeatId>(room.seats.size())) {
    const Seat& seat = room.seat(id);
    if (seat.standing != standing || !is_idle_guest(seat)) continue;
    if (draft.now() - seat.away_since.value_or(draft.now()) >= draft.tuning().waits.away_ms)
      return id;
    newest = id;
  }
  return comer == Comer::class_pupil ? newest : std::nullopt;
}

// A seat that no report needs. A ban is the last thing to be forgotten.
std::optional<SeatId> spent_seat(const Room& room) {
  for (const Standing standing : {Standing::erased, Standing::removed, Standing::banned}) {
    for (const SeatId id : ids<SeatId>(room.seats.size())) {
      if (room.seat(id).standing == standing && is_idle_guest(room.seat(id))) return id;
    }
  }
  return std::nullopt;
}

// Whether a device may be given a seat. `seat` is the one that it would get, unless that is new.
Result<> admit(const Room& room, const std::string& key, std::optional<SeatId> seat) {
  if (room.game.ending) return refuse(Cause::game_over, "The game is over.");
  if (room.setup.settings.one_screen) {
    return refuse(Cause::locked, "This game is played on one screen, without devices.");
  }
  const std::optional<SeatId> held = room.seat_held_by(key);
  const auto is = [&](std::optional<SeatId> id, Standing standing) {
    return id && room.seat(*id).standing == standing;
  };
  if (is(held, Standing::banned) || is(seat, Standing::banned)) {
    return refuse(Cause::banned, "Your teacher has taken you out of this game.");
  }
  if (is(held, Standing::seated)) return refuse(Cause::illegal_move, "This device has a seat.");
  return {};
}

// It may put an idle guest out, so nothing can be refused after it.
Result<> make_space(Draft& draft, std::optional<SeatId> seat, Comer comer) {
  const Room& room = draft.room();
  const Standing standing = comer == Comer::guest_who_waits ? Standing::waiting : Standing::seated;
  if (seat && room.seat(*seat).standing == standing) return {};
  const bool crowded =
      std::ranges::count(room.seats, standing, &Seat::standing) >= room.setup.settings.max_pupils;
  const bool worn_out =
      !seat && comer != Comer::class_pupil && room.seats.size() >= most_seats && !spent_seat(room);
  if (!crowded && !worn_out) return {};
  const std::optional<SeatId> idle = giving_way(draft, standing, comer);
  if (!idle) return refuse(Cause::room_full, "This room is full.");
  draft.emit(StandingChanged{*idle, Standing::removed});
  return {};
}

board::PieceId smallest_crew(const Room& room) {
  return std::ranges::min(room.game.crews(), {},
                          [&](board::PieceId crew) { return room.crew(crew).seats.size(); });
}

// A device that was waiting to be let in has found another way.
void stop_waiting(Draft& draft, const std::string& key) {
  const std::optional<SeatId> held = draft.room().seat_held_by(key);
  if (held && draft.room().seat(*held).standing == Standing::waiting) {
    draft.emit(StandingChanged{*held, Standing::removed});
  }
}

SeatId take_new_seat(Draft& draft, const std::string& key, AttemptId attempt,
                     const std::string& name, Look look) {
  const Room& room = draft.room();
  stop_waiting(draft, key);
  const auto spent = room.seats.size() >= most_seats ? spent_seat(room) : std::nullopt;
  if (spent) draft.emit(SeatCleared{*spent});
  const SeatId seat = spent.value_or(static_cast<SeatId>(room.seats.size()));
  draft.sign({seat, attempt, told_apart(room, name, seat)});
  draft.emit(SeatTaken{seat, key, smallest_crew(room), look});
  return seat;
}

void move_seat(Draft& draft, SeatId seat, const std::string& key, AttemptId attempt) {
  stop_waiting(draft, key);
  draft.sign({seat, attempt, {}});
  draft.emit(SeatMoved{seat, key});
  set_standing(draft, seat, Standing::seated);
}

Result<std::string> name_for(Draft& draft, const Join& move) {
  const Names& names = draft.tuning().names;
  if (draft.settings().generated_names) {
    std::string drawn = generated_name(names, draft.random());
    // In a very large room the names run short, and one that is taken gets a number.
    for (int tries = 0; tries < 10 && std::ranges::contains(draft.room().seats, drawn, &Seat::name);
         ++tries) {
      drawn = generated_name(names, draft.random());
    }
    return drawn;
  }
  Result<std::string> name = tidy_name(move.name, longest_nickname);
  if (name && is_rude(*name, names)) return refuse(Cause::rude_name, "Choose another name.");
  return name;
}

// Finds a question from an earlier lesson among the room's, adding it if it is not there.
quiz::QuestionId adopt(Draft& draft, const quiz::Question& question) {
  const std::vector<quiz::Question>& questions = draft.room().questions;
  const auto is_it = [&](const quiz::Question& each) { return quiz::is_same(each, question); };
  const auto position = std::ranges::find_if(questions, is_it) - questions.begin();
  if (position == std::ssize(questions)) draft.emit(QuestionsAdded{{question}});
  return static_cast<quiz::QuestionId>(position);
}

}  // namespace

Result<> join(Draft& draft, const std::string& key, AttemptId attempt, const Join& move) {
  const Room& room = draft.room();
  const std::optional<SeatId> held = room.seat_held_by(key);
  const Standing before = held ? room.seat(*held).standing : Standing::removed;
  if (before == Standing::seated || before == Standing::waiting) return {};
  if (const auto admitted = admit(room, key, held); !admitted) return admitted;
  if (room.locked) return refuse(Cause::locked, "Your teacher has locked this room.");
  const Album album = move.album.value_or(Album{});
  if (const auto checked = check(move.look, album.extras); !checked) return checked;
  // A name that the pupil did not choose stays with the seat.
  const bool keeps_name = held && (room.seat(*held).pupil || draft.settings().generated_names ||
                                   move.name == room.seat(*held).name);
  const Result<std::string> name = keeps_name ? room.seat(*held).name : name_for(draft, move);
  if (!name) return pass_on(name);
  const bool waits =
      room.setup.class_id && room.started && (!held || is_idle_guest(room.seat(*held)));
  const Result<> space = make_space(draft, held, waits ? Comer::guest_who_waits : Comer::guest);
  if (!space) return space;
  const SeatId seat = held ? *held : take_new_seat(draft, key, attempt, *name, move.look);
  if (held) {
    draft.sign({seat, attempt, told_apart(room, *name, seat)});
    draft.emit(Renamed{seat});
  } else {
    bring(draft, seat, album);
  }
  set_standing(draft, seat, waits ? Standing::waiting : Standing::seated);
  if (!waits) top_up(draft, seat);
  return {};
}

// There is one seat for each name. A card moves it only from a device that has gone.
Result<> enrol(Draft& draft, const Enrol& pupil) {
  const Room& room = draft.room();
  const std::optional<SeatId> own = room.seat_of(pupil.pupil);
  const bool seated = own && room.seat(*own).standing == Standing::seated;
  if (seated && room.seat(*own).key == pupil.key) return {};
  if (const auto admitted = admit(room, pupil.key, own); !admitted) return admitted;
  if (seated && !room.seat(*own).away_since) {
    return refuse(Cause::seat_in_use, "That card is in use on another device. Ask your teacher.");
  }
  if (const auto space = make_space(draft, own, Comer::class_pupil); !space) return space;
  if (own) {
    move_seat(draft, *own, pupil.key, pupil.attempt);
    return {};
  }
  const History& history = pupil.history;
  const SeatId seat = take_new_seat(draft, pupil.key, pupil.attempt, pupil.name, history.look);
  Belongings brought{history.shells, history.extras, history.best_run, {}};
  for (const quiz::Question& due : history.due) brought.review.push_back(adopt(draft, due));
  draft.emit(Matched{seat, pupil.pupil});
  draft.emit(Enrolled{seat, std::move(brought)});
  draft.emit(Supported{seat, pupil.support});
  top_up(draft, seat);
  return {};
}

Result<> claim(Draft& draft, const std::string& key, AttemptId attempt, const Claim& move) {
  const Room& room = draft.room();
  const auto found = std::ranges::find(room.seats, move.code, &Seat::handover);
  if (move.code.empty() || found == room.seats.end()) {
    return refuse(Cause::bad_code, "That code is not right. Check it, or ask your teacher.");
  }
  const auto seat = static_cast<SeatId>(found - room.seats.begin());
  if (const auto admitted = admit(room, key, seat); !admitted) return admitted;
  if (const auto space = make_space(draft, seat, Comer::class_pupil); !space) return space;
  move_seat(draft, seat, key, attempt);
  return {};
}

// A pupil who could walk out with their results could help their crew by doing so.
Result<> leave(Draft& draft, Author author) {
  const SeatId seat = author.seat;
  if (!draft.room().seat(seat).answers.empty()) {
    return refuse(Cause::too_late, "A seat that has answered stays in the game.");
  }
  draft.sign(std::move(author));
  set_standing(draft, seat, Standing::removed);
  return {};
}

void set_standing(Draft& draft, SeatId id, Standing standing) {
  const Room& room = draft.room();
  if (room.seat(id).standing == standing) return;
  if (room.seat(id).standing == Standing::waiting && standing == Standing::seated) {
    draft.emit(Reseated{id, smallest_crew(room)});
  }
  draft.emit(StandingChanged{id, standing});
  if (standing == Standing::seated) top_up(draft, id);
}

void set_presence(Draft& draft, Presence presence) {
  const Room& room = draft.room();
  if (room.game.ending || room.seat(presence.seat).away_since.has_value() != presence.present)
    return;
  draft.emit(PresenceChanged{presence.seat, presence.present});
  int present = 0;
  int dropped = 0;
  for (const SeatId id : room.seated()) {
    // Anyone can open seats and drop them, so only those that have played count.
    if (room.seat(id).answers.empty()) continue;
    const std::optional<Millis> since = room.seat(id).away_since;
    present += since ? 0 : 1;
    dropped += since && draft.now() - *since <= draft.tuning().waits.away_ms ? 1 : 0;
  }
  if (presence.present) {
    if (room.paused == PauseCause::drops && dropped * 3 <= present) draft.emit(Resumed{});
  } else if (room.started && !room.paused && !room.waits_for_teacher() &&
             dropped >= std::max(present, draft.tuning().care.fewest_drops)) {
    draft.emit(Paused{PauseCause::drops});
  }
}

}  // namespace qi::room
