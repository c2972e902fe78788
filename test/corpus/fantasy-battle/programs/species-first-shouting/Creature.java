public class Creature {
    String species, name;
    int strength = 50 + Rules.upTo(40), hitPoints = 10 + Rules.upTo(10);
    Creature(String species) { this.species = species; }
    int getDamage() { return Rules.damageFor(species, hitPoints); }
    void Damage(int d) { strength -= d < strength ? d : strength; }
    boolean isDead() { return strength == 0; }
}
