public class Human extends Creature {
    public Human(String name, int strength, int hitPoints) {
        super(name, strength, hitPoints);
    }

    @Override
    public String getSpecies() {
        return "Human";
    }
}
