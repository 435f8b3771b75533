#include "level/text/json_fault.hpp"

#include "gameplay/fields/value.hpp"
#include "level/text/typed_text.hpp"

#include <nlohmann/json.hpp>

namespace keel {
namespace {

/// Gives the parser its letters, and shows how far it has read, which the parser itself does not.
class WatchedLetters {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    explicit WatchedLetters(const char*& next) : next_(&next) {}

    reference operator*() const { return **next_; }
    WatchedLetters& operator++() {
        ++*next_;
        return *this;
    }
    bool operator==(const WatchedLetters& other) const { return *next_ == *other.next_; }

private:
    const char** next_;
};

/// The parser's message without its own place and quotation: "unexpected ']'; expected '}'".
std::string parser_complaint(std::string message) {
    if (const size_t quotation = message.find("; last read: "); quotation != std::string::npos) {
        const size_t wish = message.rfind("'; expected ");
        message.erase(quotation, wish != std::string::npos && wish > quotation ? wish + 1 - quotation : message.size());
    }
    const size_t dash = message.find(" - ");
    return message.substr(dash != std::string::npos ? dash + 3 : 0);
}

class JsonFaultFinder {
public:
    explicit JsonFaultFinder(std::string_view text) : text_(text), next_(text.data()) {}

    void run() {
        const char* end = text_.data() + text_.size();
        nlohmann::json::sax_parse(WatchedLetters(next_), WatchedLetters(end), this);
    }

    // What the parser calls. It has read a letter past each number.

    bool null() { return pass(); }
    bool boolean(bool) { return pass(); }
    bool number_integer(int64_t) { return pass(1); }
    bool number_unsigned(uint64_t) { return pass(1); }
    bool number_float(double, const std::string&) { return pass(1); }
    bool string(const std::string&) { return pass(); }
    bool key(const std::string&) { return pass(); }
    bool binary(const nlohmann::json::binary_t&) { return pass(); }
    bool start_object(size_t) { return pass_bracket(1); }
    bool start_array(size_t) { return pass_bracket(1); }
    bool end_object() { return pass_bracket(-1); }
    bool end_array() { return pass_bracket(-1); }

    [[noreturn]] bool parse_error(size_t, const std::string&, const nlohmann::json::exception& error) const {
        const size_t start = std::min(next_token_start(text_, token_end_), std::max<size_t>(read_count(), 1) - 1);
        throw ValueError(static_cast<uint32_t>(start), explain(error, text_.substr(start)));
    }

private:
    size_t read_count() const { return static_cast<size_t>(next_ - text_.data()); }

    std::string explain(const nlohmann::json::exception& error, std::string_view rest) const {
        constexpr int number_overflow = 406;
        if (error.id == number_overflow) return "this number is too large";
        for (const std::string_view marker : {"<<<<<<<", "=======", ">>>>>>>"}) {
            if (rest.starts_with(marker)) return "this is a marker of a merge conflict; resolve the conflict first";
        }
        const std::string complaint = parser_complaint(error.what());
        // The parser's words for it changed in version 3.11.3.
        const bool found_nothing =
            complaint.starts_with("unexpected end") || complaint.find("empty input") != std::string::npos;
        if (token_end_ == 0 && found_nothing) return "the file is empty";
        if (token_end_ == 0) return "this is not JSON; a level starts with {";
        const bool ended = read_count() == text_.size() && !complaint.starts_with("unexpected");
        if (depth_ > 0 && (ended || complaint.starts_with("unexpected end"))) {
            return "the file ends too soon: it has been cut short, or a bracket is not closed";
        }
        if (complaint.find("UTF-8") != std::string::npos) return "this text is not UTF-8; save the file as UTF-8";
        if (complaint.starts_with("invalid literal")) {
            return R"(not valid JSON: expected a key or text in straight double quotes, a number such as 0.5, true, )"
                   "false or null";
        }
        const bool lacks_comma = complaint.ends_with("expected '}'") || complaint.ends_with("expected ']'");
        return "not valid JSON: " + complaint + (lacks_comma ? " or ','" : "");
    }

    bool pass(size_t read_ahead = 0) {
        token_end_ = read_count() - read_ahead;
        return true;
    }

    bool pass_bracket(int step) {
        depth_ += step;
        return pass();
    }

    std::string_view text_;
    const char* next_;
    size_t token_end_ = 0;
    int depth_ = 0;
};

} // namespace

void refuse_faulty_json(std::string_view text) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
        (text.size() >= 2 && (text[0] == 0) != (text[1] == 0))) {
        throw ValueError(0, "the file is UTF-16; save it as UTF-8");
    }
    JsonFaultFinder(text).run();
    // The parser has taken this for the end.
    const size_t zero = text.find('\0');
    if (zero != std::string_view::npos) throw ValueError(static_cast<uint32_t>(zero), "not valid JSON: a zero byte");
}

} // namespace keel
