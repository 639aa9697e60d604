#include <algorithm>
#include <set>

#include "app/routes/teacher/routes.hpp"
#include "core/text.hpp"
#include "formats/sounds/sound.hpp"
#include "os/speech.hpp"
#include "sets/library/resources.hpp"

namespace qi::app {
namespace {

using formats::Pictures;
using formats::Sound;
using Questions = std::vector<quiz::Question>;

// `make` works aside, and the reply waits until the sounds that it made are stored.
template <class Out, class Make>
void make_and_keep(Teacher& teacher, const Reply<Out>& reply, Make make) {
  const auto sounds = std::make_shared<Pictures>();
  teacher.school.loop.offload([sounds, make = std::move(make)] { return make(*sounds); },
                              [&teacher, reply, sounds](Result<Out> made) {
                                if (!made) return reply(made);
                                teacher.own.library().keep(std::move(*sounds),
                                                           reply.when_stored(std::move(*made)));
                              });
}

Result<Sound> kept(std::string_view file, Pictures& sounds) {
  const Result<std::string> id = formats::keep_sound(file, sounds);
  if (!id) return refuse(id.error().cause, "That sound will not do: {}.", id.error().message);
  return Sound{*id};
}

Result<os::Voice> voice_for(const std::string& language) {
  if (auto voice = os::voice_for(os::voices(), language)) return std::move(*voice);
  return refuse(Cause::not_found,
                "This computer has no voice for that language. Record the word yourself.");
}

Result<> check_length(const std::string& text) {
  if (!text.empty() && length(text) <= formats::longest_spoken) return {};
  return refuse(Cause::malformed, "What is spoken needs 1 to {} characters.",
                formats::longest_spoken);
}

Result<Sound> spoken(const os::Voice& voice, const std::string& text, Pictures& sounds) {
  const std::optional<std::string> file = os::speak(voice, text);
  const Result<std::string> id = formats::keep_sound(file.value_or(""), sounds);
  if (id) return Sound{*id};
  if (id.error().cause == Cause::too_large) {
    return refuse(Cause::too_large, "\"{}\" takes over {} seconds to say.", text,
                  formats::longest_sound_seconds);
  }
  return refuse(Cause::model_failed, "The voice could not say \"{}\". Record it yourself.", text);
}

// As in a spelling test, a word that has a sentence is said before it and after it.
Result<quiz::Question> spelling_of(const std::string& line, const os::Voice& voice,
                                   Pictures& sounds) {
  const std::size_t colon = std::min(line.find(": "), line.size());
  const std::string word = trimmed(line.substr(0, colon));
  const std::string sentence = trimmed(line.substr(std::min(colon + 1, line.size())));
  const std::string stop = sentence.find_last_of(".!?") + 1 == sentence.size() ? " " : ". ";
  const std::string text = sentence.empty() ? word : word + ". " + sentence + stop + word + ".";
  return spoken(voice, text, sounds).transform([&](const Sound& sound) {
    return quiz::Question{.kind = quiz::QuestionKind::listen,
                          .correct = {word},
                          .explanation = sentence,
                          .sound = sound.id};
  });
}

void add_sound(Teacher& teacher, Bytes<media::sound> file, const Reply<Sound>& reply) {
  make_and_keep(teacher, reply, [bytes = std::string(file.bytes)](Pictures& sounds) {
    return kept(bytes, sounds);
  });
}

void list_voices(Teacher& teacher, const Reply<formats::Voices>& reply) {
  teacher.school.loop.offload(os::voices, [reply](const std::vector<os::Voice>& voices) {
    std::set<std::string> languages;
    for (const os::Voice& voice : voices) languages.insert(voice.language);
    reply(formats::Voices{{languages.begin(), languages.end()}});
  });
}

void speak(Teacher& teacher, const formats::Utterance& wanted, const Reply<Sound>& reply) {
  make_and_keep(teacher, reply, [wanted](Pictures& sounds) {
    const std::string text = one_line(wanted.text);
    return check_length(text)
        .and_then([&] { return voice_for(wanted.language); })
        .and_then([&](const os::Voice& voice) { return spoken(voice, text, sounds); });
  });
}

void speak_list(Teacher& teacher, sets::SpellingList list, const Reply<Questions>& reply) {
  for (std::string& line : list.words) line = one_line(line);
  std::erase(list.words, "");
  if (list.words.size() > sets::most_spelling_words) {
    return reply(refuse(Cause::too_large, "A spelling list can have {} words at most.",
                        sets::most_spelling_words));
  }
  for (const std::string& line : list.words) {
    if (const Result<> checked = check_length(line); !checked) return reply(pass_on(checked));
  }
  make_and_keep(teacher, reply, [list = std::move(list)](Pictures& sounds) -> Result<Questions> {
    const Result<os::Voice> voice = voice_for(list.language);
    if (!voice) return pass_on(voice);
    Questions questions;
    for (const std::string& line : list.words) {
      Result<quiz::Question> question = spelling_of(line, *voice, sounds);
      if (!question) return pass_on(question);
      question->text = list.text;
      questions.push_back(std::move(*question));
    }
    return questions;
  });
}

}  // namespace

std::vector<Route> sound_routes() {
  return {
      route<add_sound>("POST /sounds"),
      route<list_voices>("GET /voices"),
      route<speak>("POST /sounds/spoken"),
      route<speak_list>("POST /questions/spelling").up_to(std::size_t{100} * 1024),
  };
}

}  // namespace qi::app
