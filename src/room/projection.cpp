#include "room/projection.hpp"

#include <algorithm>

#include "board/rules.hpp"
#include "core/match.hpp"
#include "quiz/marking.hpp"

namespace qi::room {
namespace {

using board::PieceId;

class Projection {
 public:
  Projection(const Room& room, const Tuning& tuning, Millis now, Viewer viewer)
      : room_(room),
        game_(room.game),
        tuning_(tuning),
        now_(room.paused ? room.now : now),
        viewer_(viewer),
        seat_(std::get_if<SeatId>(&viewer_)) {}

  [[nodiscard]] View whole() const {
    View view{.status = room_.status(),
              .paused = room_.paused,
              .phase = game_.phase,
              .round = game_.round,
              .milestone = game_.milestone,
              .multiplier = tuning_.board.multiplier_percent(game_.milestone) / 100.0,
              .turn = game_.turn,
              .steps_left = game_.phase == board::Phase::moving ? game_.walk.steps_left : 0,
              .exchange = game_.exchange,
              .ending = game_.ending};
    for (const PieceId id : game_.crews()) view.crews.push_back(crew(id));
    if (game_.mode == board::GameMode::coop) view.boss = piece(game_.boss());
    if (seat_ != nullptr) {
      const Seat& seat = room_.seat(*seat_);
      view.me = Me{*seat_, seat.crew, seat.name, seat.look, seat.answered, seat.right};
    }
    if (view.status != Status::playing) return view;
    if (room_.bell) {
      view.bell = timer(*room_.bell - std::chrono::minutes{settings().minutes}, *room_.bell);
    }
    if (room_.paused || is<Visitor>()) return view;
    match(
        room_.activity, [&](const Beat& beat) { view.beat = timer(beat.from, beat.until); },
        [&](const Ballot& open) { view.ballot = ballot(open); },
        [&](const Quiz& open) { view.quiz = quiz(open); });
    return view;
  }

 private:
  template <class Kind>
  [[nodiscard]] bool is() const {
    return std::holds_alternative<Kind>(viewer_);
  }

  [[nodiscard]] const Settings& settings() const { return room_.setup.settings; }

  [[nodiscard]] Timer timer(Millis from, Millis until) const {
    return {std::max(Millis{0}, until - now_), until - from};
  }

  [[nodiscard]] PieceView piece(PieceId id) const {
    const board::Piece& piece = game_.piece(id);
    return {id, piece.tile, piece.health, piece.max_health, total(piece.buffs), piece.buffs};
  }

  [[nodiscard]] CrewView crew(PieceId id) const {
    const board::Piece& token = game_.piece(id);
    const std::vector<SeatId>& seats = room_.crew(id).seats;
    CrewView view{
        .piece = piece(id),
        .home = room_.setup.board.homes[index(id)],
        .team = token.team,
        .size = static_cast<int>(seats.size()),
        .look = seats.empty() ? tuning_.bots.looks.at(index(id)) : room_.seat(seats.front()).look,
        .points = token.points,
        .trophies = token.trophies,
        .next_cost = tuning_.board.next_cost(token.trophies),
        .turns_to_miss = token.turns_to_miss,
        .streak = room_.crew(id).streak};
    if (seats.size() == 1 && !is<Visitor>()) view.pupil = room_.seat(seats.front()).name;
    if (!is<Stage>()) return view;
    for (const SeatId member : seats) {
      const Seat& seat = room_.seat(member);
      view.members.push_back({member, seat.name, seat.look, !seat.away_since});
    }
    return view;
  }

  [[nodiscard]] BallotView ballot(const Ballot& open) const {
    const board::Board& board = room_.setup.board;
    const board::Decision decision = game_.decision.value();
    BallotView view{.id = open.id,
                    .crew = decision.crew,
                    .prompt = decision.prompt,
                    .timer = timer(open.from, open.deadline),
                    .votes = static_cast<int>(open.votes.size())};
    for (const board::Option& option : board::options(game_, board)) {
      OptionView& shown = view.options.emplace_back(option);
      const auto* go = std::get_if<board::Go>(&option);
      if (go == nullptr) continue;
      for (const board::TileId tile : tiles_ahead(board, go->to, game_.walk.steps_left)) {
        shown.ahead.push_back(board.tile(tile).type);
      }
      shown.steps_home = 1 + steps_from(board, go->to)[index(board.homes[index(decision.crew)])];
    }
    if (seat_ != nullptr && open.votes.contains(*seat_)) view.my_vote = open.votes.at(*seat_);
    return view;
  }

  [[nodiscard]] QuestionView question(const Quiz& open, int slot) const {
    const quiz::Card& card = open.cards[slot];
    const quiz::Question& question = room_.question(card.question);
    const GivenAnswer* given = seat_ != nullptr ? room_.answer_of(*seat_, slot) : nullptr;
    QuestionView view{.kind = question.kind, .text = question.text};
    MyAnswer mine;
    Key key{.explanation = question.explanation};
    if (is_typed(question.kind)) key.answers = question.correct;
    for (int shown = 0; shown < std::ssize(card.order); ++shown) {
      const int choice = card.order[shown];
      view.choices.push_back(question.choices[choice]);
      if (given != nullptr && std::ranges::contains(given->response.picked, choice)) {
        mine.picked.push_back(shown);
      }
      if (!quiz::is_key(question, choice)) continue;
      key.choices.push_back(shown);
      key.answers.push_back(question.choices[choice]);
    }
    if (given != nullptr) {
      mine.typed = given->response.typed;
      if (open.reveal) mine.right = given->right;
      view.mine = std::move(mine);
    }
    if (open.reveal) view.key = std::move(key);
    return view;
  }

  [[nodiscard]] Entrant entrant(const Quiz& open, std::size_t position) const {
    const PieceId crew = open.crews[position];
    Entrant view{.crew = crew, .locked_out = std::ranges::contains(open.locked_out, crew)};
    for (const SeatId seat : room_.crew(crew).seats) {
      view.answers += static_cast<int>(room_.seat(seat).latest.size());
      view.expected += static_cast<int>(open.cards.size());
    }
    if (open.reveal) view.reward = open.reveal->outcomes[position].reward;
    return view;
  }

  [[nodiscard]] QuizView quiz(const Quiz& open) const {
    QuizView view{.id = open.id};
    if (open.reveal) {
      view.step = QuizStep::revealed;
      view.timer = timer(open.reveal->from, open.reveal->until);
    } else if (open.floor) {
      view.step = QuizStep::buzzed;
      view.timer = timer(open.floor->from, open.floor->deadline);
    } else if (settings().quiz_mode == quiz::QuizMode::buzz && !open.buzzers_live) {
      view.step = QuizStep::reading;
      view.timer = timer(open.from, open.clock_from);
    } else if (settings().time_limit != 0) {
      view.timer = timer(open.clock_from, open.deadline());
    }
    for (int slot = 0; slot < std::ssize(open.cards); ++slot) {
      view.questions.push_back(question(open, slot));
    }
    for (std::size_t position = 0; position < open.crews.size(); ++position) {
      view.entrants.push_back(entrant(open, position));
    }
    if (const auto& floor = open.floor) {
      view.buzzer = Buzzer{floor->crew, floor->seat, {}};
      if (floor->seat) view.buzzer->name = room_.seat(*floor->seat).name;
    }
    return view;
  }

  const Room& room_;
  const board::Game& game_;
  const Tuning& tuning_;
  Millis now_;
  Viewer viewer_;
  const SeatId* seat_;
};

}  // namespace

View view(const Room& room, const Tuning& tuning, Millis now, Viewer viewer) {
  return Projection(room, tuning, now, viewer).whole();
}

board::Events public_events(const Entry& entry) {
  board::Events events;
  for (const Event& event : entry.events) {
    if (const auto* played = std::get_if<Played>(&event)) events.push_back(played->event);
  }
  return events;
}

bool concerns(const Room& room, const Entry& entry, Viewer viewer) {
  if (std::holds_alternative<Stage>(viewer)) return true;
  const auto* seat = std::get_if<SeatId>(&viewer);
  if (seat == nullptr) return room.game.ending.has_value();
  const auto in_crew = [&](SeatId other) { return room.seat(other).crew == room.seat(*seat).crew; };
  return std::ranges::any_of(entry.events, [&](const Event& event) {
    return match(
        event, [](const PresenceChanged&) { return false; },
        [&](const SeatTaken& taken) { return in_crew(taken.seat); },
        [&](const Dressed& dressed) { return in_crew(dressed.seat); },
        [&](const Voted& voted) { return in_crew(voted.seat); },
        [&](const Answered& answered) { return in_crew(answered.seat); },
        [](const auto&) { return true; });
  });
}

}  // namespace qi::room
