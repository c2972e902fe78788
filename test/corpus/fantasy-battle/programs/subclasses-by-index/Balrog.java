public class Balrog extends Demon {
    public Balrog(String name, int strength, int hitPoints) {
        super(name, strength, hitPoints);
    }

    @Override
    public String getSpecies() {
        return "Balrog";
    }

    @Override
    public int getDamage() {
        return super.getDamage() + super.getDamage();
    }
}
