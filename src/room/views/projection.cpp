#include "room/views/projection.hpp"

#include <algorithm>

#include "board/rules.hpp"
#include "core/match.hpp"
#include "room/rules/common/breaks.hpp"
#include "room/rules/common/history.hpp"
#include "room/rules/common/pace.hpp"
#include "room/rules/common/waiting.hpp"
#include "room/rules/common/wardrobe.hpp"
#include "room/rules/turns/quizzing.hpp"
#include "room/views/chart.hpp"
#include "room/views/chest_view.hpp"
#include "room/views/led_view.hpp"
#include "room/views/question_view.hpp"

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
        seat_(std::get_if<SeatId>(&viewer_)),
        own_(seat_ != nullptr ? &room.seat(*seat_) : nullptr) {}

  [[nodiscard]] View whole() const {
    View view{.status = room_.status(),
              .paused = room_.paused,
              .pace = pace_of(room_, tuning_),
              .locked = room_.locked,
              .answers = room_.answer_count,
              .phase = game_.phase,
              .round = game_.round,
              .milestone = game_.milestone,
              .multiplier = tuning_.board.multiplier_percent(game_.milestone) / 100.0,
              .turn = game_.turn,
              .steps_left = game_.phase == board::Phase::moving ? game_.walk.steps_left : 0,
              .exchange = room_.board_over ? std::nullopt : game_.exchange,
              .ending = game_.ending};
    if (game_.trophy_bonus > 0) view.trophy_bonus = game_.trophy_bonus;
    view.crews.reserve(room_.crews.size());
    for (const PieceId id : game_.crews()) view.crews.push_back(crew(id));
    if (game_.mode == board::GameMode::coop) view.boss = piece(game_.boss());
    if (view.boss && has_boss_resolved()) view.intent = game_.intent;
    if (own_ != nullptr) view.me = me(*own_);
    if (game_.ending && is_stage() && !settings().one_screen) {
      view.honours = honours(room_, tuning_.awards);
    }
    view.stand_won = room_.stand_won;
    if (const auto& shown = room_.introduction)
      view.introduction = timer(shown->from, shown->until);
    if (view.status == Status::playing) add_play(view);
    if (view.status == Status::playing && in_room()) add_activity(view);
    return view;
  }

 private:
  void add_play(View& view) const {
    if (is_stage()) {
      const auto waiting = std::ranges::count_if(room_.seats, [](const Seat& seat) {
        return seat.standing == Standing::waiting && !seat.away_since;
      });
      if (waiting > 0) view.guests_waiting = static_cast<int>(waiting);
    }
    if (game_.pace == board::Pace::together && !room_.board_over) add_cards(view);
    if (const auto rival =
            view.me && game_.moves_at_once() ? rival_of(game_, own_->crew) : std::nullopt) {
      view.me->rival = {*rival, score_of(game_, *rival) - score_of(game_, own_->crew)};
    }
    if (room_.bell && !room_.board_over) view.bell = timer(room_.started.value(), *room_.bell);
    view.called_break = room_.called_break;
    if (!room_.breaks_taken.empty()) view.last_break = room_.breaks_taken.back();
  }

  void add_activity(View& view) const {
    if (game_.pace == board::Pace::led || !room_.stand.empty())
      view.led = show_led(room_, tuning_, own_);
    if (is_stage() && has_recap()) view.recap = show_recap(room_, tuning_);
    if (room_.paused && !outlasts_pause()) return;
    match(
        room_.activity, [&](const Beat& beat) { view.beat = timer(beat.from, beat.until); },
        [&](const Ballot& open) { view.ballot = ballot(open); },
        [&](const Quiz& open) { view.quiz = quiz(open); },
        [&](const Sprint& open) { view.sprint = sprint(open); },
        [&](const Poll& open) { view.poll = poll(open); },
        [&](const Break& open) { view.isle = isle(open); },
        [&](Leading leading) {
          if (leading.showing) view.quiz = led_quiz(room_.led[*leading.showing]);
        });
  }

  [[nodiscard]] bool is_stage() const { return std::holds_alternative<Stage>(viewer_); }

  [[nodiscard]] bool in_room() const {
    return is_stage() || (own_ != nullptr && own_->standing == Standing::seated);
  }

  // A pause hides what is against the clock. A break stays, so that its games are not lost, and so
  // does a question that the class may want to talk about.
  [[nodiscard]] bool outlasts_pause() const {
    const auto* open = std::get_if<Quiz>(&room_.activity);
    return std::holds_alternative<Break>(room_.activity) || room_.waits_for_teacher() ||
           (open != nullptr && open->reveal);
  }

  // A together round's common questions are projected if the teacher pauses after it.
  [[nodiscard]] bool has_recap() const {
    const bool between = std::holds_alternative<Beat>(room_.activity) ||
                         std::holds_alternative<Poll>(room_.activity);
    return room_.paused == PauseCause::teacher && game_.pace == board::Pace::together && between &&
           !room_.board_over && game_.phase > board::Phase::round_start && !game_.awaiting_quiz;
  }

  [[nodiscard]] bool has_boss_resolved() const {
    return game_.round > 1 || game_.turn ||
           (game_.phase > board::Phase::round_start && !game_.awaiting_quiz);
  }

  [[nodiscard]] const Settings& settings() const { return room_.setup.settings; }

  [[nodiscard]] Timer timer(Millis from, Millis until) const {
    return {std::max(Millis{0}, until - now_), until - from};
  }

  // A pupil with more time sees their own. In Buzz they have it only once they have buzzed.
  [[nodiscard]] Timer question_timer(Millis from, Millis until) const {
    const bool racing =
        settings().quiz_mode == quiz::QuizMode::buzz && game_.pace == board::Pace::turns;
    return timer(from,
                 own_ == nullptr || racing ? until : own_deadline(*own_, from, until, tuning_));
  }

  // After the time that everyone has, the counts would point at the pupil who has more.
  [[nodiscard]] bool is_past(Millis deadline) const {
    return settings().time_limit != 0 && now_ >= deadline;
  }

  [[nodiscard]] Timer floor_timer(const Floor& floor) const {
    if (!floor.seat || &room_.seat(*floor.seat) == own_ ||
        !room_.seat(*floor.seat).support.more_time) {
      return timer(floor.from, floor.deadline);
    }
    const Millis ordinary = (floor.deadline - floor.from) * 100 / tuning_.care.more_time_percent;
    return timer(floor.from, floor.from + ordinary);
  }

  // A pupil's view is made for every answer, so it has the board's cards only when it has a
  // map.
  void add_cards(View& view) const {
    if (is_stage()) view.landings = show_landings(room_, now_);
    if (view.me) view.me->chest = show_chest(room_, tuning_, *seat_);
    const bool choosing = view.me && !view.me->chest.value().cards.empty();
    if (is_stage() || choosing || !std::holds_alternative<Sprint>(room_.activity))
      view.drops = game_.drops;
  }

  [[nodiscard]] Me me(const Seat& seat) const {
    Tally tally;
    int streak = 0;
    for (const GivenAnswer& answer : room_.revealed_answers(seat)) {
      if (room_.voided.contains(answer.question)) continue;
      tally.add(answer.right);
      streak = answer.right ? streak + 1 : 0;
    }
    return {.seat = *seat_,
            .crew = seat.crew,
            .name = seat.name,
            .look = seat.look,
            .answered = tally.answered,
            .right = tally.right,
            .standing = seat.standing,
            .support = seat.support,
            .shells = shells_of(room_, seat),
            .extras = extras_of(seat),
            .found = seat.found,
            .guest = !seat.pupil,
            .awards = game_.ending ? awards_of(room_, seat, tuning_.awards) : std::vector<Award>{},
            .best_run = best_run(room_, seat),
            .earlier_best_run = seat.brought.best_run,
            .crew_result = room_.crew(seat.crew).result,
            .marked = show_marked(room_, seat),
            .streak = streak};
  }

  [[nodiscard]] PieceView piece(PieceId id) const {
    const board::Piece& piece = game_.piece(id);
    PieceView view{id, piece.tile, piece.health, piece.max_health, total(piece.buffs), piece.buffs};
    if (piece.shields > 0) view.shields = piece.shields;
    if (piece.spare_steps > 0) view.spare_steps = piece.spare_steps;
    return view;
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
        .next_cost = tuning_.board.next_cost(game_, token),
        .turns_to_miss = token.turns_to_miss,
        .streak = room_.crew(id).streak,
        .stakes_raised = token.stakes_raised};
    if (seats.size() == 1 && in_room()) view.pupil = room_.seat(seats.front()).name;
    if (!is_stage()) return view;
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

  [[nodiscard]] Entrant entrant(const Quiz& open, std::size_t position) const {
    const PieceId crew = open.crews[position];
    Entrant view{.crew = crew, .locked_out = std::ranges::contains(open.locked_out, crew)};
    for (const SeatId seat : room_.crew(crew).seats) {
      view.answers += questions_done(room_, open, seat);
      view.expected += questions_in(room_, open);
    }
    if (is_past(open.deadline()) && !open.floor && !settings().one_screen)
      view.answers = view.expected;
    if (open.reveal) view.reward = open.reveal->outcomes[position].reward;
    return view;
  }

  // One pupil's answer is no count, and would point at them.
  [[nodiscard]] std::optional<Chart> chart(const Quiz& open, int slot) const {
    const Column column =
        column_of(room_, [&](const Seat& seat) { return seat.answer_to(open.id, slot); });
    if (column.size() < 2 || settings().quiz_mode == quiz::QuizMode::buzz) return std::nullopt;
    return chart_of(room_, tuning_, open.cards[slot], {&column, 1}, {.revealed = true});
  }

  [[nodiscard]] QuizView led_quiz(const LedQuestion& question) const {
    QuizView view = show_led_quiz(room_, tuning_, question, own_);
    const Asking& asking = question.asking();
    if (!asking.deadline) return view;
    view.timer = question_timer(asking.from, *asking.deadline);
    if (!is_past(*asking.deadline) || settings().one_screen) return view;
    for (Entrant& each : view.entrants) each.answers = each.expected;
    return view;
  }

  [[nodiscard]] QuizView quiz(const Quiz& open) const {
    QuizView view{.id = open.id};
    if (open.reveal) {
      view.step = QuizStep::revealed;
      view.timer = timer(open.reveal->from, open.reveal->until);
    } else if (open.floor) {
      view.step = QuizStep::buzzed;
      view.timer = floor_timer(*open.floor);
    } else if (settings().quiz_mode == quiz::QuizMode::buzz && !open.buzzers_live) {
      view.step = QuizStep::reading;
      view.timer = timer(open.from, open.clock_from);
    } else if (settings().time_limit != 0) {
      view.timer = question_timer(open.clock_from, open.deadline());
    }
    for (int slot = 0; slot < std::ssize(open.cards); ++slot) {
      const quiz::Card& card = open.cards[slot];
      if (room_.voided.contains(card.question)) {
        view.questions.push_back({.voided = true});
        continue;
      }
      view.questions.push_back(show(room_.question(card.question), card,
                                    own_ != nullptr ? own_->answer_to(open.id, slot) : nullptr,
                                    open.reveal.has_value(),
                                    own_ != nullptr ? own_->support : Support{}));
      if (seat_ != nullptr && open.passes.contains({*seat_, slot}))
        view.questions.back().passed = true;
      if (is_stage() && open.reveal) view.questions.back().chart = chart(open, slot);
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

  [[nodiscard]] SprintView sprint(const Sprint& open) const {
    SprintView view{.id = open.id};
    if (settings().time_limit != 0) view.timer = question_timer(open.from, open.deadline);
    for (const PieceId crew : game_.crews()) {
      Progress& progress = view.crews.emplace_back(crew);
      for (const SeatId id : room_.crew(crew).seats) {
        const Seat& seat = room_.seat(id);
        if (seat.dealt_in != open.id) continue;
        progress.expected += static_cast<int>(open.scored.size());
        progress.answers += static_cast<int>(open.scored.size()) - seat.scored_in_hand;
      }
      if (is_past(open.deadline)) progress.answers = progress.expected;
      if (is_stage()) progress.right = right_in(room_, open, crew);
    }
    if (own_ == nullptr) return view;
    view.hand = show_hand(room_, *own_);
    if (room_.is_held_back(*own_)) view.wait = SprintWait::shared_device;
    if (own_->dealt_in != open.id) view.wait = SprintWait::came_late;
    if (own_->asked_at > now_) {
      view.slow_down = timer(own_->asked_at - tuning_.together.slow_down_ms, own_->asked_at);
    }
    return view;
  }

  [[nodiscard]] PollView poll(const Poll& open) const {
    PollView view{.id = open.id, .timer = timer(open.from, open.deadline), .offers = game_.offers};
    for (const board::Offer& offer : game_.offers) {
      Progress& progress = view.crews.emplace_back(offer.crew);
      if (!offer.needs_vote()) continue;
      for (const SeatId seat : room_.crew(offer.crew).seats) {
        ++progress.expected;
        if (open.votes.contains(seat)) ++progress.answers;
      }
    }
    if (seat_ != nullptr && open.votes.contains(*seat_)) {
      view.my_route = open.votes.at(*seat_).route;
      view.my_stance = open.votes.at(*seat_).stance;
    }
    return view;
  }

  [[nodiscard]] BreakView isle(const Break& open) const {
    BreakView view{.id = open.id,
                   .isle = open.isle,
                   .seed = open.seed,
                   .step = open.step,
                   .timer = timer(open.from, open.deadline),
                   .played = static_cast<int>(open.feats.size()),
                   .results = open.results};
    if (open.isle == isles::Isle::flood) {
      for (const auto future : ids<isles::flood::Future>(4)) {
        const auto towns =
            std::ranges::count(std::views::values(open.feats), future, &Feat::future);
        view.futures.push_back({future, static_cast<int>(towns)});
      }
    }
    if (own_ == nullptr) return view;
    view.right = right_before(room_, open, *own_);
    view.edge = edge_of(room_, open, *own_, tuning_);
    if (open.feats.contains(*seat_)) view.mine = open.feats.at(*seat_);
    return view;
  }

  const Room& room_;
  const board::Game& game_;
  const Tuning& tuning_;
  Millis now_;
  Viewer viewer_;
  const SeatId* seat_;
  const Seat* own_;
};

}  // namespace

View view(const Room& room, const Tuning& tuning, Millis now, Viewer viewer) {
  return Projection(room, tuning, now, viewer).whole();
}

}  // namespace qi::room
