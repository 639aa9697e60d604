#include "quiz/identity.hpp"

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <format>
#include <ranges>
#include <tuple>

#include "quiz/kind.hpp"

namespace qi::quiz {
namespace {

bool share_a_key(const Question& one, const Question& other) {
  return std::ranges::find_first_of(one.correct, other.correct) != one.correct.end();
}

bool share_an_origin(const Question& one, const Question& other) {
  return one.origin && one.origin == other.origin;
}

bool are_worded_alike(const Question& one, const Question& other) {
  return one.text == other.text && wording_of(one) == wording_of(other);
}

}  // namespace

std::string wording_of(const Question& question) {
  std::vector<std::string> choices = question.choices;
  if (const auto& pictures = question.choice_pictures) {
    for (auto [choice, picture] : std::views::zip(choices, *pictures)) choice += picture;
  }
  std::ranges::sort(choices);
  choices.append_range(question.prompts.value_or(Texts{}));
  for (const auto [x, y] : question.places.value_or(std::vector<PicturePoint>{})) {
    choices.push_back(std::format("{},{}", x, y));
  }
  std::string wording = question.text + '\0' + (question.picture ? question.picture->id : "");
  for (const std::string& choice : choices) (wording += '\0') += choice;
  return wording;
}

bool is_same(const Question& one, const Question& other) {
  if (share_an_origin(one, other)) return true;
  return are_worded_alike(one, other) &&
         match(
             kind_of(one), [](const Picked&) { return true; }, [](const Slotted&) { return true; },
             [&](const Typed&) { return share_a_key(one, other); });
}

Giveaways giveaways_of(const std::vector<Question>& questions) {
  Giveaways hashes;
  const auto add = [&](const auto&... parts) {
    hashes.push_back(boost::hash_value(std::tie(parts...)));
  };
  for (const Question& question : questions) {
    if (question.origin) add(question.origin->set, question.origin->entry);
    add(question.text, question.correct);
    const std::string wording = wording_of(question);
    match(
        kind_of(question), [&](const Picked&) { add(wording); },
        [&](const Slotted&) { add(wording); },
        [&](const Typed&) {
          for (const std::string& key : question.correct) add(wording, key);
        });
  }
  std::ranges::sort(hashes);
  return hashes;
}

bool overlap(const Giveaways& one, const Giveaways& other) {
  return std::ranges::any_of(
      one, [&](std::size_t hash) { return std::ranges::binary_search(other, hash); });
}

std::optional<Question> corrected(const Question& question, const Correction& correction,
                                  bool fresh) {
  const Question& was = correction.was;
  if (question.kind != was.kind || !is_same(question, was)) return std::nullopt;
  Question mended = question;
  if (slots_of(question)) {
    // Its key has an order, so it is changed whole, and only while the slots are the same.
    const bool same_slots = question.prompts == was.prompts && question.places == was.places;
    if (same_slots &&
        (question.correct == was.correct || (fresh && are_worded_alike(question, was)))) {
      mended.correct = correction.correct;
    }
  } else if (share_a_key(question, was)) {
    std::erase_if(mended.correct, [&](const std::string& key) {
      return std::ranges::contains(was.correct, key) &&
             !std::ranges::contains(correction.correct, key);
    });
    for (const std::string& key : correction.correct) {
      if (std::ranges::contains(was.correct, key) || std::ranges::contains(mended.correct, key))
        continue;
      mended.correct.push_back(key);
    }
  } else if (fresh && are_worded_alike(question, was)) {
    mended.correct = correction.correct;
  }
  if (mended == question || !check(mended)) return std::nullopt;
  return mended;
}

}  // namespace qi::quiz
