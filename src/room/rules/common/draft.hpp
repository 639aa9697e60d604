#pragma once

#include <utility>

#include "board/rules.hpp"
#include "core/random.hpp"
#include "room/state/apply.hpp"
#include "room/state/tuning.hpp"

namespace qi::room {

// An entry while it is being written. Rules can read the room but change it only by emitting an
// event, so the stored entries always rebuild it. They must refuse before they emit anything.
class Draft {
 public:
  Draft(Room& room, const Tuning& tuning, Millis now)
      : room_(room),
        tuning_(tuning),
        random_(room.setup.seed, static_cast<std::uint64_t>(room.entries)),
        entry_{.at = now} {}

  [[nodiscard]] const Room& room() const { return room_; }
  [[nodiscard]] const Settings& settings() const { return room_.setup.settings; }
  [[nodiscard]] const Tuning& tuning() const { return tuning_; }
  [[nodiscard]] board::Rules rules() const { return {room_.setup.board, tuning_.board}; }
  [[nodiscard]] Millis now() const { return entry_.at; }
  [[nodiscard]] PromptId next_prompt() const { return static_cast<PromptId>(room_.prompts); }
  // A time for pupils to act in, lengthened for one-screen play.
  [[nodiscard]] Millis allow(Millis time) const {
    return settings().one_screen ? time * tuning_.waits.one_screen_factor : time;
  }
  Random& random() { return random_; }

  const Layout& layout(quiz::QuestionId id) {
    const auto [kept, is_new] = room_.layouts.try_emplace(id);
    Layout& layout = kept->second;
    if (!is_new) return layout;
    const quiz::Question& question = room_.question(id);
    Random fixed(room_.setup.seed + index(id));
    layout.pins = quiz::pins_of(question, tuning_.quiz);
    layout.spare = quiz::lay_out(id, question, layout.pins, fixed).spare;
    return layout;
  }

  const quiz::Forms& forms(quiz::QuestionId id) {
    layout(id);
    std::optional<quiz::Forms>& forms = room_.layouts.at(id).forms;
    if (!forms) forms = quiz::forms_of(room_.question(id), tuning_.quiz);
    return *forms;
  }

  std::vector<quiz::Card> cards_for(std::span<const quiz::QuestionId> questions) {
    std::vector<quiz::Card> cards;
    for (const quiz::QuestionId id : questions) {
      const Layout& own = layout(id);
      cards.push_back(quiz::lay_out(id, room_.question(id), own.pins, random_));
      cards.back().spare = own.spare;
    }
    return cards;
  }

  void sign(Author author) { entry_.author = std::move(author); }

  void emit(Event event) {
    apply(room_, entry_, event);
    entry_.events.push_back(std::move(event));
  }

  Entry finish() && {
    if (!entry_.events.empty()) close_entry(room_, entry_);
    return std::move(entry_);
  }

 private:
  Room& room_;
  const Tuning& tuning_;
  Random random_;
  Entry entry_;
};

}  // namespace qi::room
