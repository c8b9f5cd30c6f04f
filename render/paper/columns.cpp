#include "render/paper/columns.hpp"

#include "render/paper/typeset.hpp"

namespace starlane::render {

BalancedColumns::BalancedColumns(const PageFlow& flow, const Page& text, double type_size)
    : text_(&text), type_size_(type_size), split_(text.blocks().size()), columns_(flow.is_narrow() ? 1 : 2) {
  const std::span blocks(text.blocks());
  PageFlow trial = flow.measuring_flow(columns_);
  const double room = trial.room();
  std::vector<double> tops;
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    tops.push_back(room - trial.room());
    typeset_blocks(trial, blocks.subspan(index, 1), type_size);
  }
  const double total = height_ = room - trial.room();
  if (flow.is_narrow()) return;

  // The second column starts at a heading, or after a gap if that makes the two much more even.
  double least_cost = total;
  for (std::size_t index = 1; index < blocks.size(); ++index) {
    const bool is_heading = std::holds_alternative<Page::Heading>(blocks[index]);
    if (!is_heading && !std::holds_alternative<Page::Gap>(blocks[index - 1])) continue;
    const double height = std::max(tops[index], total - tops[index]);
    const double cost = height + (is_heading ? 0 : 8 * type_size);
    if (cost >= least_cost) continue;
    least_cost = cost;
    height_ = height;
    split_ = index;
  }
  if (height_ < 0.72 * total || total > flow.page_height() / 2) return;

  PageFlow wide = flow.measuring_flow(1);
  typeset_blocks(wide, blocks, type_size);
  height_ = room - wide.room();
  split_ = blocks.size();
  columns_ = 1;
}

std::vector<Slot> BalancedColumns::typeset(PageFlow& flow, const std::string& running_head) const {
  const std::span blocks(text_->blocks());
  flow.keep_together(std::min(height_, 8 * type_size_));
  const bool fits = height_ <= flow.room();
  flow.set_columns(columns_);
  std::vector<Slot> places;
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    if (index == split_ && fits && flow.is_in_first_column() && flow.place().page == places.front().page) {
      flow.set_running_head({});
      flow.next_column();
    }
    flow.set_running_head(running_head);
    if (!std::holds_alternative<Page::Gap>(blocks[index])) flow.keep_together(line_spacing * type_size_);
    places.push_back(flow.place());
    typeset_blocks(flow, blocks.subspan(index, 1), type_size_);
  }
  flow.set_running_head({});
  flow.end_columns();
  return places;
}

}  // namespace starlane::render
