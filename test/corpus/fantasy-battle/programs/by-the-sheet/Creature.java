import java.util.Random;
public class Creature {
	private int strength = 0;
	private int hitPoints = 0;
	private String name = "";
	private String species = "";
	static Random rand = new Random();
	public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
		if (newStrength < 0 || newHit < 0) throw new IllegalArgumentException("negative");
		if (!(newSpecies.equals("Balrog") || newSpecies.equals("Cyberdemon") || newSpecies.equals("Elf") || newSpecies.equals("Human")))
			throw new IllegalArgumentException("bad species");
		name = newName; species = newSpecies; strength = newStrength; hitPoints = newHit;
	}
	public String getSpecies() { return species; }
	public String getName() { return name; }
	public int getStrength() { return strength; }
	public int getHitPoints() { return hitPoints; }
	public void setStrength(int newStrength) { if (newStrength < 0) throw new IllegalArgumentException(); strength = newStrength; }
	public void setHitPoints(int newHit) { if (newHit < 0) throw new IllegalArgumentException(); hitPoints = newHit; }
	public boolean isDead() { return strength == 0; }
	public boolean isNamed(String aName) { return name.equals(aName); }
	public void Damage(int damage) {
		if (damage < 0) throw new IllegalArgumentException();
		strength -= damage;
		if (strength < 0) strength = 0;
	}
	public int getDamage() {
		int damage = rand.nextInt(hitPoints) + 1;
		if (species.equals("Balrog") || species.equals("Cyberdemon"))
			if (rand.nextInt(100) < 5) { damage += 50; System.out.println("Demonic attack adds 50 damage points!"); }
		if (species.equals("Elf") && rand.nextInt(10) == 0) { System.out.println("Magical attack adds " + damage + " damage points!"); damage *= 2; }
		if (species.equals("Balrog")) {
			int damage2 = rand.nextInt(hitPoints) + 1;
			System.out.println("Balrog speed attack adds " + damage2 + " damage points!");
			damage += damage2;
		}
		System.out.println(species + " attacks for " + damage + " points!");
		return damage;
	}
}
