#include "save/tables.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <array>
#include <memory>

#include "core/hash.hpp"
#include "save/faults.hpp"
#include "save/held_file.hpp"

namespace wildseed::save {
namespace {

constexpr std::uint32_t kApplicationId = 0x57534544;  // "WSED"
constexpr std::string_view kChecksumRow = "checksum";

// From SQLite's file format.
constexpr std::string_view kSqliteMagic{"SQLite format 3\0", 16};
constexpr std::size_t kHeaderBytes = 100;
constexpr std::size_t kJournalVersionsAt = 18;
constexpr std::size_t kUserVersionAt = 60;
constexpr std::size_t kApplicationIdAt = 68;

constexpr std::array<std::pair<std::string_view, Rows Tables::*>, 3> kTables{
    {{"meta", &Tables::meta}, {"profiles", &Tables::profiles}, {"state", &Tables::state}}};

std::string schema_of(std::string_view table) {
    return fmt::format("CREATE TABLE {} (name TEXT NOT NULL, value TEXT NOT NULL)", table);
}

std::string checksum_of(const Tables& tables) {
    Hasher hasher;
    for (const auto& [table, rows] : kTables) {
        hasher.add<std::uint64_t>((tables.*rows).size());
        for (const auto& [name, value] : tables.*rows) {
            hasher.add<std::uint64_t>(name.size()).add_text(name).add<std::uint64_t>(value.size()).add_text(value);
        }
    }
    return fmt::format("{:016x}", hasher.value());
}

std::uint32_t header_word(std::string_view bytes, std::size_t at) {
    std::uint32_t word = 0;
    for (const char byte : bytes.substr(at, sizeof word)) {
        word = (word << 8U) | static_cast<unsigned char>(byte);
    }
    return word;
}

Result<> check_header(std::string_view bytes) {
    if (!bytes.starts_with(kSqliteMagic)) {
        return fail(ErrorCode::syntax, "not a Wildseed world{}", bytes.empty() ? ": the file is empty" : "");
    }
    if (bytes.size() < kHeaderBytes) {
        return damaged("it is cut short");
    }
    if (header_word(bytes, kApplicationIdAt) != kApplicationId) {
        return fail(ErrorCode::unsupported, "not a Wildseed world: it is another program's database");
    }
    const std::uint32_t format = header_word(bytes, kUserVersionAt);
    if (format > kFormatVersion) {
        return too_new(fmt::format("its format is {}, and this one reads up to {}", format, kFormatVersion));
    }
    return format > 0 ? Result<>{} : damaged("it has no format version");
}

void insert_rows(SQLite::Database& database, std::string_view table, const Rows& rows) {
    SQLite::Statement insert(database, fmt::format("INSERT INTO {} VALUES (?, ?)", table));
    for (const auto& [name, value] : rows) {
        insert.bindNoCopy(1, name);
        insert.bindNoCopy(2, value);
        insert.exec();
        insert.reset();
    }
}

/// Only from the very table that we would make: a view or a computed column could run for ever.
Result<> select_rows(SQLite::Database& database, std::string_view table, std::size_t most_bytes, Rows& rows) {
    SQLite::Statement schema(database, "SELECT sql FROM sqlite_master WHERE name = ? COLLATE NOCASE");
    schema.bind(1, std::string(table));
    if (!schema.executeStep() || schema.getColumn(0).getString() != schema_of(table) || schema.executeStep()) {
        return damaged(fmt::format("the table {} is missing or altered", table));
    }
    SQLite::Statement select(database, fmt::format("SELECT name, value FROM {}", table));
    for (std::size_t bytes = 0; select.executeStep();) {
        const auto [row, fresh] = rows.emplace(select.getColumn(0).getString(), select.getColumn(1).getString());
        bytes += row->first.size() + row->second.size();
        if (!fresh || bytes > most_bytes) {
            return damaged(fmt::format("the table {} repeats itself", table));
        }
    }
    return {};
}

/// As sqlite3_deserialize needs them. It may read a little past the end of a damaged file, and it cannot open one that
/// a database browser has left in WAL mode.
std::vector<unsigned char> padded_in_rollback_mode(std::string_view bytes) {
    constexpr std::size_t kOverreadBytes = 20;
    std::vector<unsigned char> image(bytes.size() + kOverreadBytes);
    std::ranges::copy(bytes, image.begin());
    image[kJournalVersionsAt] = image[kJournalVersionsAt + 1] = 1;
    return image;
}

Result<Tables> read_database(std::string_view bytes) {
    std::vector<unsigned char> image = padded_in_rollback_mode(bytes);
    SQLite::Database database(":memory:", SQLite::OPEN_READWRITE);
    database.check(sqlite3_deserialize(database.getHandle(), "main", image.data(), std::ssize(bytes), std::ssize(image),
                                       SQLITE_DESERIALIZE_READONLY));
    database.exec("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON");
    Tables tables;
    for (const auto& [table, rows] : kTables) {
        if (const auto selected = select_rows(database, table, bytes.size(), tables.*rows); !selected) {
            return fail(selected);
        }
    }
    const auto checksum = tables.meta.extract(std::string(kChecksumRow));
    if (!checksum || checksum.mapped() != checksum_of(tables)) {
        return damaged("its checksum does not match");
    }
    return tables;
}

Result<std::string> write_database(const Tables& tables) {
    SQLite::Database database(":memory:", SQLite::OPEN_READWRITE);
    database.exec(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; BEGIN", kApplicationId, kFormatVersion));
    for (const auto& [table, rows] : kTables) {
        database.exec(schema_of(table));
        insert_rows(database, table, tables.*rows);
    }
    insert_rows(database, "meta", {{std::string(kChecksumRow), checksum_of(tables)}});
    database.exec("COMMIT");
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> bytes(
        sqlite3_serialize(database.getHandle(), "main", &size, 0), sqlite3_free);
    if (!bytes) {
        return fail(ErrorCode::io, "cannot write: out of memory");
    }
    if (std::cmp_greater(size, kMostSaveBytes)) {
        return fail(ErrorCode::too_large, "cannot write: the world has outgrown the limit of {} MiB",
                    kMostSaveBytes >> 20U);
    }
    return std::string(reinterpret_cast<const char*>(bytes.get()), size);
}

}  // namespace

Result<std::string> pack(const Tables& tables) {
    try {
        return write_database(tables);
    } catch (const SQLite::Exception& error) {
        return fail(ErrorCode::io, "cannot write: {}", error.what());
    }
}

Result<Tables> unpack(std::string_view bytes) {
    try {
        return check_header(bytes).and_then([&] { return read_database(bytes); });
    } catch (const SQLite::Exception& error) {
        return damaged(error.what());
    }
}

}  // namespace wildseed::save
