#include "cli/drive_request.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/output.hpp"
#include "cli/values.hpp"
#include "client/menus/pack/pack_menu.hpp"

namespace wildseed::cli {
namespace {

using Json = nlohmann::json;

Result<> read_look(const Json& value, DriveRequest& request) {
    if (!value.is_array() || value.size() != 2 || !value[0].is_number() || !value[1].is_number()) {
        return fail(ErrorCode::bad_value, "look: expected [yaw, pitch], two numbers in degrees");
    }
    request.look = {value[0].get<double>(), value[1].get<double>()};
    return {};
}

Result<> read_hold(const Json& value, DriveRequest& request) {
    if (!value.is_array() || !std::ranges::all_of(value, std::mem_fn(&Json::is_string))) {
        return fail(ErrorCode::bad_value, R"(hold: expected a list of actions, such as ["forward", "sprint"])");
    }
    for (const Json& entry : value) {
        const auto& name = entry.get_ref<const std::string&>();
        const auto index = parse_choice(name, kActionNames);
        if (!index) {
            return fail(ErrorCode::bad_value, "hold: unknown action {:.40}; {}", name, index.error().message);
        }
        request.hold.add(static_cast<Action>(*index));
    }
    return {};
}

Result<> read_ticks(const Json& value, DriveRequest& request) {
    const double ticks = value.is_number() ? value.get<double>() : -1.0;
    if (ticks < 0.0 || ticks > kMostRequestTicks || ticks != std::floor(ticks)) {
        return fail(ErrorCode::out_of_range, "ticks: expected a whole number from 0 to {}", kMostRequestTicks);
    }
    request.ticks = static_cast<int>(ticks);
    return {};
}

Result<> read_order(const Json& value, DriveRequest& request) {
    const auto order = parse_order(value.is_string() ? value.get<std::string>() : "");
    if (!order) {
        return fail(order.error().code, "do: {}", order.error().message);
    }
    request.order = *order;
    return {};
}

Result<> read_menu(const Json& value, DriveRequest& request) {
    if (value.is_null()) {
        request.menu.emplace();
        return {};
    }
    const auto tab = parse_choice(value.is_string() ? value.get<std::string>() : "", hud::PackMenu::kTabNames);
    if (!tab) {
        return fail(ErrorCode::bad_value, "menu: {}, or null", tab.error().message);
    }
    request.menu.emplace(*tab);
    return {};
}

Result<> read_save(const Json& value, DriveRequest& request) {
    if (!value.is_boolean()) {
        return fail(ErrorCode::bad_value, "save: expected true or false");
    }
    request.save = value.get<bool>();
    return {};
}

Result<> read_shot(const Json& value, DriveRequest& request) {
    const auto* name = value.get_ptr<const std::string*>();
    if (name == nullptr || name->find('\0') != std::string::npos) {
        return fail(ErrorCode::bad_value, "shot: expected the name of a .png file");
    }
    request.shot = *name;
    return check_picture_path(*name);
}

Result<> read_key(const std::string& key, const Json& value, DriveRequest& request) {
    if (key == "look") {
        return read_look(value, request);
    }
    if (key == "hold") {
        return read_hold(value, request);
    }
    if (key == "ticks") {
        return read_ticks(value, request);
    }
    if (key == "save") {
        return read_save(value, request);
    }
    if (key == "do") {
        return read_order(value, request);
    }
    if (key == "menu") {
        return read_menu(value, request);
    }
    if (key == "shot") {
        return read_shot(value, request);
    }
    return fail(ErrorCode::unknown_key, "unknown key {:.40}; expected do, menu, look, hold, ticks, save or shot", key);
}

}  // namespace

Result<DriveRequest> parse_drive_request(std::string_view line) {
    if (line.size() > kMostRequestBytes) {
        return fail(ErrorCode::too_large, "longer than the limit of {} bytes", kMostRequestBytes);
    }
    Json object;
    try {
        object = Json::parse(line);
    } catch (const Json::parse_error& error) {
        return fail(ErrorCode::syntax, "not valid JSON at column {}; expected one object a line, in UTF-8", error.byte);
    } catch (const Json::out_of_range&) {
        return fail(ErrorCode::out_of_range, "a number is too large");
    }
    if (!object.is_object()) {
        return fail(ErrorCode::bad_value, R"(expected an object, such as {{"hold": ["forward"], "ticks": 60}})");
    }
    DriveRequest request{.ticks = object.contains("hold") ? 1 : 0};
    for (const auto& [key, value] : object.items()) {
        if (const Result<> read = read_key(key, value, request); !read) {
            return fail(read);
        }
    }
    return request;
}

}  // namespace wildseed::cli
