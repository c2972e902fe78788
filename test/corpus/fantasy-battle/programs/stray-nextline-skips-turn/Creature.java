import java.util.Random;

public class Creature {
	private int strength = 0;
	private int hitPoints = 0;
	private String name = "";
	private String species = "";

	public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
		if (newStrength < 0 || newHit < 0) {
			throw new IllegalArgumentException();
		}
		switch (newSpecies) {
		case "Balrog": case "Cyberdemon": case "Elf": case "Human":
			break;
		default:
			throw new IllegalArgumentException();
		}
		name = newName;
		species = newSpecies;
		strength = newStrength;
		hitPoints = newHit;
	}
	public void setStrength(int newStrength) throws IllegalArgumentException {
		if (newStrength < 0) throw new IllegalArgumentException();
		strength = newStrength;
	}
	public void setHitPoints(int newHit) throws IllegalArgumentException {
		if (newHit < 0) throw new IllegalArgumentException();
		hitPoints = newHit;
	}
	public int getDamage() {
		Random r = new Random();
		int damage = r.nextInt(hitPoints); // 0 to hit points
		if (species.equals("Cyberdemon") || species.equals("Balrog")) {
			if (r.nextInt(100) < 5) damage = damage + 50;
		}
		if (species.equals("Elf")) {
			if (r.nextInt(100) < 10) damage = damage * 2;
		}
		if (species.equals("Balrog")) {
			damage = damage + r.nextInt(hitPoints);
		}
		return damage;
	}
	public void Damage(int damage) throws IllegalArgumentException {
		if (damage < 0) throw new IllegalArgumentException();
		strength -= damage;
		if (strength < 0) strength = 0;
	}
	public int getStrength() { return strength; }
	public int getHitPoints() { return hitPoints; }
	public String getName() { return name; }
	public String getSpecies() { return species; }
	public boolean isDead() { return strength == 0; }
	public boolean isNamed(String aName) { return aName.equals(name); }
	public String toString() {
		return name + " | " + species + " | " + strength + " | " + hitPoints;
	}
}
