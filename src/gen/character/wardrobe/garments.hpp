#pragma once

#include "gen/character/wardrobe/dresser.hpp"

// Each function puts one garment on. The catalogue names them.
namespace wildseed::person::garments {

void boots(Dresser& dresser);
void laced_boots(Dresser& dresser);
void greaves(Dresser& dresser);
void shoes(Dresser& dresser);
void sandals(Dresser& dresser);
void slippers(Dresser& dresser);

void trousers(Dresser& dresser);
void breeches(Dresser& dresser);
void pleated_skirt(Dresser& dresser);
void long_skirt(Dresser& dresser);
void hakama(Dresser& dresser);
void pyjama_trousers(Dresser& dresser);

void shirt(Dresser& dresser);
void blouse(Dresser& dresser);
void wrap(Dresser& dresser);
void jumper(Dresser& dresser);
void pyjama_top(Dresser& dresser);

// How far down the arm their sleeves reach.
constexpr float kCapSleeve = 0.075F;
constexpr float kShortSleeve = 0.15F;
constexpr float kLongSleeve = 0.41F;

void vest(Dresser& dresser);
void tunic(Dresser& dresser);
void jacket(Dresser& dresser);
void coat(Dresser& dresser);
void robe(Dresser& dresser);
void cuirass(Dresser& dresser);
void apron(Dresser& dresser);

void belt(Dresser& dresser);
void sword_belt(Dresser& dresser);
void satchel(Dresser& dresser);
void sash(Dresser& dresser);
void cord(Dresser& dresser);

void scarf(Dresser& dresser);
void ribbon(Dresser& dresser);
void capelet(Dresser& dresser);
void beads(Dresser& dresser);

void cloak(Dresser& dresser);
void pack(Dresser& dresser);
void quiver(Dresser& dresser);

void beret(Dresser& dresser);
void straw_hat(Dresser& dresser);
void pointed_hat(Dresser& dresser);
void nightcap(Dresser& dresser);
void circlet(Dresser& dresser);
void flower(Dresser& dresser);

}  // namespace wildseed::person::garments
