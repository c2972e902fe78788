public abstract class Demon extends Creature {
    public Demon(String name, int strength, int hitPoints) {
        super(name, strength, hitPoints);
    }

    @Override
    public int getDamage() {
        int damage = super.getDamage();
        if (RNG.nextInt(20) == 0) {
            System.out.println("Demonic attack! +50");
            damage += 50;
        }
        return damage;
    }
}
