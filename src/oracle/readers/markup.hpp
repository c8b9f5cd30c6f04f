#pragma once

#include <functional>
#include <string>
#include <string_view>

// Other tools' markup, turned into the row text of row_text.hpp.

namespace starlane {

/// Gives the row text for `[label](address)`.
using LinkWriter = std::function<std::string(std::string_view label, std::string_view address)>;

/// Markdown, with Obsidian's `dice:` codes. By default a link to an Iron Vault oracle rolls it, and others are labels.
std::string from_markdown(std::string_view text, const LinkWriter& write_link = {});

/// Foundry's HTML, inline rolls and `@UUID[…]{label}` links.
std::string from_foundry_html(std::string_view text);

/// "starforged/space/peril", however a release of Datasworn spells that id.
std::string datasworn_path(std::string_view id);

/// A roll on another table.
std::string table_link(std::string_view name, std::string_view label, int times = 1);

}  // namespace starlane
