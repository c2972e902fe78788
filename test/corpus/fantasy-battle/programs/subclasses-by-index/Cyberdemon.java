public class Cyberdemon extends Demon {
    public Cyberdemon(String name, int strength, int hitPoints) {
        super(name, strength, hitPoints);
    }

    @Override
    public String getSpecies() {
        return "Cyberdemon";
    }
}
