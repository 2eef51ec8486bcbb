#include "core/report/rich_text.h"

#include <QStringList>
#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <mutex>

#include <cmark-gfm-extension_api.h>

#include "core/report/markup.h"

// The library's header for this includes one that it does not install.
extern "C" void cmark_gfm_core_extensions_ensure_registered();

namespace crivo::report {
namespace {

using Tag = RichText::Tag;

/// What is nested deeper loses its formatting, so that nothing that walks the tree can run out of stack.
constexpr int deepestNesting = 24;

RichText emptyCopyOf(cmark_node* node, bool inHeader) {
    static const std::map<std::string_view, Tag> tags{
        {"paragraph", Tag::Paragraph},  {"html_block", Tag::Paragraph}, {"heading", Tag::Heading},
        {"block_quote", Tag::Quote},    {"list", Tag::Bullets},         {"item", Tag::Item},
        {"code_block", Tag::CodeBlock}, {"thematic_break", Tag::Rule},  {"table", Tag::Table},
        {"table_header", Tag::Row},     {"table_row", Tag::Row},        {"table_cell", Tag::Cell},
        {"softbreak", Tag::Break},      {"linebreak", Tag::Break},      {"emph", Tag::Emphasis},
        {"strong", Tag::Strong},        {"strikethrough", Tag::Strike}, {"code", Tag::Code}};
    if (cmark_node_get_list_type(node) == CMARK_ORDERED_LIST)
        return {.tag = Tag::Numbers, .number = cmark_node_get_list_start(node)};
    const auto known = tags.find(cmark_node_get_type_string(node));
    const Tag tag = known == tags.end() ? Tag::Group : known->second;
    return {.tag = inHeader ? Tag::HeaderCell : tag, .number = cmark_node_get_heading_level(node)};
}

QString literalOf(cmark_node* node) {
    QString text = QString::fromUtf8(cmark_node_get_literal(node));
    return text.endsWith('\n') ? text.chopped(1) : text;
}

QString wordsWithin(cmark_node* node) {
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(node), cmark_iter_free);
    QString words;
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE)
        words += literalOf(cmark_iter_get_node(walk.get()));
    return words;
}

void appendLines(RichText& parent, const QString& text) {
    for (bool first = true; const QString& line : text.split('\n')) {
        if (!std::exchange(first, false))
            parent.append({.tag = Tag::Break});
        parent.append(plain(line));
    }
}

RichText converted(cmark_node* node, bool inHeader, int depth) {
    RichText result = emptyCopyOf(node, inHeader);
    if (depth >= deepestNesting)
        return result.tag >= Tag::Break ? plain(wordsWithin(node)) : tagged(Tag::Paragraph, wordsWithin(node));
    if (result.tag == Tag::CodeBlock)
        result.append(plain(literalOf(node)));
    else
        appendLines(result, literalOf(node));

    const bool isHeader = std::string_view(cmark_node_get_type_string(node)) == "table_header";
    bool generated = false;
    for (cmark_node* child = cmark_node_first_child(node); child; child = cmark_node_next(child)) {
        const QString comment = cmark_node_get_type(child) == CMARK_NODE_HTML_BLOCK ? literalOf(child) : QString();
        if (comment == "<!-- crivo -->" || comment == "<!-- /crivo -->")
            generated = !comment.contains('/');
        else if (!generated)
            result.append(converted(child, isHeader, depth + 1));
    }
    if (cmark_node_get_type(node) == CMARK_NODE_LINK)
        if (const QString address = QString::fromUtf8(cmark_node_get_url(node));
            !address.isEmpty() && !address.startsWith('#') && address != plainText(result))
            result.append(plain(" (" + address + ')'));
    return result;
}

void visitHeadings(RichText& text, const auto& visit) {
    if (text.tag == Tag::Heading)
        visit(text.number);
    for (RichText& child : text.children)
        visitHeadings(child, visit);
}

} // namespace

void RichText::append(RichText child) {
    if (child.tag == Tag::Group) {
        for (RichText& each : child.children)
            append(std::move(each));
    } else if (child.tag == Tag::Text && !children.empty() && children.back().tag == Tag::Text) {
        children.back().text += child.text;
    } else if (child.tag != Tag::Text || !child.text.isEmpty()) {
        children.push_back(std::move(child));
    }
}

RichText parseMarkdown(std::string_view markdown) {
    static std::mutex parsing; // A parser changes the library's global table of special characters.
    const std::scoped_lock lock(parsing);
    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
        cmark_parser_new(CMARK_OPT_VALIDATE_UTF8 | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE), cmark_parser_free);
    for (const char* name : {"table", "strikethrough"})
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
    if (!markdown.empty())
        cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(cmark_parser_finish(parser.get()),
                                                                           cmark_node_free);
    return converted(document.get(), false, 0);
}

RichText withHeadingsFrom(int level, RichText text) {
    constexpr int lowest = 6;
    int highest = lowest;
    visitHeadings(text, [&](int own) { highest = std::min(highest, own); });
    visitHeadings(text, [&](int& own) { own = std::min(own - highest + level, +lowest); });
    return text;
}

QString plainText(const RichText& text) {
    QString words = text.tag == Tag::Break ? QString("\n") : text.text;
    for (const RichText& child : text.children) {
        if (!words.isEmpty() && child.tag != Tag::Text && child.tag < Tag::Break)
            words += text.tag == Tag::Row ? " | " : "\n";
        words += plainText(child);
    }
    return words;
}

QString elementOf(const RichText& node) {
    constexpr std::array names{"",      "div", "div", "h",  "p",  "blockquote", "ul",     "ol", "li",   "pre", "hr",
                               "table", "tr",  "th",  "td", "br", "em",         "strong", "s",  "code", "ins", "del"};
    const QString name = names.at(std::to_underlying(node.tag));
    return node.tag == Tag::Heading ? name + QString::number(node.number) : name;
}

QString htmlOf(const RichText& text) {
    if (text.tag == Tag::Text)
        return escaped(text.text);
    const QString element = elementOf(text);
    QString markup = '<' + element;
    if (text.tag == Tag::Numbers)
        markup += QString(" start=\"%1\"").arg(text.number);
    markup += text.tag == Tag::Paragraph || text.tag == Tag::Heading ? " dir=\"auto\">" : ">";
    for (const RichText& child : text.children)
        markup += htmlOf(child);
    return text.tag == Tag::Break || text.tag == Tag::Rule ? markup : markup + "</" + element + '>';
}

} // namespace crivo::report
