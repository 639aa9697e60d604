#pragma once

#include <gtest/gtest.h>

#include <vector>

#include "ai/language/author.hpp"
#include "support/ai.hpp"

namespace qi::test {

inline ai::Tell keep_in(std::vector<ai::DraftQuestion>& drafts) {
  return [&drafts](ai::News news) {
    if (auto* draft = std::get_if<ai::DraftQuestion>(&news)) drafts.push_back(std::move(*draft));
  };
}

inline std::vector<ai::DraftQuestion> drafts_of(const ai::WriteQuestions& task,
                                                const ai::Chat& chat) {
  std::vector<ai::DraftQuestion> drafts;
  Random random(1);
  EXPECT_TRUE(write_questions(task, chat, ai_content(), random, keep_in(drafts)));
  return drafts;
}

}  // namespace qi::test
