#pragma once

namespace qi::room {

// One pupil's place in a room.
enum class SeatId : int {};

// A class, and one of its pupils. They are rows in the store, and are never used twice.
enum class ClassId : int {};
enum class PupilId : int {};

// Numbers the ballots and quizzes of a room, so that a late message cannot land on the next one.
enum class PromptId : int {};

// Chosen at random by a controller. A move that is sent again carries the same one.
enum class AttemptId : int {};

}  // namespace qi::room
