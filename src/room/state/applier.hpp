#pragma once

#include "room/state/room.hpp"

namespace qi::room {

// What each event does to a room. It consults no rule, tuning or dice.
class Applier {
 public:
  Applier(Room& room, const Entry& entry) : room_(room), entry_(entry) {}

  // In apply_seats.cpp.
  void operator()(const SeatTaken& event);
  void operator()(const Enrolled& event);
  void operator()(const Matched& event);
  void operator()(const Reseated& event);
  void operator()(const Renamed& event);
  void operator()(const StandingChanged& event);
  void operator()(const Supported& event);
  void operator()(const Dressed& event);
  void operator()(const Bought& event);
  void operator()(const Found& event);
  void operator()(const AlbumBrought& event);
  void operator()(const PresenceChanged& event);
  void operator()(const HandoverOffered& event);
  void operator()(const SeatMoved& event);
  void operator()(const SeatsReleased& event);
  void operator()(const SeatCleared& event);
  void operator()(const DevicesShared& event);
  void operator()(const Locked& event);

  // In apply.cpp.
  void operator()(const Introducing& event);
  void operator()(const Started& event);
  void operator()(const Paused& event);
  void operator()(const Resumed& event);
  void operator()(const TimeAdded& event);
  void operator()(const BellDelayed& event);
  void operator()(const Played& event);
  void operator()(const BeatBegan& event);
  void operator()(const BallotOpened& event);
  void operator()(const Voted& event);
  void operator()(const PollOpened& event);
  void operator()(const Steered& event);
  void operator()(const MovesBegan& event);

  // In apply_questions.cpp.
  void operator()(const QuizOpened& event);
  void operator()(const BuzzersWentLive& event);
  void operator()(const Buzzed& event);
  void operator()(const BuzzMissed& event);
  void operator()(const Answered& event);
  void operator()(const Passed& event);
  void operator()(const QuizRevealed& event);
  void operator()(const SprintOpened& event);
  void operator()(const Dealt& event);
  void operator()(const CardAnswered& event);
  void operator()(const CardLanded& event);
  void operator()(const ChestOpened& event);
  void operator()(const SprintClosed& event);
  void operator()(const QuestionsAdded& event);
  void operator()(const Reworded& event);
  void operator()(const Voided& event);
  void operator()(const Rekeyed& event);
  void operator()(const Remarked& event);

  // In apply_led.cpp.
  void operator()(const QuestionLed& event);
  void operator()(const AskedAgain& event);
  void operator()(const AskingClosed& event);
  void operator()(const LedAnswered& event);
  void operator()(const KeyShown& event);
  void operator()(const QuestionPaid& event);
  void operator()(const TurnedTo& event);
  void operator()(const AnswerShown& event);
  void operator()(const BoardFinished& event);
  void operator()(const StandBegan& event);
  void operator()(const StandEnded& event);

  // In apply_breaks.cpp.
  void operator()(const BreakCalled& event);
  void operator()(const BreakOpened& event);
  void operator()(const BreakBegan& event);
  void operator()(const BreakScored& event);
  void operator()(const BreakClosed& event);

 private:
  Break& step_break(BreakStep step, Millis until);
  Seat& seat(SeatId id) { return room_.seats.at(index(id)); }
  Quiz& quiz() { return std::get<Quiz>(room_.activity); }
  [[nodiscard]] std::string words() const { return entry_.author ? entry_.author->words : ""; }
  void open_asking(PromptId id, std::optional<Millis> deadline);
  void hold(SeatId id, const std::string& key);
  void enter_crew(SeatId id);
  void leave_crew(SeatId id);
  void come_back(Seat& seat, Millis away_since);
  void keep_answer(Seat& seat, GivenAnswer answer);

  Room& room_;
  const Entry& entry_;
};

}  // namespace qi::room
