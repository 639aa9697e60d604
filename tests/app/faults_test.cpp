// Plays seeded lessons through the real rooms and store, with a network that drops, repeats and
// reorders, a disk that fills and a server that stops. FIRST_SEED and SEEDS choose the seeds.
#include <gtest/gtest.h>

#include <algorithm>
#include <format>
#include <set>

#include "support/classroom.hpp"
#include "support/school.hpp"
#include "support/setting.hpp"
#include "support/shipped.hpp"

namespace qi::test {
namespace {

using namespace qi::room;
using namespace std::chrono_literals;

constexpr auto file = "/faults.db";

std::optional<int> number_after(const std::string& text, std::string_view label) {
  const std::size_t at = text.find(label);
  if (at == std::string::npos) return std::nullopt;
  return std::stoi(text.substr(at + label.size(), 10));
}

struct Line : net::Socket {
  void send(std::string text) override { hear(text); }
  void close() override { open = false; }

  std::function<void(const std::string&)> hear;
  bool open = true;
};

struct Pupil {
  std::string key;
  std::shared_ptr<Line> line;
  std::shared_ptr<app::LiveRoom> room;
  std::vector<Move> made;  // An attempt's id is its place here.
  std::set<int> unsettled;
  std::set<int> acknowledged;
};

struct Totals {
  int acknowledged = 0;
  int restarts = 0;
  int stalls = 0;
};

class Lesson {
 public:
  Lesson(std::uint64_t seed, store::Database& disk, Totals& totals)
      : random_(seed), disk_(disk), totals_(totals) {
    Setup setup = (seed % 3 == 0 ? lesson : class_lesson)(
        static_cast<quiz::QuizMode>(seed / 3 % 3), static_cast<board::GameMode>(seed / 9 % 3));
    setup.seed = seed;
    setup.questions.resize(std::min<std::size_t>(setup.questions.size(), 12));
    server_.emplace(file, shipped().tuning, shipped().limits);
    code_ = server_->rooms.open(std::move(setup), formats::first_teacher)->stored().code;
    settle();
    for (int number = 0; number < 3; ++number) pupils_.push_back({std::format("key {}", number)});
  }

  void suffer(int steps) {
    for (int step = 0; step < steps; ++step) {
      const std::size_t luck = random_.below(100);
      Pupil& pupil = pupils_[random_.below(pupils_.size())];
      if (luck < 30)
        act(pupil);
      else if (luck < 55)
        carry_one();
      else if (luck < 67)
        server_->commit();
      else if (luck < 80)
        server_->report_back();
      else if (luck < 88)
        server_->pass(Millis{random_.below(2500)});
      else if (luck < 94)
        teach();
      else if (luck < 96)
        hang_up(pupil);
      else if (luck < 99)
        FaultyDisk::full = !FaultyDisk::full && random_.below(2) == 0;
      else
        restart();
    }
  }

  // Once the faults stop, every move is answered, the disk agrees and the game goes on.
  void recover() {
    FaultyDisk::full = false;
    faulty_ = false;
    for (int pass = 0; pass < 5; ++pass) {
      for (Pupil& pupil : pupils_) resend(pupil);
      while (!in_flight_.empty()) carry_one();
      settle();
      server_->pass(2100ms);
      settle();
    }
    teach();
    settle();
    const store::StoredRoom stored = store::load_room(disk_, code_).value();
    const Room& kept = stored.room;
    EXPECT_TRUE(static_cast<const State&>(kept) == live()->stored().room);
    EXPECT_TRUE(kept.game.ending || (kept.started && !kept.paused));
    for (const Pupil& pupil : pupils_) compare(pupil, kept);
    server_->rooms.erase(code_, [](const Result<>& erased) { EXPECT_TRUE(erased); });
    settle();
    EXPECT_FALSE(disk_.query("SELECT 1 FROM log").next());
  }

 private:
  struct Sent {
    Pupil* pupil;
    int id;
  };

  std::shared_ptr<app::LiveRoom> live() {
    std::shared_ptr<app::LiveRoom> found;
    server_->rooms.find(code_, [&](const app::FoundRoom& room) { found = room.value(); });
    while (!found) server_->report_back();
    return found;
  }

  void settle() {
    server_->commit();
    server_->report_back();
  }

  void restart() {
    ++totals_.restarts;
    for (Pupil& pupil : pupils_) {
      pupil.line.reset();
      pupil.room.reset();
    }
    FaultyDisk::full = false;
    server_.emplace(file, shipped().tuning, shipped().limits);
  }

  void teach() {
    const auto room = live();
    const bool started = room->stored().room.started.has_value();
    if (started && !room->stored().room.paused && faulty_) return room->command(Control::skip);
    room->command(started ? Control::resume : Control::start);
  }

  static void hang_up(Pupil& pupil) {
    if (const auto line = std::exchange(pupil.line, nullptr)) pupil.room->leave(line);
  }

  void hear(Pupil& pupil, const std::string& text) {
    if (const auto shown = number_after(text, R"("update","number":)")) {
      EXPECT_LE(*shown, std::stoi(disk_.query("SELECT entries FROM progress").only_text().value()))
          << "A view was sent before it was stored.";
    }
    if (faulty_ && random_.below(8) == 0) return;
    const auto ack = number_after(text, R"("ack":)").or_else([&] {
      return number_after(text, R"("ack","id":)");
    });
    if (ack) pupil.acknowledged.insert(*ack);
    if (const auto id = ack ? ack : number_after(text, R"("refused","id":)"))
      pupil.unsettled.erase(*id);
  }

  void resend(Pupil& pupil) {
    if (!pupil.line || !pupil.line->open) {
      hang_up(pupil);
      pupil.line = std::make_shared<Line>();
      pupil.line->hear = [this, &pupil](const std::string& text) { hear(pupil, text); };
      pupil.room = live();
      totals_.stalls += pupil.room->state() == app::LiveRoom::State::stalled ? 1 : 0;
      pupil.room->enter(pupil.line, pupil.key, {});
    }
    for (const int id : pupil.unsettled) in_flight_.push_back({&pupil, id});
  }

  Move next_move(const Pupil& pupil) {
    const Room& room = pupil.room->stored().room;
    const std::optional<SeatId> seat = room.seat_held_by(pupil.key);
    if (!seat) return Join{"Sam", {}};
    const std::vector<int> picked{static_cast<int>(random_.below(2))};
    if (!room.seat(*seat).hand.empty())
      return AnswerCard{room.seat(*seat).hand.front(), picked, ""};
    if (const auto* ballot = std::get_if<Ballot>(&room.activity)) return Vote{ballot->id, 0};
    if (const auto* poll = std::get_if<Poll>(&room.activity))
      return Steer{poll->id, 0, board::Stance::defend};
    const auto* quiz = std::get_if<Quiz>(&room.activity);
    if (quiz == nullptr) return Dress{{picked.front(), 0, {}}};
    if (quiz->buzzers_live && !quiz->floor) return Buzz{quiz->id};
    return Answer{quiz->id, static_cast<int>(random_.below(quiz->cards.size())), picked, ""};
  }

  void act(Pupil& pupil) {
    if (!pupil.line || !pupil.line->open || random_.below(6) == 0) resend(pupil);
    const int id = static_cast<int>(pupil.made.size());
    pupil.made.push_back(next_move(pupil));
    pupil.unsettled.insert(id);
    in_flight_.push_back({&pupil, id});
  }

  // Any message under way may be the next to come. It may be lost, or come again later.
  void carry_one() {
    if (in_flight_.empty()) return;
    const auto chosen =
        in_flight_.begin() + static_cast<std::ptrdiff_t>(random_.below(in_flight_.size()));
    const auto [pupil, id] = *chosen;
    if (!faulty_ || random_.below(6) != 0) in_flight_.erase(chosen);
    if (!pupil->line || !pupil->line->open || (faulty_ && random_.below(8) == 0)) return;
    const auto attempt = static_cast<AttemptId>(id);
    std::ignore =
        pupil->room->attempt(pupil->line, attempt, PupilMove{pupil->key, attempt, pupil->made[id]});
  }

  void compare(const Pupil& pupil, const Room& kept) {
    EXPECT_TRUE(pupil.unsettled.empty());
    const std::optional<SeatId> id = kept.seat_held_by(pupil.key);
    EXPECT_LE(std::ranges::count(kept.seats, pupil.key, &Seat::key), 1);
    const Seat seat = id ? kept.seat(*id) : Seat{};
    int answers = 0;
    for (int attempt = 0; attempt < std::ssize(pupil.made); ++attempt) {
      const Move& move = pupil.made[attempt];
      if (!std::holds_alternative<Answer>(move) && !std::holds_alternative<AnswerCard>(move))
        continue;
      const auto stored = std::ranges::count(seat.attempts, static_cast<AttemptId>(attempt));
      EXPECT_LE(stored, 1) << "An answer was counted twice.";
      EXPECT_TRUE(stored == 1 || !pupil.acknowledged.contains(attempt))
          << "An acknowledged answer was lost.";
      answers += static_cast<int>(stored);
      totals_.acknowledged += pupil.acknowledged.contains(attempt) ? 1 : 0;
    }
    EXPECT_EQ(seat.answers.size(), answers);
  }

  Random random_;
  store::Database& disk_;
  Totals& totals_;
  std::optional<HandTurnedServer> server_;
  std::string code_;
  std::deque<Pupil> pupils_;
  std::vector<Sent> in_flight_;
  bool faulty_ = true;
};

TEST(Faults, NoAcknowledgedAnswerIsLostOrCountedTwiceAndEveryRoomGoesOn) {
  const FaultyDisk faulty;
  store::Database disk(file);
  Totals totals;
  const int first = setting("FIRST_SEED", 1);
  const int seeds = setting("SEEDS", 2000);
  for (int seed = first; seed < first + seeds; ++seed) {
    SCOPED_TRACE(std::format("To replay it: FIRST_SEED={} SEEDS=1", seed));
    EXPECT_NO_THROW({
      Lesson lesson(seed, disk, totals);
      lesson.suffer(150);
      lesson.recover();
    });
    if (HasFailure()) return;
  }
  if (seeds < 100) return;
  EXPECT_GT(totals.acknowledged, seeds * 2);
  EXPECT_GT(totals.restarts, seeds);
  EXPECT_GT(totals.stalls, seeds / 2);
}

}  // namespace
}  // namespace qi::test
