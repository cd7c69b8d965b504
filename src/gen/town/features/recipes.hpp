#pragma once

#include "gen/town/features/pieces.hpp"

// One recipe for each kind, by the file that holds it.
namespace wildseed::town::features {

// warden.cpp
void make_warden(Yard& yard);

// machines.cpp
void make_warden_lamp(Yard& yard);
void make_warden_oven(Yard& yard);
void make_warden_fountain(Yard& yard);
void make_warden_line(Yard& yard);

// square.cpp
void make_well(Yard& yard);
void make_stall(Yard& yard);
void make_bench(Yard& yard);
void make_lamp_post(Yard& yard);

// signs.cpp
void make_bunting(Yard& yard);
void make_bunting_poles(Yard& yard);
void make_signpost(Yard& yard);
void make_notice_board(Yard& yard);

// farm.cpp
void make_stores(Yard& yard);
void make_planter(Yard& yard);
void make_cart(Yard& yard);
void make_fence(Yard& yard);
void make_low_wall(Yard& yard);
void make_vegetables(Yard& yard);
void make_haystack(Yard& yard);

// landmarks.cpp
void make_windmill(Yard& yard);
void make_bell_tower(Yard& yard);
void make_waystone(Yard& yard);

// camp.cpp
void make_tent(Yard& yard);
void make_campfire(Yard& yard);
void make_wagon(Yard& yard);
void make_lookout(Yard& yard);

// base.cpp
void make_fallen_warden(Yard& yard);
void make_pylon(Yard& yard);
void make_bunker(Yard& yard);
void make_mast(Yard& yard);

// ruin.cpp
void make_broken_wall(Yard& yard);
void make_arch(Yard& yard);
void make_colonnade(Yard& yard);
void make_broken_tower(Yard& yard);

// ornament.cpp
void make_ornament(Yard& yard);

// garden.cpp
void make_garden_gate(Yard& yard);
void make_garden_swing(Yard& yard);
void make_garden_chair(Yard& yard);

}  // namespace wildseed::town::features
