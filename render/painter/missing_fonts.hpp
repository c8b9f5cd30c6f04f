#pragma once

#include <map>
#include <set>
#include <string>

#include "core/text.hpp"

namespace starlane::render {

/// Gathers the letters that no installed font has, to tell the user what to install.
class MissingFonts {
 public:
  void add(const std::string& text, const std::set<char32_t>& missing);
  /// Returns one line for each package of fonts that is needed.
  Words warnings() const;

 private:
  /// The words that lack letters, by the advice that would mend them.
  std::map<std::string, std::set<std::string>> words_;
};

}  // namespace starlane::render
