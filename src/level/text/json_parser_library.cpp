#include "level/text/json_tokens.hpp"
#include "level/text/typed_text.hpp"

#include <nlohmann/json.hpp>

#include <bit>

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

    WatchedLetters(const char*& next, const char* end) : next_(&next), end_(end) {}

    reference operator*() const { return **next_; }
    WatchedLetters& operator++() {
        // Indentation is half of a file, and the parser is slow to skip it.
        if (*(*next_)++ == '\n') {
            while (*next_ != end_ && **next_ == ' ') ++*next_;
        }
        return *this;
    }
    bool operator==(const WatchedLetters& other) const { return *next_ == *other.next_; }

private:
    const char** next_;
    const char* end_;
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

} // namespace

class JsonTokens::Builder {
public:
    Builder(JsonTokens& result, std::string_view text, FunctionRef<void(float)> progress)
        : result_(result), text_(text), progress_(progress), next_(text.data()) {}

    void run() {
        const char* end = text_.data() + text_.size();
        nlohmann::json::sax_parse(WatchedLetters(next_, end), WatchedLetters(end, end), this);
    }

    // What the parser calls.

    bool null() { return add(Kind::Null, 0); }
    bool boolean(bool flag) { return add(Kind::Flag, flag); }
    bool number_integer(int64_t number) { return add_number(Kind::Signed, static_cast<uint64_t>(number)); }
    bool number_unsigned(uint64_t number) {
        return add_number(number > uint64_t{INT64_MAX} ? Kind::Unsigned : Kind::Signed, number);
    }
    bool number_float(double number, const std::string&) {
        return add_number(Kind::Real, std::bit_cast<uint64_t>(number));
    }
    bool string(const std::string& text) {
        const uint64_t start = result_.texts_.size();
        result_.texts_ += text;
        return add(Kind::Text, start << 32 | text.size());
    }
    bool key(const std::string& text) { return string(text); }
    static bool binary(const nlohmann::json::binary_t&) { return false; }
    bool start_object(size_t) { return open(Kind::Object); }
    bool start_array(size_t) { return open(Kind::List); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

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
        if (result_.tokens_.empty() && complaint.starts_with("unexpected end")) return "the file is empty";
        if (result_.tokens_.empty()) return "this is not JSON; a level starts with {";
        const bool ended = read_count() == text_.size() && !complaint.starts_with("unexpected");
        if (!open_.empty() && (ended || complaint.starts_with("unexpected end"))) {
            return "the file ends too soon: it has been cut short, or a bracket is not closed";
        }
        if (complaint.find("UTF-8") != std::string::npos) return "this text is not UTF-8; save the file as UTF-8";
        const bool lacks_comma = complaint.ends_with("expected '}'") || complaint.ends_with("expected ']'");
        return "not valid JSON: " + complaint + (lacks_comma ? " or ','" : "");
    }

    bool add(Kind kind, uint64_t bits) {
        constexpr size_t tokens_per_report = 1 << 16;
        const size_t start = next_token_start(text_, token_end_);
        result_.tokens_.push_back({bits, static_cast<uint32_t>(start), kind});
        token_end_ = read_count();
        if (result_.tokens_.size() % tokens_per_report == 0) {
            progress_(static_cast<float>(start) / static_cast<float>(text_.size()));
        }
        return true;
    }

    bool add_number(Kind kind, uint64_t bits) {
        add(kind, bits);
        // The parser has read a letter past it.
        --token_end_;
        return true;
    }

    bool open(Kind kind) {
        open_.push_back(static_cast<Index>(result_.tokens_.size()));
        return add(kind, 0);
    }

    bool close() {
        result_.tokens_[open_.back()].bits = result_.tokens_.size();
        open_.pop_back();
        token_end_ = next_token_start(text_, token_end_) + 1;
        return true;
    }

    JsonTokens& result_;
    std::string_view text_;
    FunctionRef<void(float)> progress_;
    const char* next_;
    size_t token_end_ = 0;
    std::vector<Index> open_;
};

JsonTokens::JsonTokens(std::string_view text, size_t most_tokens, FunctionRef<void(float)> progress) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
        (text.size() >= 2 && (text[0] == 0) != (text[1] == 0))) {
        throw ValueError(0, "the file is UTF-16; save it as UTF-8");
    }
    // A token takes two bytes at the least, with its comma.
    tokens_.reserve(std::min(most_tokens, text.size() / 2 + 1));
    Builder(*this, text, progress).run();
}

} // namespace keel
