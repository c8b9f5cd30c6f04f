#include "games/star_trader/story/prose.hpp"

#include <array>
#include <mutex>

#include "core/text.hpp"
#include "document/read.hpp"

namespace starlane::star_trader {

const system_detail::Phrasebook& prose_list(std::string_view list) {
  static std::mutex reading;
  static std::map<std::string, Node, std::less<>> files;
  static std::map<std::string, system_detail::Phrasebook, std::less<>> lists;
  const std::scoped_lock lock(reading);
  if (const auto known = lists.find(list); known != lists.end()) return known->second;
  const std::size_t slash = list.find('/');
  const std::string_view name = list.substr(0, slash);
  auto file = files.find(name);
  if (file == files.end())
    file = files.emplace(name, read_builtin(formatted("tables/star-trader/story/{}.yaml", name))).first;
  return lists.emplace(list, system_detail::Phrasebook::from_list(file->second[list.substr(slash + 1)])).first->second;
}

void add_words(Facts& facts, std::string_view fact, const std::string& words) {
  if (words.empty()) return;
  facts.add(fact, words);
  facts.add(capitalised(fact), capitalised(words));
}

void add_if(Facts& facts, std::string_view fact, bool holds) {
  if (holds) facts.add(fact);
}

std::string part_of(const Passage& passage, std::string_view key) {
  const auto found = passage.find(key);
  return found == passage.end() ? "" : found->second;
}

std::string given_name_of(std::string_view name) {
  const Words words = words_of(name);
  return words.size() == 2 ? words.front() : std::string(name);
}

std::string family_name_of(std::string_view name) {
  const Words words = words_of(name);
  return words.size() == 2 ? words.back() : std::string(name);
}

}  // namespace starlane::star_trader
