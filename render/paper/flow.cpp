#include "render/paper/flow.hpp"

#include "render/canvas/text_metrics.hpp"

namespace starlane::render {
namespace {

constexpr double side_margin = 40;
constexpr double narrow_side_margin = 32;
constexpr double top_margin = 36;
constexpr double foot_margin = 46;
constexpr double column_gap = 18;

}  // namespace

PageFlow::PageFlow(std::string title, Paper paper, const Theme& theme)
    : theme_(theme),
      scale_(std::max(1.0, size_of(paper).x / size_of(Paper::a4).x)),
      size_(size_of(paper) * (1 / scale_)),
      body_{side_margin, top_margin, size_.x - side_margin, size_.y - foot_margin},
      document_{std::move(title)} {
  if (!is_narrow()) return;
  body_.left = narrow_side_margin;
  body_.right = size_.x - narrow_side_margin;
}

PageFlow::PageFlow(double width, const Theme& theme) : theme_(theme), scale_(1), body_{0, 0, width, 1e9} {
  new_page(std::nullopt);
}

PageFlow PageFlow::measuring_flow(int columns) const {
  return {(body_.width() + column_gap) / columns - column_gap, theme_};
}

bool PageFlow::is_narrow() const { return size_.x < size_of(Paper::a4).x - 1; }

double PageFlow::width() const { return (body_.width() + column_gap) / columns_ - column_gap; }

void PageFlow::start_page() {
  sections_.push_back(section_);
  document_.pages.push_back({size_.x, size_.y});
  document_.pages.back().add_layer("text", {});
  column_ = 0;
  text_top_ = columns_top_ = columns_bottom_ = y_ = body_.top;
}

void PageFlow::new_page(std::optional<std::string> section) {
  section_ = std::move(section);
  columns_ = 1;
  start_page();
}

void PageFlow::set_columns(int count) {
  columns_ = count;
  column_ = 0;
  text_top_ = columns_top_ = columns_bottom_ = y_;
}

void PageFlow::end_columns() {
  y_ = std::max(y_, columns_bottom_);
  columns_ = 1;
  column_ = 0;
  text_top_ = columns_top_ = body_.top;
}

void PageFlow::next_column() {
  columns_bottom_ = std::max(columns_bottom_, y_);
  text_top_ = y_ = columns_top_;
  if (++column_ == columns_) start_page();
  if (running_head_.empty()) return;
  const Slot slot = take(18);
  const Box box = slot.box;
  draw(slot,
       shrunk_to_fit({{box.left, box.top + 8}, running_head_, {8.5, true}, theme_.soft}, box.width(), least_type_size));
  draw_rule(slot, box.top + 12);
  text_top_ = y_;
}

void PageFlow::keep_together(double height) {
  if (height > room() && !is_at_top()) next_column();
}

Slot PageFlow::place() const {
  const double left = body_.left + column_ * (width() + column_gap);
  return {document_.pages.size() - 1, {left, y_, left + width(), y_}};
}

Slot PageFlow::take(double height) {
  keep_together(height);
  Slot slot = place();
  slot.box.bottom = y_ += height;
  return slot;
}

void PageFlow::skip(double height) {
  if (!is_at_top()) y_ += height;
}

void PageFlow::draw(const Slot& slot, Item item) { page(slot.page).layers.front().items.push_back(std::move(item)); }

void PageFlow::draw_rule(const Slot& slot, double y) {
  draw(slot, horizontal_line(slot.box.left, slot.box.right, y, {theme_.grid.colour, 0.5}));
}

void PageFlow::link(const Slot& from, const Slot& to) { draw(from, Link{from.box, to.page, to.box.top}); }

void PageFlow::bookmark(std::string title, int depth, const Slot& slot) {
  document_.bookmarks.push_back({std::move(title), depth, slot.page, slot.box.top});
}

/// The page number goes on the outer side, for double-sided printing.
void PageFlow::add_footer(std::size_t index) {
  const Font font{7.5};
  const double y = body_.bottom + 22;
  const bool is_right_hand = index % 2 == 0;
  const std::string words = sections_[index]->empty() ? document_.title : document_.title + " · " + *sections_[index];
  const Text left{{body_.left, y}, {}, font, theme_.soft};
  const Text right{{body_.right, y}, {}, font, theme_.soft, Align::right};
  Text number = is_right_hand ? right : left;
  Text section = is_right_hand ? left : right;
  number.text = std::to_string(index + 1);
  number.font.bold = true;
  section.text = cut_to_fit(words, font, body_.width() - side_margin);
  page(index).add_layer("foot", {number, section});
}

PdfDocument PageFlow::finish() && {
  // A link lands a little above its target.
  const auto on_the_paper = [&](double top) { return top <= top_margin ? 0 : (top - 8) * scale_; };
  for (std::size_t index = 0; index < document_.pages.size(); ++index) {
    if (sections_[index]) add_footer(index);
    Picture sheet{size_.x * scale_, size_.y * scale_, document_.title, theme_.background};
    sheet.place(std::move(page(index)), {}, scale_);
    for (Layer& layer : sheet.layers) {
      for (Item& item : layer.items) {
        if (auto* link = std::get_if<Link>(&item)) link->top = on_the_paper(link->top);
      }
    }
    page(index) = std::move(sheet);
  }
  for (Bookmark& bookmark : document_.bookmarks) bookmark.top = on_the_paper(bookmark.top);
  return std::move(document_);
}

}  // namespace starlane::render
