public class Human extends Creature {
    public Human(String n, int s, int h) { super(n, s, h); }
    public String getSpecies() { return "Human"; }
}
