public class Elf extends Creature {
    public Elf(String name, int strength, int hitPoints) {
        super(name, strength, hitPoints);
    }

    @Override
    public String getSpecies() {
        return "Elf";
    }

    @Override
    public int getDamage() {
        int damage = super.getDamage();
        if (RNG.nextInt(10) == 0) {
            System.out.println("Magic! Damage is doubled");
            damage *= 2;
        }
        return damage;
    }
}
