#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/play/new_campaign.hpp"

namespace starlane::cli {

/// Returns an option's key, free text if there are no options, "" for the default, or nothing if the player quits.
using Chooser = std::function<std::optional<std::string>(const std::string& question, const std::vector<Option>&)>;

/// Asks for whatever the flags have left open. Returns false if the player quits.
bool complete_new_campaign(NewCampaignRequest& request, const Chooser& choose);

}  // namespace starlane::cli
