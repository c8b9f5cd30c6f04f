#include "cli/glossary.hpp"

#include <algorithm>

#include "cli/collect_words.hpp"
#include "core/builtin.hpp"
#include "core/unicode.hpp"
#include "document/text_file.hpp"

namespace starlane::cli {
namespace {

struct GlossaryEntry {
  /// One name, or several with commas between them.
  std::string term;
  std::string meaning;
  std::string_view section;

  Words slugs() const { return collect_words(split(term, ','), slug); }
};

std::vector<GlossaryEntry> glossary_entries() {
  std::vector<GlossaryEntry> entries;
  std::string_view section;
  for (const std::string_view line : lines_of(builtin_file("docs/glossary.md").text)) {
    if (line.starts_with("## ")) section = line.substr(3);
    const auto cells = split(line, '|');
    if (!line.starts_with("| ") || trimmed(cells.at(1)) == "Term") continue;
    entries.push_back({std::string(trimmed(cells.at(1))), replaced(trimmed(cells.at(2)), "`", "'"), section});
  }
  return entries;
}

}  // namespace

Words glossary_terms() {
  Words terms{"glossary"};
  for (const GlossaryEntry& entry : glossary_entries()) std::ranges::move(entry.slugs(), std::back_inserter(terms));
  return terms;
}

Page glossary_of(const Words& texts, std::string_view game_title) {
  std::vector<GlossaryEntry> entries = glossary_entries();
  std::erase_if(entries, [&](const GlossaryEntry& entry) {
    return entry.section != "Sectors" && entry.section != "Starlane" &&
           game_title.find(entry.section) == std::string::npos;
  });
  std::vector<Spans> rows;
  for (const std::string& text : texts) {
    const std::string words = formatted("-{}-", slug(text));
    const auto is_used = [&](const std::string& name) {
      return words.find(formatted("-{}-", name)) != std::string::npos ||
             words.find(formatted("-{}s-", name)) != std::string::npos;
    };
    const auto unused = std::ranges::stable_partition(
        entries, [&](const GlossaryEntry& entry) { return std::ranges::any_of(entry.slugs(), is_used); });
    for (auto entry = entries.begin(); entry != unused.begin(); ++entry)
      rows.push_back({{entry->term + ": ", Tone::strong}, entry->meaning});
    entries.erase(entries.begin(), unused.begin());
  }
  Page page;
  for (Spans& row : rows) page.line_of(std::move(row));
  return page;
}

std::optional<Report> glossary_report(std::string_view term) {
  const std::string wanted = slug(term);
  const auto is_wanted = [&](const std::string& name) { return name == wanted || name + 's' == wanted; };
  Node terms = Node::list();
  std::vector<Spans> rows;
  Words meanings;
  for (const GlossaryEntry& entry : glossary_entries()) {
    if (wanted != "glossary" && std::ranges::none_of(entry.slugs(), is_wanted)) continue;
    terms.push(Node::map({{"term", entry.term}, {"meaning", entry.meaning}}));
    rows.push_back({{entry.term, Tone::strong}, entry.meaning});
    meanings.push_back(entry.meaning);
  }
  if (rows.empty()) return std::nullopt;
  return Report{Node::map({{"terms", terms}}), Page().facts(std::move(rows)), joined(meanings, "\n")};
}

}  // namespace starlane::cli
